"""`tutor-research responses`: what can be read from a file of raw model replies."""

import json
from pathlib import Path
from typing import Any

import click

from engine.errors import TutorError
from engine.storage.files import make_folder, replacing
from research.corpora import read_json_lines
from research.grammar_control.examples import construct_of
from research.grammar_control.replies import parse_examples, parse_minimal_pairs
from research.reporting import EXISTING, bootstrap, experiment_options, plot_estimates, report

PARSERS = {"positive": parse_examples, "negative": parse_minimal_pairs}


@click.command()
@click.argument("file", type=EXISTING)
@experiment_options
def command(file: Path, seed: int, out: Path) -> None:
    """Parse raw replies into example sentences, and count the refusals.

    FILE is JSON lines with construct, kind (positive or negative) and response.
    """
    replies = list(read_json_lines(file, _parse))
    if not replies:
        raise TutorError(f"{file} holds no replies.")
    make_folder(out)
    with replacing(out / "parsed-examples.jsonl") as parsed:
        for id, kind, texts in replies:
            for text in texts:
                row = {"construct": id, "text": text, "label": kind == "positive"}
                parsed.write(json.dumps(row).encode() + b"\n")
    sizes = {kind: [len(texts) for _, its, texts in replies if its == kind] for kind in PARSERS}
    rows: list[dict[str, Any]] = [
        {
            "kind": kind,
            "replies": len(counts),
            "refused or empty": counts.count(0),
            "sentences": sum(counts),
            "per reply": bootstrap(counts, seed=seed),
        }
        for kind, counts in sizes.items()
    ]

    def plot(figure: Any) -> None:
        axes = figure.subplots()
        plot_estimates(axes, list(PARSERS), [row["per reply"] for row in rows])
        axes.set(ylabel="Sentences per reply", xmargin=0.5)

    settings = {"file": file, "seed": seed}
    report(out, "responses", model="none", settings=settings, tables={"Replies": rows}, plot=plot)


def _parse(row: Any) -> tuple[int, str, list[str]]:
    if row["kind"] not in PARSERS:
        raise ValueError("the kind must be positive or negative")
    return construct_of(row), row["kind"], PARSERS[row["kind"]](row["response"] or "")
