"""The poster's second experiment: learners' texts against their normalised versions."""

from pathlib import Path
from typing import Any

import click

from research.perplexity.poster import normalised_sample, poster_options
from research.reporting import bootstrap, progress, report


@click.command()
@poster_options
def command(path: Path, corpus: str, model: str, limit: int | None, seed: int, out: Path) -> None:
    """How correcting a text changes its cross-entropy, and the spread between texts."""
    import numpy as np

    from research.passes import Passes
    from research.perplexity.surprisal_tables import ORDER

    essays, passes = normalised_sample(path, corpus, limit, seed), Passes(out, model)
    pairs = np.array(
        [
            [passes.surprisal(str(text)).cross_entropy for text in (essay.text, essay.normalised)]
            for essay in progress(essays, "Surprisal")
        ]
    )
    writers, levels = (
        np.array([essay.writer for essay in essays]),
        np.array([str(essay.level) for essay in essays]),
    )
    bands = {"all": np.ones(len(essays), bool)} | {
        level: levels == level for level in ORDER if sum(levels == level) > 1
    }
    table = []
    for name, rows in bands.items():
        original, normalised = pairs[rows].T
        drawn: dict[str, Any] = {"seed": seed, "groups": writers[rows]}
        with np.errstate(invalid="ignore", divide="ignore"):
            ratio = bootstrap(pairs[rows], lambda both: both[:, 1].std() / both[:, 0].std(), **drawn)
        table.append(
            {
                "level": name,
                "texts": len(original),
                "original": original.mean(),
                "normalised": normalised.mean(),
                "paired difference": bootstrap(normalised - original, **drawn),
                "share that fall": bootstrap(normalised < original, **drawn),
                "SD original": original.std(),
                "SD normalised": normalised.std(),
                "ratio of SDs": ratio,
            }
        )

    def plot(figure: Any) -> None:
        for axes, (name, rows) in zip(
            figure.subplots(1, len(bands), sharey=True, squeeze=False)[0], bands.items(), strict=True
        ):
            axes.boxplot(pairs[rows], tick_labels=["original", "normalised"], widths=0.6)
            axes.set_title(name)
            axes.tick_params(axis="x", rotation=90)
        figure.supylabel("cross-entropy (nats a token)")

    settings = {"corpus": corpus, "path": path, "texts": len(essays), "seed": seed}
    report(
        out,
        f"normalisation-{corpus}",
        model=model,
        settings=settings,
        tables={"Cross-entropy": table},
        plot=plot,
    )
