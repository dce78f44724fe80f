"""`tutor-research detection`: how well the detector finds constructs in held-out text."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from engine.errors import TutorError
from engine.levels import Level
from research.corpora import Essay, read_fce, read_json_lines, read_write_and_improve
from research.egp import Statement, is_held_out, read_statements
from research.graded import read_graded_texts
from research.labelled import Row, labelled_row, true_or_false
from research.reporting import (
    EXISTING,
    Table,
    bootstrap,
    experiment_options,
    plot_estimates,
    progress,
    report,
    write_json_lines,
)

if TYPE_CHECKING:
    from engine.grammar.catalogue import Catalogue
    from engine.grammar.detector import Analysis, Detector
    from research.measuring.hit_labels import Sighting


@click.command()
@click.option("--egp", type=EXISTING, required=True, help="The EGP as CSV, or its official workbook.")
@click.option("--labelled", type=EXISTING, help="Human-labelled sentences: construct, text, label, polke.")
@click.option("--essays", type=EXISTING, help="Write & Improve's JSON files.")
@click.option("--fce", type=EXISTING, help="FCE essays, all of them, as more text to sample hits from.")
@click.option("--graded", type=EXISTING, help="Graded texts, as CSV with a text column.")
@click.option(
    "--save", is_flag=True, help="Store each construct's counts as the reliability that the tutor shows."
)
@experiment_options
def command(
    egp: Path,
    labelled: Path | None,
    essays: Path | None,
    fce: Path | None,
    graded: Path | None,
    save: bool,
    seed: int,
    out: Path,
) -> None:
    """Recall and precision of the construct detector."""
    from engine.grammar.catalogue import RELIABILITY_FILE
    from engine.grammar.detector import detector_name, load_detector
    from research.measuring.hit_labels import read_labels, sample_by_construct

    if save and detector_name() != "patterns":
        raise TutorError(
            "The stored reliability is that of the patterns. Unset TUTOR_DETECTOR to use --save."
        )
    detector = load_detector()
    catalogue = detector.catalogue
    examples = _find_examples(detector, read_statements(egp))
    tables = {"Recall on official examples": _recall(catalogue, examples, seed)}
    if labelled:
        tables["Human-labelled sentences"] = _beside_polke(detector, labelled, seed)
    written = [essay for essay in read_write_and_improve(essays) if is_held_out(essay.text)] if essays else []
    texts = [essay.text for essay in written]
    texts += [text for text, _ in read_graded_texts(graded) if is_held_out(text)] if graded else []
    texts += [essay.text for essay in read_fce(fce)] if fce else []
    analyses = list(progress(detector.analyze_many(texts), "Texts", len(texts)))
    sample, labels = sample_by_construct(analyses), read_labels()
    if written:
        tables["Distinct reliable C1 and C2 constructs per 100 words"] = _advanced_use(
            written, analyses, seed
        )
    if sample:
        tables["Precision of random hits (model-labelled)"] = _precision(catalogue, sample, labels, seed)
    counts = _count(catalogue, examples, sample, labels)
    tables["Worst constructs"] = _worst(catalogue, counts)
    settings = {
        "constructs": len(catalogue),
        "unreliable": sum(not c.reliable for c in catalogue),
        "seed": seed,
    }
    plot = partial(_plot, tables["Recall on official examples"])
    report(out, "detection", model=detector_name(), settings=settings, tables=tables, plot=plot)
    unlabelled = (s for sightings in sample.values() for s in sightings if s.key not in labels)
    write_json_lines(out / "unlabelled-hits.jsonl", ({"key": s.key, **vars(s)} for s in unlabelled))
    if save:
        lines = ",\n".join(f'"{id}": {json.dumps(count)}' for id, count in counts.items())
        RELIABILITY_FILE.write_text(f"{{\n{lines}\n}}\n")


def _ids_in(detector: "Detector", texts: Iterable[str]) -> dict[str, set[int]]:
    unique = list(dict.fromkeys(texts))
    analyses = progress(detector.analyze_many(unique), "Sentences", len(unique))
    return {analysis.text: {hit.id for hit in analysis.hits} for analysis in analyses}


def _find_examples(detector: "Detector", statements: Sequence[Statement]) -> list[tuple[int, str, bool]]:
    """Each official example, and whether its construct or a lexical-range sibling is found in it."""
    found = _ids_in(detector, (text for statement in statements for text in statement.examples))
    return [
        (statement.id, text, any(c.id in found[text] for c in detector.catalogue.siblings(statement.id)))
        for statement in statements
        for text in statement.examples
    ]


def _recall(catalogue: "Catalogue", examples: Sequence[tuple[int, str, bool]], seed: int) -> Table:
    rows = []
    for group in ("all", "FORM", "FORM/USE", "USE", *Level):
        members = [
            row for row in examples if group in ("all", catalogue[row[0]].type, catalogue[row[0]].level)
        ]
        held_out = [found for _, text, found in members if is_held_out(text)]
        seen = [found for _, text, found in members if not is_held_out(text)]
        rows.append(
            {
                "group": group,
                "held out": len(held_out),
                "recall": bootstrap(held_out, seed=seed),
                "recall on the rest": sum(seen) / len(seen) if seen else None,
            }
        )
    return rows


def score_labelled(detector: "Detector", rows: Sequence[Row], seed: int) -> dict[str, Any]:
    """Here a sibling does not count: each label is for one construct."""
    found = _ids_in(detector, (row.text for row in rows))
    return _scores([(row.label, row.construct in found[row.text]) for row in rows], seed)


def _beside_polke(detector: "Detector", path: Path, seed: int) -> Table:
    """Some rows also have the verdict of POLKE, another system of rules."""

    def read(row: Any) -> tuple[Row, bool | None]:
        return labelled_row(row), None if row.get("polke") is None else true_or_false(row["polke"])

    rows = [(row, polke) for row, polke in read_json_lines(path, read) if is_held_out(row.text)]
    shared = [(row, polke) for row, polke in rows if polke is not None]
    groups = {
        "all": score_labelled(detector, [row for row, _ in rows], seed),
        "POLKE's constructs: ours": score_labelled(detector, [row for row, _ in shared], seed),
        "POLKE's constructs: POLKE": _scores([(row.label, polke) for row, polke in shared], seed),
    }
    return [{"rows": name} | scores for name, scores in groups.items()]


def _scores(pairs: Sequence[tuple[bool, bool]], seed: int) -> dict[str, Any]:
    """From pairs of a label and a verdict."""
    measures = {
        "precision": lambda drawn: drawn.all(axis=1).sum() / max(drawn[:, 1].sum(), 1),
        "recall": lambda drawn: drawn.all(axis=1).sum() / max(drawn[:, 0].sum(), 1),
        "F1": lambda drawn: 2 * drawn.all(axis=1).sum() / max(drawn.sum(), 1),
    }
    return {"n": len(pairs)} | {name: bootstrap(pairs, each, seed=seed) for name, each in measures.items()}


def _advanced_use(essays: Sequence[Essay], analyses: Sequence["Analysis"], seed: int) -> Table:
    rates = defaultdict(list)
    for essay, analysis in zip(essays, analyses, strict=False):
        distinct = {hit.id for hit in analysis.hits if hit.reliable and hit.level >= Level.C1}
        rates[str(essay.level)[0]].append(100 * len(distinct) / max(len(essay.text.split()), 1))
    means = {band: bootstrap(rates[band], seed=seed) for band in "ABC"}
    return [
        {
            "writers": band,
            "texts": len(rates[band]),
            "rate": mean,
            "over A": mean.value / means["A"].value if means["A"].value else None,
        }
        for band, mean in means.items()
    ]


def _precision(
    catalogue: "Catalogue", sample: dict[int, list["Sighting"]], labels: dict[str, bool], seed: int
) -> Table:
    from research.measuring.hit_labels import sample_by_level

    rows = []
    for level, sightings in sample_by_level(sample, catalogue, seed).items():
        verdicts = [labels[sighting.key] for sighting in sightings if sighting.key in labels]
        precision = bootstrap(verdicts, seed=seed)
        rows.append(
            {"level": level, "sampled": len(sightings), "labelled": len(verdicts), "precision": precision}
        )
    return rows


def _count(
    catalogue: "Catalogue",
    examples: Sequence[tuple[int, str, bool]],
    sample: dict[int, list["Sighting"]],
    labels: dict[str, bool],
) -> dict[int, Counter[str]]:
    counts: dict[int, Counter[str]] = {construct.id: Counter() for construct in catalogue}
    for id, _, found in examples:
        counts[id].update(found=int(found), examples=1)
    for id, sightings in sample.items():
        verdicts = [labels[sighting.key] for sighting in sightings if sighting.key in labels]
        counts[id].update(right=sum(verdicts), judged=len(verdicts))
    return {id: +count for id, count in counts.items()}


def _worst(catalogue: "Catalogue", counts: dict[int, Counter[str]]) -> Table:
    def mistakes(id: int) -> int:
        return counts[id]["judged"] - counts[id]["right"] + counts[id]["examples"] - counts[id]["found"]

    return [
        {"id": id, "name": catalogue[id].name, "reliable": catalogue[id].reliable}
        | {field: counts[id][field] for field in ("right", "judged", "found", "examples")}
        for id in sorted(counts, key=mistakes, reverse=True)[:20]
    ]


def _plot(recall: Table, figure: Any) -> None:
    axes = figure.subplots()
    plot_estimates(axes, [row["group"] for row in recall], [row["recall"] for row in recall])
    axes.set(ylabel="Recall on held-out official examples", ylim=(0, 1))
