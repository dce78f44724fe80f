"""The poster's first experiment: cross-entropy by level, and what makes a word surprising."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from research.corpora import Essay
from research.perplexity.poster import poster_options, sample
from research.reporting import Cache, plot_estimates, progress, report


@click.command()
@poster_options
def command(path: Path, corpus: str, model: str, limit: int | None, seed: int, out: Path) -> None:
    """Cross-entropy by level, and surprisal by position, part of speech, frequency and error."""
    from research.passes import Passes
    from research.perplexity.surprisal_tables import by_level, by_word, trends

    essays, passes = sample(path, corpus, "level", limit, seed), Passes(out, model)
    measured = [passes.surprisal(essay.text) for essay in progress(essays, "Surprisal")]
    if corpus != "swell":
        essays = [
            _tagged(essay, Cache(out, "parts-of-speech")) for essay in progress(essays, "Parts of speech")
        ]
    levels = by_level(essays, measured, seed)
    words = by_word(essays, measured, "sv" if corpus == "swell" else "en", seed)

    def plot(figure: Any) -> None:
        figure.set_size_inches(16, 9)
        panels = iter(figure.subplots(2, 4).flat)
        names = [row["level"] for row in levels]
        boxes = [
            [s.cross_entropy for e, s in zip(essays, measured, strict=True) if e.level == name]
            for name in names
        ]
        axes = next(panels)
        axes.boxplot(boxes, tick_labels=names)
        axes.set(title="Level", ylabel="cross-entropy (nats a token)")
        for title, rows in words.items():
            axes = next(panels)
            plot_estimates(axes, [row["group"] for row in rows], [row["nats a word"] for row in rows])
            axes.set(title=title, ylabel="nats a word")
            axes.tick_params(axis="x", rotation=90)
        for unused in panels:
            unused.remove()

    report(
        out,
        f"perplexity-{corpus}",
        model=model,
        settings={"corpus": corpus, "texts": len(essays), "seed": seed},
        tables={
            "Cross-entropy by level": levels,
            "Trend with level": trends(essays, measured, seed),
            **words,
        },
        plot=plot,
    )


def _tagged(essay: Essay, cache: Cache) -> Essay:
    from engine.grammar.parser import parse

    tags = cache.get(essay.text, lambda: [(token.idx, token.pos_) for token in next(parse([essay.text]))])
    return replace(essay, parts_of_speech=tuple(tags))
