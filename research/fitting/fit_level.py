"""Fitting the level estimator, with an ablation of its features."""

from pathlib import Path
from typing import Any

import click

from research.corpora import read_write_and_improve, shuffled
from research.reporting import EXISTING, bootstrap, experiment_options, plot_estimates, progress, report

PROVENANCE = {
    "command": "tutor-research fit-level",
    "data": "Write & Improve (Bryant et al. 2019; Yannakoudakis et al. 2018)",
    "terms": "Non-commercial research and education only, as the terms of Write & Improve require.",
}


@click.command()
@click.argument("write_and_improve", type=EXISTING)
@click.option("--model", default="openai-community/gpt2", show_default=True, help="The surprisal model.")
@click.option(
    "--weights", type=click.Path(path_type=Path), help="Folder for the weights.  [default: OUT/weights]"
)
@experiment_options
def command(write_and_improve: Path, model: str, weights: Path | None, seed: int, out: Path) -> None:
    """Fit the level estimator, and show what each kind of feature is worth."""
    import numpy as np

    from engine.assessment.features import GROUPS
    from engine.assessment.weights import Weights
    from research.fitting.level_fitting import (
        EXCERPTS,
        WHOLE,
        excerpts_of,
        fit,
        predict,
        quadratic_kappa,
        usual_surprisal,
    )
    from research.passes import Passes

    essays, passes = read_write_and_improve(write_and_improve), Passes(out, model)
    taught = [essay for essay in essays if not essay.held_out]
    usual = usual_surprisal([essay for essay in shuffled(essays, 600, seed) if not essay.held_out], passes)
    excerpts = excerpts_of(essays, usual, passes, out, seed)
    held_out, rank, writers = (excerpts.column(name) for name in ("held_out", "rank", "writer"))
    choices: dict[str, tuple[str, ...]] = {group: (group,) for group in GROUPS}
    for without in ("encoder", "length"):
        choices[f"all but {without}"] = tuple(group for group in GROUPS if group != without)
    choices["all (shipped)"] = GROUPS
    fitted = {groups: fit(excerpts, groups) for groups in progress(choices.values(), "Fitting")}

    arrays, reach = fitted[GROUPS]
    most_excess = float(np.quantile(excerpts.features["perplexity"][~held_out, 0], 0.998))
    facts = {
        "surprisal_model": model,
        "reach": reach,
        "most_excess": most_excess,
        "texts": len(taught),
        "seed": seed,
    }
    arrays = {name: array.astype(np.float32) for name, array in (arrays | {"usual": usual}).items()}
    Weights(arrays, facts | PROVENANCE).save(weights or out / "weights", "level")

    table: list[dict[str, Any]] = []
    for name, groups in choices.items():
        pairs = np.column_stack([rank, np.floor(predict(excerpts, groups, fitted[groups][0]) + 0.5)])
        table.append({"features": name})
        for title, size in (("whole text", WHOLE), ("first 50 words", 50)):
            rows = held_out & (excerpts.kind == EXCERPTS.index((size, True)))
            table[-1][title] = bootstrap(pairs[rows], quadratic_kappa, seed=seed, groups=writers[rows])

    def plot(figure: Any) -> None:
        axes = figure.add_subplot(ylabel="QWK")
        for title in ("whole text", "first 50 words"):
            plot_estimates(axes, list(choices), [row[title] for row in table], label=title)
        axes.tick_params(axis="x", rotation=20)
        axes.legend()

    settings = facts | {"held_out_texts": len(essays) - len(taught)}
    report(
        out, "fit-level", model=model, settings=settings, tables={"QWK on held-out writers": table}, plot=plot
    )
