"""The poster's first experiment: cross-entropy by level, and what makes a word surprising."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from research.corpora import Essay
from research.perplexity.poster import graded_sample, poster_options
from research.reporting import Cache, Table, plot_estimates, progress, report


@click.command()
@poster_options
def command(path: Path, corpus: str, model: str, limit: int | None, seed: int, out: Path) -> None:
    """Cross-entropy by level, and surprisal by position, part of speech, frequency and error."""
    from research.passes import Passes
    from research.perplexity.surprisal_tables import OPENING, by_level, by_word, cross_entropies, trends

    essays, passes = graded_sample(path, corpus, limit, seed), Passes(out, model)
    measured = [passes.surprisal(essay.text) for essay in progress(essays, "Surprisal")]
    if corpus != "swell":
        essays = [
            _tagged(essay, Cache(out, "parts-of-speech")) for essay in progress(essays, "Parts of speech")
        ]
    words = by_word(essays, measured, "sv" if corpus == "swell" else "en", seed)
    boxes = {
        "Level": cross_entropies(essays, measured),
        f"Level, first {OPENING} tokens": cross_entropies(essays, measured, OPENING),
    }
    report(
        out,
        f"perplexity-{corpus}",
        model=model,
        settings={"corpus": corpus, "path": path, "texts": len(essays), "seed": seed},
        tables={
            "Cross-entropy by level": by_level(essays, measured, seed),
            "Trend with level": trends(essays, measured, seed),
            **words,
        },
        plot=partial(_plot, boxes, words),
    )


def _tagged(essay: Essay, cache: Cache) -> Essay:
    from engine.grammar.parser import parse

    tags = cache.get(essay.text, lambda: [(token.idx, token.pos_) for token in next(parse([essay.text]))])
    return replace(essay, parts_of_speech=tuple(tags))


def _plot(boxes: Mapping[str, Mapping[str, Sequence[Any]]], words: Mapping[str, Table], figure: Any) -> None:
    figure.set_size_inches(15, 13)
    panels = iter(figure.subplots(3, 3).flat)
    for title, levels in boxes.items():
        if levels:
            axes = next(panels)
            axes.boxplot([[value for _, value in own] for own in levels.values()], tick_labels=list(levels))
            axes.set(title=title, ylabel="cross-entropy (nats a token)")
    for title, rows in words.items():
        axes = next(panels)
        plot_estimates(axes, [row["group"] for row in rows], [row["nats a word"] for row in rows])
        axes.set(title=title, ylabel="nats a word")
        axes.tick_params(axis="x", rotation=90)
    for unused in panels:
        unused.remove()
