"""Measuring the level estimator on writers that it was not fitted on."""

import re
from pathlib import Path
from typing import Any

import click

from research.corpora import held_out_essays
from research.reporting import EXISTING, bootstrap, experiment_options, limit_option, progress, report


@click.command()
@click.argument("write_and_improve", type=EXISTING)
@click.option("--weights", type=EXISTING, help="A folder of refitted weights, instead of the shipped ones.")
@limit_option
@experiment_options
def command(write_and_improve: Path, weights: Path | None, limit: int | None, seed: int, out: Path) -> None:
    """Agreement of the estimated level with the annotators', on whole texts and on their first 50 words."""
    import numpy as np

    from engine.assessment.level import open_assessor
    from engine.assessment.own_words import own_words
    from engine.assessment.tagger import Tagger
    from engine.assessment.weights import SHIPPED, Weights
    from engine.grammar.detector import load_detector
    from engine.levels import LEVELS
    from research.fitting.level_fitting import observe, quadratic_kappa
    from research.passes import Passes

    essays = held_out_essays(write_and_improve, limit, seed)
    model = Weights.load(weights or SHIPPED, "level").facts["surprisal_model"]
    assessor, passes = open_assessor(model, weights or SHIPPED), Passes(out, model)
    tagger = Tagger(Weights.load(SHIPPED, "tagger"))
    writers, true = [essay.writer for essay in essays], np.array([essay.rank for essay in essays])
    cuts = {
        "whole text": [essay.text for essay in essays],
        "first 50 words": ["".join(re.findall(r"\s*\S+", essay.text)[:50]) for essay in essays],
    }
    table, guesses = [], {}
    for name, texts in cuts.items():
        found = []
        for analysis in progress(load_detector().analyze_many(texts), name.capitalize(), len(texts)):
            observed = observe(analysis.text, tagger, passes)
            found.append(assessor.judge(observed, analysis.hits, own_words(observed.sentences)))
        level, low, high = np.array([(each.level.rank, each.low.rank, each.high.rank) for each in found]).T
        guesses[name] = level
        shares = {
            "exact": level == true,
            "within one level": abs(level - true) <= 1,
            "range holds the level": (low <= true) & (true <= high),
            "levels in the range": high - low + 1,
            "confident": [each.confident for each in found],
        }
        kappa = bootstrap(np.column_stack([true, level]), quadratic_kappa, seed=seed, groups=writers)
        table.append(
            {"text": name, "QWK": kappa}
            | {k: bootstrap(v, seed=seed, groups=writers) for k, v in shares.items()}
        )

    def plot(figure: Any) -> None:
        from sklearn.metrics import ConfusionMatrixDisplay

        for axes, (name, level) in zip(figure.subplots(1, 2), guesses.items(), strict=True):
            names = {"labels": range(len(LEVELS)), "display_labels": LEVELS}
            ConfusionMatrixDisplay.from_predictions(
                true, level, ax=axes, colorbar=False, cmap="Blues", **names
            )
            axes.set_title(name)

    settings = {
        "seed": seed,
        "texts": len(essays),
        "writers": len(set(writers)),
        "weights": weights or "shipped",
    }
    report(out, "level", model=model, settings=settings, tables={"Held-out writers": table}, plot=plot)
