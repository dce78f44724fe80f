"""What every experiment shares: its options, a resumable cache, intervals, and the files that it writes."""

import hashlib
import json
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeVar

import click

from engine.errors import TutorError

if TYPE_CHECKING:
    import numpy as np
    from matplotlib.figure import Figure

Item = TypeVar("Item")
Table = Sequence[Mapping[str, Any]]

EXISTING = click.Path(exists=True, path_type=Path)
limit_option: Callable[[Any], Any] = click.option(
    "--limit", type=click.IntRange(1), help="Use only so many of the corpus's texts, drawn at random."
)
seed_option: Callable[[Any], Any] = click.option(
    "--seed", type=click.IntRange(0), default=0, show_default=True, help="Seed of every random choice."
)


def experiment_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds `seed: int` and `out: Path`."""
    out_option = click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        default="results",
        show_default=True,
        help="Folder for the results, and for the cache that lets an interrupted run resume.",
    )
    return out_option(seed_option(command))


def progress(items: Iterable[Item], what: str, total: int | None = None) -> Iterable[Item]:
    return progress_bar(what, total, items)


def progress_bar(what: str, total: int | None, items: Iterable[Any] | None = None) -> Any:
    """On standard error. A job's log gets it too, but seldom."""
    from tqdm import tqdm

    pause = 0.1 if sys.stderr.isatty() else 60
    return tqdm(items, desc=what, total=total, mininterval=pause, miniters=1)


class Cache:
    """Finished pieces of work, one file each. `name` and `key` must cover everything that they depend on."""

    def __init__(self, out: Path, name: str) -> None:
        self.folder = out / "cache" / name.replace("/", "--")

    def has(self, key: str) -> bool:
        return any(self._path(key, suffix).exists() for suffix in (".json", ".npz"))

    def get(self, key: str, compute: Callable[[], Any]) -> Any:
        """A JSON value, computed only if no earlier run finished it."""
        path = self._path(key, ".json")
        if not path.exists():
            text = json.dumps(compute(), default=_plain)
            _write(path, lambda file: file.write(text.encode()))
        return json.loads(path.read_bytes())

    def arrays(self, key: str, compute: Callable[[], dict[str, Any]]) -> dict[str, "np.ndarray"]:
        """The same for named arrays."""
        import numpy as np

        path = self._path(key, ".npz")
        if not path.exists():
            computed = compute()
            _write(path, lambda file: np.savez(file, **computed))
        with np.load(path) as stored:
            return dict(stored)

    def _path(self, key: str, suffix: str) -> Path:
        return self.folder / (hashlib.sha256(key.encode()).hexdigest()[:32] + suffix)


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} [{self.low:.3f}, {self.high:.3f}]"


def bootstrap(
    rows: Any,
    statistic: Callable[["np.ndarray"], Any] | None = None,
    *,
    seed: int,
    groups: "Sequence[Any] | np.ndarray | None" = None,
    rounds: int = 1000,
) -> Estimate:
    """A percentile interval for `statistic(rows)`, by default the mean.

    Rows that share a group, such as one writer's essays, are drawn together.
    """
    import numpy as np

    data, measure = np.asarray(rows), statistic or np.mean
    if not len(data):
        return Estimate(np.nan, np.nan, np.nan)
    random = np.random.default_rng(seed)
    group = np.arange(len(data)) if groups is None else np.unique(groups, return_inverse=True)[1]
    count, everything = group.max() + 1, np.arange(len(data))
    values = []
    for _ in range(rounds):
        times = np.bincount(random.integers(count, size=count), minlength=count)
        values.append(measure(data[np.repeat(everything, times[group])]))
    # A ratio has no value in a resample whose denominator is zero.
    defined = [value for value in values if np.isfinite(value)]
    low, high = np.percentile(defined or [np.nan], [2.5, 97.5])
    return Estimate(float(measure(data)), float(low), float(high))


def report(
    out: Path,
    name: str,
    *,
    model: str,
    settings: Mapping[str, Any],
    tables: Mapping[str, Table],
    plot: Callable[["Figure"], Any] | None = None,
) -> None:
    """Print the tables, and write NAME.json, NAME.md and NAME.png.

    A table is a list of rows with the same keys, and a cell may be an `Estimate`. `plot` draws on a figure.
    """
    commit = _commit()
    record = {"experiment": name, "model": model, "settings": settings, "commit": commit, "tables": tables}
    stored = json.dumps(_plain(record), indent=2, allow_nan=False)
    _write(out / f"{name}.json", lambda file: file.write(stored.encode()))
    heading = f"# {name}\n\nModel: {model}. Commit: {commit}. Settings: {json.dumps(_plain(settings))}."
    page = (
        "\n\n".join([heading, *(f"## {title}\n\n{_markdown(rows)}" for title, rows in tables.items())]) + "\n"
    )
    _write(out / f"{name}.md", lambda file: file.write(page.encode()))
    if plot:
        from matplotlib.figure import Figure

        figure = Figure(figsize=(9, 5), layout="constrained")
        plot(figure)
        figure.suptitle(f"{name} ({model})")
        _write(out / f"{name}.png", lambda file: figure.savefig(file, dpi=130))
    click.echo(f"{page}\nSaved as {out / name}.*")


def write_json_lines(path: Path, rows: Iterable[Any]) -> None:
    _write(path, lambda file: file.writelines(json.dumps(row).encode() + b"\n" for row in rows))


def plot_estimates(axes: Any, labels: Sequence[str], estimates: Sequence[Estimate], **style: Any) -> None:
    """Points with their intervals."""
    errors = [[max(e.value - e.low, 0) for e in estimates], [max(e.high - e.value, 0) for e in estimates]]
    axes.errorbar(labels, [e.value for e in estimates], errors, **{"fmt": "o", "capsize": 3, **style})


def _markdown(rows: Table) -> str:
    def line(cells: Iterable[Any]) -> str:
        shown = (
            f"{cell:.3f}" if isinstance(cell, float) else "" if cell is None else str(cell) for cell in cells
        )
        return "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in shown) + " |"

    columns = list(dict.fromkeys(column for row in rows for column in row))
    lines = [line(columns), "|---" * len(columns) + "|", *(line(map(row.get, columns)) for row in rows)]
    return "\n".join(lines) if rows else "No data."


def _plain(value: Any) -> Any:
    """The value in JSON's own types, which have no NaN."""
    if isinstance(value, Estimate):
        return _plain(vars(value))
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    if isinstance(value, float):
        return value if abs(value) < float("inf") else None
    return value if value is None or isinstance(value, str | int) else str(value)


def _commit() -> str:
    # Without --git-dir, a copy installed inside some other project would give that project's commit.
    command = ["git", "--git-dir=.git", "describe", "--always", "--dirty", "--exclude=*"]
    try:
        return subprocess.run(
            command, cwd=Path(__file__).parents[1], capture_output=True, text=True, check=True
        ).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return "unknown"


def _write(path: Path, fill: Callable[[IO[bytes]], Any]) -> None:
    """All or nothing, so that an interruption leaves no half-written file to be trusted later."""
    from uuid import uuid4

    unfinished = path.with_name(f"{uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with unfinished.open("wb") as file:
            fill(file)
        unfinished.replace(path)
    except OSError as error:
        raise TutorError(f"Cannot write {path}: {error.strerror}. Choose another --out folder.") from None
