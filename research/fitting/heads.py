"""`tutor-research heads`: fit a neural head for each construct that meaning decides, and keep the winners."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from engine.errors import TutorError
from engine.storage.files import replacing
from research.corpora import read_write_and_improve
from research.egp import is_held_out
from research.fitting.head_corpus import model_labelled
from research.graded import read_graded_texts
from research.labelled import Row, read_labelled
from research.reporting import EXISTING, Table, experiment_options, plot_estimates, report

if TYPE_CHECKING:
    import numpy as np

    from engine.grammar.entries import Construct
    from research.fitting.head_fitting import Comparison

PROVENANCE = (
    "Logistic regressions by `tutor-research heads` on {encoder}. Fitted on sentences labelled for Glandorf "
    "et al. (grammarctg), model-labelled sentences from Write & Improve (Bryant et al. 2019; non-commercial "
    "research and education) and Kaggle's CEFR-levelled texts, and the catalogue's own examples."
)


@click.command()
@click.option(
    "--labelled", type=EXISTING, required=True, help="Human-labelled sentences: construct, text, label."
)
@click.option("--essays", type=EXISTING, help="Write & Improve's JSON files, for the model labels.")
@click.option("--graded", type=EXISTING, help="Graded texts as CSV, for the model labels.")
@experiment_options
def command(labelled: Path, essays: Path | None, graded: Path | None, seed: int, out: Path) -> None:
    """Neural heads against patterns. To ship the winners, copy heads.npz to engine/grammar."""
    import numpy as np

    from engine.grammar.catalogue import load_catalogue
    from engine.models.similarity import MODEL
    from research.fitting.head_fitting import FORMS, Comparison, cross_validate, fit, read_cases

    catalogue = load_catalogue()
    fitting, held_out = _read_rows(labelled, essays, graded)
    own = {id: _own_rows(catalogue[id]) for id in sorted({row.construct for row in fitting})}
    cases = read_cases(catalogue, [*fitting, *(row for rows in own.values() for row in rows)])
    choices, winners = [], {}
    for id, rows in own.items():
        seen, entry = [cases[row] for row in fitting if row.construct == id], [cases[row] for row in rows]
        verdicts, weights = cross_validate(seen, entry, seed), fit([*entry, *seen])
        comparison = Comparison.of(verdicts, seed)
        # A head would let lexical-range siblings share a span.
        objection = comparison.objection or (catalogue[id].family and "the word's level decides")
        if (
            not objection
            and weights is not None
            and all(case.by_head(weights) == case.label for case in entry)
        ):
            winners[id] = weights
        verdict = "wins" if id in winners else objection or "fails the entry's examples"
        choices.append({"id": id} | _line(verdicts, comparison) | {"verdict": verdict})

    tests = []
    cases = read_cases(
        catalogue, (row for rows in held_out.values() for row in rows if row.construct in winners)
    )
    for id, weights in winners.items():
        for source, rows in held_out.items():
            if unseen := [cases[row] for row in rows if row.construct == id]:
                verdicts = np.array([(case.label, case.by_pattern, case.by_head(weights)) for case in unseen])
                tests.append({"id": id, "labels": source} | _line(verdicts, Comparison.of(verdicts, seed)))
    tables = {
        "Cross-validation (precision / recall / F1)": choices,
        "The winners on the held-out fifth": tests,
    }
    report(out, "heads", model=MODEL, settings={"seed": seed}, tables=tables, plot=partial(_plot, choices))
    _save(out / "heads.npz", winners, FORMS, PROVENANCE.format(encoder=MODEL))


def _read_rows(
    labelled: Path, essays: Path | None, graded: Path | None
) -> tuple[list[Row], dict[str, list[Row]]]:
    """The rows to fit on, and by source those held out. A held-out text takes its sentences with it."""
    from research.fitting.head_fitting import FORMS

    human = [row for row in dict.fromkeys(read_labelled(labelled)) if row.construct in FORMS]
    texts = [essay.text for essay in read_write_and_improve(essays)] if essays else []
    texts += [text for text, _ in read_graded_texts(graded)] if graded else []
    model = model_labelled(texts)
    unseen = {row.text for row in model_labelled(filter(is_held_out, texts))}
    unseen.update(row.text for row in human + model if is_held_out(row.text))
    fitting = [row for row in dict.fromkeys(human + model) if row.text not in unseen]
    if not fitting:
        raise TutorError(f"{labelled} has nothing to fit. Label sentences for some of {list(FORMS)}.")
    sources = {"human": human, "model": model}
    return fitting, {source: [row for row in rows if row.text in unseen] for source, rows in sources.items()}


def _own_rows(construct: "Construct") -> list[Row]:
    examples = [Row(construct.id, example.text, True) for example in construct.examples]
    return examples + [Row(construct.id, text, False) for text in construct.near_misses]


def _line(verdicts: "np.ndarray", comparison: "Comparison") -> dict[str, Any]:
    sizes = {"rows": len(verdicts), "positive": int(verdicts[:, 0].sum())}
    return sizes | {
        "pattern": str(comparison.pattern),
        "head": str(comparison.head),
        "F1 gain": comparison.gain,
    }


def _plot(choices: Table, figure: Any) -> None:
    axes = figure.subplots()
    plot_estimates(axes, [str(row["id"]) for row in choices], [row["F1 gain"] for row in choices])
    axes.axhline(0, linestyle=":", color="grey")
    axes.set(xlabel="Construct", ylabel="The head's F1 less the pattern's")


def _save(path: Path, winners: Mapping[int, "np.ndarray"], forms: Mapping[int, str], provenance: str) -> None:
    import numpy as np

    with replacing(path) as file:
        np.savez(
            file,
            constructs=list(winners),
            forms=[forms[id] for id in winners],
            weights=list(winners.values()),
            provenance=provenance,
        )
