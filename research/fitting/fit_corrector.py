"""Fitting the corrector: its tagger, then its filter and thresholds on other writers."""

import json
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path
from random import Random

import click

from research.corpora import Essay, GoldEdit, read_fce, read_sentences, read_write_and_improve, shuffled
from research.reporting import EXISTING, Cache, experiment_options, progress, report

FILTER_FOLDS, FILTER_ESSAYS = (2, 3, 4), 300
PROVENANCE = {
    "command": "tutor-research fit-corrector",
    "data": "Write & Improve (Bryant et al. 2019; Yannakoudakis et al. 2018), "
    "FCE (Yannakoudakis et al. 2011), and Tatoeba's sentences (CC BY 2.0) with errors put in by rule",
    "terms": "Non-commercial research and education only, as the terms of Write & Improve and FCE require.",
}


@click.command()
@click.argument("write_and_improve", type=EXISTING)
@click.option("--fce", type=EXISTING, required=True, help="The FCE corpus.")
@click.option(
    "--everyday", type=EXISTING, required=True, help="Correct everyday sentences: JSON lines with a text."
)
@click.option(
    "--epochs", default=4, type=click.IntRange(0), show_default=True, help="0 keeps the folder's tagger."
)
@click.option(
    "--weights", type=click.Path(path_type=Path), help="Folder for the weights.  [default: OUT/weights]"
)
@experiment_options
def command(
    write_and_improve: Path,
    fce: Path,
    everyday: Path,
    epochs: int,
    weights: Path | None,
    seed: int,
    out: Path,
) -> None:
    """Fit the corrector on annotated learner texts."""
    from engine.assessment.encoder import ENCODER
    from engine.assessment.tagger import Tagger
    from engine.assessment.weights import Weights
    from research.fitting.edit_labels import label_essay
    from research.fitting.filter_fitting import fit_filter
    from research.passes import Passes

    folder, passes = weights or out / "weights", Passes(out)
    essays = [essay for essay in read_write_and_improve(write_and_improve) if not essay.held_out]
    made_up = [essay for essay in _everyday_errors(everyday, out, seed) if not essay.held_out]
    if epochs:
        from research.fitting.tagger_training import train_tagger

        taught = [essay for essay in essays + made_up if essay.fold not in FILTER_FOLDS] + read_fce(fce)
        labelled = {
            essay.text: label_essay(essay) for essay in progress(taught, "Labelling") if essay.text.strip()
        }
        trained = train_tagger(labelled, passes, epochs, seed)
        facts = trained.facts | PROVENANCE | {"encoder": ENCODER, "texts": len(labelled), "seed": seed}
        Weights(trained.arrays, facts).save(folder, "tagger")

    def unseen(texts: Sequence[Essay], limit: int) -> list[Essay]:
        return shuffled([essay for essay in texts if essay.fold in FILTER_FOLDS], limit, seed)

    fitted, curve = fit_filter(
        unseen(essays, FILTER_ESSAYS),
        unseen(made_up, FILTER_ESSAYS // 3),
        Tagger(Weights.load(folder, "tagger")),
        passes,
        seed,
    )
    Weights(fitted.arrays, fitted.facts | PROVENANCE | {"seed": seed}).save(folder, "filter")
    report(
        out,
        "fit-corrector",
        model=ENCODER,
        settings={"seed": seed, "epochs": epochs, "weights": folder, **fitted.facts},
        tables={"Exact matches with the annotators' edits, cross-validated": curve},
        plot=lambda figure: figure.add_subplot(xlabel="recall", ylabel="precision").plot(
            [row["recall"] for row in curve], [row["precision"] for row in curve], "o-"
        ),
    )


def _everyday_errors(path: Path, out: Path, seed: int) -> list[Essay]:
    from engine.grammar.parser import load_parser
    from research.fitting.learner_errors import with_errors

    sentences = read_sentences(path)

    def make() -> list[object]:
        essays = with_errors(sentences, load_parser(), Random(seed))
        return [[essay.id, essay.text, [astuple(edit) for edit in essay.edits]] for essay in essays]

    rows = Cache(out, "everyday").get(json.dumps([seed, sentences]), make)
    return [
        Essay(name, name, text, edits=tuple(GoldEdit(*edit) for edit in edits)) for name, text, edits in rows
    ]
