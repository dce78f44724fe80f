"""`tutor-research control`: Table 3 and Figure 5 of Glandorf & Meurers (2024)."""

import csv
import json
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import click

from engine.errors import TutorError
from engine.levels import LEVELS, Level
from research.grammar_control.examples import by_name
from research.reporting import EXISTING, Cache, Table, experiment_options, plot_estimates, progress, report

if TYPE_CHECKING:
    from engine.grammar.detector import Detector

Texts = list[tuple[str, Level]]
METHODS = ("prompting", "ranking", "steered", "steered-dense")
FIGURE_5 = "Figure 5: percentage of each level's constructs in a sentence"


@click.command()
@click.argument("corpus", type=EXISTING)
@click.option("--rescore", type=EXISTING, multiple=True, help="More texts to score, like CORPUS. Repeatable.")
@click.option("--method", "methods", type=click.Choice(METHODS), multiple=True, help="Default: all.")
@click.option("--level", "levels", type=click.Choice(Level), multiple=True, help="Default: all.")
@click.option(
    "--texts", type=click.IntRange(0), default=100, show_default=True, help="To write, per level and method."
)
@click.option("--characters", type=click.IntRange(1), default=1024, show_default=True, help="Of each text.")
@click.option("--descriptions", type=EXISTING, help="For the prompt: CSV with level and description.")
@click.option("--model", help="The default is the one in the settings.")
@experiment_options
def command(
    corpus: Path,
    rescore: tuple[Path, ...],
    methods: tuple[str, ...],
    levels: tuple[Level, ...],
    texts: int,
    characters: int,
    descriptions: Path | None,
    model: str | None,
    seed: int,
    out: Path,
) -> None:
    """Constructs of the requested level in graded, prompted, ranked and steered texts.

    CORPUS is CSV with the columns text and label. It is the static baseline, and gives the openings.
    """
    from engine.grammar.detector import detector_name, load_detector
    from research.graded import read_graded_texts
    from research.grammar_control import density
    from research.grammar_control.stories import DESCRIPTIONS, draw_openings, read_descriptions

    levels = tuple(level for level in LEVELS if level in (levels or LEVELS))
    sources = {"static corpus": read_graded_texts(corpus)}
    sources |= {name: read_graded_texts(path) for name, path in by_name(rescore).items()}
    described = read_descriptions(descriptions) if descriptions else DESCRIPTIONS
    if missing := [level for level in levels if not described.get(level)]:
        raise TutorError(f"{descriptions} has no description of {missing[0]}. Add a row for it.")
    openings = draw_openings((text for text, _ in sources["static corpus"]), texts, seed)
    detector, name = load_detector(), "none"
    if texts:
        tasks = [(level, described[level], opening, characters) for opening in openings for level in levels]
        name, written = _write_texts(model, detector, methods or METHODS, tasks, seed, out)
        sources |= written

    cache = Cache(out, f"control-scores-{detector_name()}")
    counts = {
        source: density.count(detector, [row for row in rows if row[1] in levels], cache, source)
        for source, rows in sources.items()
    }
    sizes = Counter(construct.level for construct in detector.catalogue if construct.reliable)
    tables = density.tables(counts, sizes, levels, seed)
    if "prompting" in counts:
        written_counts = {method: counts[method] for method in METHODS if method in counts}
        tables |= density.gains(written_counts, "prompting", levels, seed)
    tables[FIGURE_5] = density.profile(counts, sizes, levels, seed)
    settings = {
        "texts": texts,
        "characters": characters,
        "seed": seed,
        "descriptions": descriptions,
        "detector": detector_name(),
        "reliable constructs": dict(sorted(sizes.items())),
    }
    plot = partial(_plot, tables[FIGURE_5], levels)
    report(out, "control", model=name, settings=settings, tables=tables, plot=plot)


def _write_texts(
    choice: str | None,
    detector: "Detector",
    methods: Sequence[str],
    tasks: Sequence[tuple[Level, str, str, int]],
    seed: int,
    out: Path,
) -> tuple[str, dict[str, Texts]]:
    from engine.generation.loop import Writer
    from engine.grammar.detector import detector_name
    from engine.models.loading import load_model
    from engine.settings import load_settings
    from research.grammar_control.stories import continue_story

    model = load_model(load_settings().choosing(choice))
    written: dict[str, Texts] = {}
    for method in methods:
        cache, rows = Cache(out, f"control-{method}"), []
        for task in progress(tasks, f"Writing: {method}"):
            # Each text has its own generator, so it is the same whichever others are written or skipped.
            key = json.dumps([model.name, detector_name(), seed, *task])
            write = partial(continue_story, Writer(model, detector, random=Random(key)), method, *task)
            rows.append((task[0], task[2], cache.get(key, write)))
        with (out / f"texts-{method}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("label", "story", "text"), *rows])
        written[method] = [(text, level) for level, _, text in rows]
    return model.name, written


def _plot(rows: Table, levels: Sequence[Level], figure: Any) -> None:
    sources = list(dict.fromkeys(row["texts"] for row in rows))
    figure.set_size_inches(2 + 2 * len(levels), 1 + 1.7 * len(sources))
    grid = figure.subplots(len(sources), len(levels), sharex=True, sharey=True, squeeze=False)
    for row in rows:
        axes = grid[sources.index(row["texts"])][levels.index(row["level"])]
        colours = ["tab:orange" if level == row["level"] else "tab:blue" for level in LEVELS]
        axes.bar(LEVELS, [row[level].value for level in LEVELS], color=colours)
        plot_estimates(axes, LEVELS, [row[level] for level in LEVELS], fmt="none", color="black")
        axes.set_title(f"{row['texts']}, {row['level']}", fontsize=8)
    # A1 constructs are a hundred times as common as those of C2.
    grid[0][0].set_yscale("symlog", linthresh=0.1)
    figure.supxlabel("Level of the constructs")
    figure.supylabel("% of the level's constructs in a sentence")
