"""`tutor-research steering`: whether texts meet their targets and keep under their ceilings."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from research.reporting import EXISTING, Cache, Table, experiment_options, plot_estimates, report

PARTS = ("replies", "chats", "readings", "levels")


@click.command()
@click.option(
    "--dialogues", type=EXISTING, help="Dialogues with targets and the peers' replies, for “replies”."
)
@click.option(
    "--part", "parts", type=click.Choice(PARTS), multiple=True, help="Repeatable. The default is all."
)
@click.option("--samples", type=click.IntRange(1), help="Per part, in place of 100, 60, 30 and 60.")
@click.option(
    "--strategy", type=click.Choice(["steered", "paper", "plain"]), default="steered", show_default=True
)
@click.option("--model", help="The default is the one in the settings.")
@experiment_options
def command(
    dialogues: Path | None,
    parts: tuple[str, ...],
    samples: int | None,
    strategy: Any,
    model: str | None,
    seed: int,
    out: Path,
) -> None:
    """Targets met and ceilings kept. Every text is saved, to be read."""
    from engine.generation.loop import Writer
    from engine.grammar.detector import load_detector
    from engine.models.loading import load_model
    from engine.settings import load_settings
    from research.measuring.steering_trials import Trials, read_dialogues

    parts = parts or PARTS
    if "replies" in parts and not dialogues:
        raise click.UsageError("The part “replies” needs --dialogues.")
    rows = read_dialogues(dialogues) if dialogues else []
    writer = Writer(load_model(load_settings().choosing(model)), load_detector(), strategy)
    trials = Trials(writer, Cache(out, f"steering-{writer.model.name}-{strategy}-{seed}"), seed)
    tables: dict[str, Table] = {}
    if "replies" in parts:
        tables["One requested construct is in the reply"] = trials.replies(rows, samples or 100)
    if "chats" in parts:
        tables["A construct appears within three turns"] = trials.chats(samples or 60)
    if "readings" in parts:
        tables["Readings of 150 words with four targets"] = trials.readings(samples or 30)
    if "levels" in parts:
        tables["Replies without targets"] = trials.levels(samples or 60)
    tables["Above the ceiling, at A1 to B1"] = trials.ceilings()
    name, settings = f"steering-{strategy}", {"strategy": strategy, "seed": seed}
    report(out, name, model=writer.model.name, settings=settings, tables=tables, plot=partial(_plot, tables))
    (out / f"{name}-texts.md").write_text(trials.transcript(), encoding="utf-8")


def _plot(tables: dict[str, Table], figure: Any) -> None:
    rows = [row for table in tables.values() for row in table if "share" in row]
    axes = figure.subplots()
    plot_estimates(axes, [row["measure"] for row in rows], [row["share"] for row in rows])
    axes.tick_params(axis="x", labelrotation=60)
    axes.set(ylim=(0, 1))
