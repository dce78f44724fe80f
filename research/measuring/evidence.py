"""Measuring the learner model's evidence against the annotators' edits."""

from pathlib import Path
from typing import Any

import click

from research.corpora import held_out_essays
from research.reporting import (
    EXISTING,
    bootstrap,
    experiment_options,
    limit_option,
    plot_estimates,
    progress,
    report,
)


@click.command()
@click.argument("write_and_improve", type=EXISTING)
@limit_option
@experiment_options
def command(write_and_improve: Path, limit: int | None, seed: int, out: Path) -> None:
    """Precision of "used correctly" and "tried with an error", on writers that nothing was fitted on.

    A use is correct when no annotator's edit overlaps it or falls inside it. An attempt has an error when one
    does, or when one adds a word at its edge.
    """
    from engine.assessment.encoder import ENCODER
    from engine.assessment.weights import SHIPPED
    from engine.grammar.detector import load_detector
    from engine.learning.evidence import gather_evidence
    from engine.storage.records import Outcome
    from research.measuring.correction_scores import CachedCorrector

    essays = held_out_essays(write_and_improve, limit, seed)
    detector, corrector = load_detector(), CachedCorrector(SHIPPED, out)
    found: dict[Outcome, list[tuple[str, bool]]] = {
        Outcome.CORRECT: [],
        Outcome.UNCHECKED: [],
        Outcome.ERROR: [],
    }
    analyses = detector.analyze_many(essay.text for essay in essays)
    for essay, analysis in zip(progress(essays, "Gathering evidence"), analyses, strict=True):
        added = [
            e.start for e in essay.edits if e.start == e.end and any(map(str.isalpha, e.replacement or ""))
        ]
        at = 0
        for sentence in gather_evidence(analysis, corrector.correct(essay.text, analysis.doc), detector):
            at = essay.text.index(sentence.text, at)
            for use in sentence.uses:
                start, end = at + use.start, at + use.end
                at_edge = use.outcome == Outcome.ERROR and any(
                    start - 1 <= place <= end + 1 for place in added
                )
                found[use.outcome].append((essay.writer, at_edge or essay.has_error(start, end)))
            at += len(sentence.text)

    names = {
        Outcome.CORRECT: "used correctly",
        Outcome.UNCHECKED: "used, unchecked",
        Outcome.ERROR: "tried with an error",
    }
    table: list[dict[str, Any]] = []
    for outcome, uses in found.items():
        agrees = [wrong == (outcome == Outcome.ERROR) for _, wrong in uses]
        share = bootstrap(agrees, seed=seed, groups=[writer for writer, _ in uses])
        meaning = "has an edit" if outcome == Outcome.ERROR else "has no edit"
        table.append({"outcome": names[outcome], "uses": len(uses), "counted if it": meaning, "share": share})

    def plot(figure: Any) -> None:
        axes = figure.add_subplot(ylabel="agreement with the annotators", ylim=(0, 1))
        plot_estimates(axes, [row["outcome"] for row in table], [row["share"] for row in table])

    settings = {"seed": seed, "essays": len(essays)}
    report(out, "evidence", model=ENCODER, settings=settings, tables={"Held-out writers": table}, plot=plot)
