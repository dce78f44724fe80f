"""Starts a process for each command and each app, on usual inputs and on ten times as much."""

import json
import math
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median

import click
import psutil

from benchmarks.everything.samples import Sample
from benchmarks.everything.scripts import APPS, COMMANDS, Step

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
IMPORT_TORCH = "import json, time, torch; print(json.dumps(['import torch', time.time(), None]))"

Times = dict[str, list[float]]


def run(arguments: Sequence[str], environment: dict[str, str]) -> tuple[Times, float]:
    """The seconds that a Python process reports under each name, and its peak memory in MB.

    It prints a JSON list for each: a name, the time at its end, and the time at its start or, if it
    began with the process, null.
    """
    with tempfile.TemporaryFile() as output:
        started, peak = time.time(), 0
        process = psutil.Popen(
            [sys.executable, *arguments], stdin=subprocess.DEVNULL, stdout=output, env=environment
        )
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        output.seek(0)
        times = defaultdict(list)
        for name, end, start in map(json.loads, output):
            times[name].append(end - (start or started))
    if process.returncode:
        times["failed"].append(0)
    return times, peak / 1e6


def play(player: str, plan: object, sample: Sample, patience: float) -> tuple[Times, float]:
    path = sample.folder / "plan.json"
    path.write_text(json.dumps(plan))
    return run(["-m", f"benchmarks.everything.{player}", str(path), str(patience)], sample.environment)


def time_command(line: str, samples: Iterable[Sample], patience: float) -> None:
    cells = []
    for sample in samples:
        rounds = [[word.format(sample) for word in shlex.split(line)] for _ in ("cold", "warm")]
        times, peak = play("command_player", rounds, sample, patience)
        cells += [*_cold_and_warm(times["command"]), _memory(times, peak)]
    _row(f"tutor {line.replace('{0.', '{')}", cells)


def time_app(app: str, tours: dict[str, list[Step]], samples: Iterable[Sample], patience: float) -> None:
    def filled(steps: list[Step], sample: Sample) -> list[object]:
        return [(name, [move.format(sample) for move in moves], screen) for name, moves, screen in steps]

    results = []
    for sample in samples:
        rounds = [[filled(steps, sample) for _ in ("cold", "warm")] for steps in tours.values()]
        results.append(play("screen_player", [app, rounds], sample, patience))
    for name in ["first screen", *(name for steps in tours.values() for name, _, _ in steps if name)]:
        _row(f"{app}: {name}", [cell for times, _ in results for cell in (*_cold_and_warm(times[name]), "")])
    _row(f"{app}: the whole visit", [cell for result in results for cell in ("", "", _memory(*result))])


def _cold_and_warm(seconds: list[float]) -> list[str]:
    return [*(f"{taken:.2f}" for taken in seconds), "", ""][:2]


def _memory(times: Times, peak: float) -> str:
    return "FAILED" if "failed" in times else f"{peak:.0f}"


def _row(name: str, cells: Sequence[str]) -> None:
    click.echo(f"{name[:62]:62}" + "".join(f"{cell:>9}" for cell in cells))


@click.command()
@click.option(
    "--only", multiple=True, help="Words in a command, or a tour such as 'teacher: grid'. Repeatable."
)
@click.option("--model", default=SMALL_MODEL, show_default=True, help="Writes the replies and readings.")
@click.option(
    "--scale",
    "scales",
    type=click.IntRange(1, 10),
    multiple=True,
    default=(1, 10),
    show_default=True,
    help="Times the usual size. Repeatable.",
)
@click.option("--patience", default=math.inf, help="Skip the warm run after a cold one of this many seconds.")
def main(only: tuple[str, ...], model: str, scales: tuple[int, ...], patience: float) -> None:
    """Seconds and peak memory. Cold is the first time in a new process, and warm is the second."""

    def wanted(name: str) -> bool:
        return not only or any(words in name for words in only)

    # An installed program has its bytecode.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    _row("", [f"{scale}x {column}" for scale in scales for column in ("cold", "warm", "MB")])
    if wanted("import torch"):
        runs = [run(["-c", IMPORT_TORCH], environment) for _ in range(3)]
        seconds = median(times["import torch"][0] for times, _ in runs)
        _row("import torch (median of 3)", [f"{seconds:.2f}", "", f"{runs[0][1]:.0f}"])
    with tempfile.TemporaryDirectory() as scratch:
        environment["TUTOR_MODEL"] = model
        # The tours add pupils, which would make the commands' data larger than it is said to be.
        for_apps, for_commands = (
            [Sample(Path(scratch, use, str(scale)), scale, environment) for scale in scales]
            for use in ("apps", "commands")
        )
        for app, tours in APPS.items():
            if chosen := {name: steps for name, steps in tours.items() if wanted(f"{app}: {name}")}:
                time_app(app, chosen, for_apps, patience)
        for line in COMMANDS:
            if wanted(f"tutor {line}"):
                time_command(line, for_commands, patience)


if __name__ == "__main__":
    main()
