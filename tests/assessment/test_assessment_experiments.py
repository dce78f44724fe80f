"""Each experiment from end to end on a tiny corpus, and its metrics against independent values."""

import json
from itertools import count, islice

import numpy as np
import pytest
from click.testing import CliRunner

from engine.assessment.level import open_assessor
from engine.assessment.surprisal import Surprisal
from engine.grammar.detector import load_detector
from research.cli import main
from research.corpora import Essay
from research.fitting.level_fitting import quadratic_kappa
from research.measuring.correction_scores import Scored, overall
from research.perplexity.surprisal_tables import cross_entropies, partial_spearman
from tests.assessment.samples import ADVANCED, BEGINNER, INTERMEDIATE

TEXTS = [
    ("A1.i", BEGINNER, [("freinds", "friends"), ("I go", "I went"), ("is teacher", "is a teacher")]),
    ("B1.ii", INTERMEDIATE, [("other", "another"), ("experience", "experiences")]),
    ("C2.i", ADVANCED, []),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Each text by one writer in each of several folds."""
    folder, lines = tmp_path_factory.mktemp("experiments"), []
    for fold in (0, 2, 3, 6):
        writers = islice((str(n) for n in count() if Essay("", str(n), "").fold == fold), len(TEXTS))
        for writer, (level, text, fixes) in zip(writers, TEXTS, strict=True):
            edits = [[text.index(old), text.index(old) + len(old), new] for old, new in fixes]
            row = {"id": writer, "userid": writer, "cefr": level, "text": text, "edits": [[0, edits]]}
            lines.append(json.dumps(row))
    (folder / "corpus.json").write_text("\n".join(lines))
    (folder / "everyday.jsonl").write_text('{"text": "She wants to buy a red car."}\n' * 3)
    return folder


def run(folder, name, *options, saved_as=None):
    arguments = [name, folder / "corpus.json", "--out", folder / "out", *options]
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    assert (folder / "out" / f"{saved_as or name}.png").read_bytes().startswith(b"\x89PNG")
    return json.loads((folder / "out" / f"{saved_as or name}.json").read_text())["tables"]


def test_perplexity(folder):
    tables = run(folder, "perplexity", saved_as="perplexity-write-and-improve")
    assert [(row["level"], row["texts"]) for row in tables["Cross-entropy by level"]] == [
        ("A1", 4),
        ("B1", 4),
        ("C2", 4),
    ]
    nats = {row["group"]: row["nats a word"]["value"] for row in tables["Annotated errors"]}
    assert nats["in an error"] > nats["elsewhere"]


def test_normalisation(folder):
    rows = run(folder, "normalisation", saved_as="normalisation-write-and-improve")["Cross-entropy"]
    change = {row["level"]: row["paired difference"]["value"] for row in rows}
    assert change["A1"] < change["all"] < change["C2"] == 0


def test_the_opening_is_compared_only_among_texts_that_long():
    essays = [Essay(name, name, "", level) for name, level in (("a", "B1"), ("b", "A1"), ("c", "A1"))]
    measured = [Surprisal(None, np.array(nats), None) for nats in ([1, 3, 8], [9], [4, 6])]
    assert cross_entropies(essays, measured) == {"A1": [("b", 9), ("c", 5)], "B1": [("a", 4)]}
    assert cross_entropies(essays, measured, 2) == {"A1": [("c", 5)], "B1": [("a", 2)]}


def test_a_negative_seed_is_refused_before_any_work(folder):
    result = CliRunner().invoke(main, ["perplexity", str(folder), "--seed", "-1"])
    assert (result.exit_code, "--seed" in result.stderr) == (2, True)


def test_fitting_and_measuring_the_level(folder):
    ablation = {row["features"]: row for row in run(folder, "fit-level")["QWK on held-out writers"]}
    assert ablation["all (shipped)"]["whole text"]["value"] > 0.9
    weights = folder / "out" / "weights"
    assert open_assessor(folder=weights).assess(load_detector().analyze(BEGINNER)).level == "A1"
    assert run(folder, "level", "--weights", weights)["Held-out writers"][0]["within one level"]["value"] == 1


def test_fitting_the_corrector(folder):
    everyday = ["--fce", folder / "corpus.json", "--everyday", folder / "everyday.jsonl"]
    (curve,) = run(folder, "fit-corrector", *everyday, "--epochs", 60).values()
    assert curve[0]["recall"] > 0.5


def test_measuring_corrections_and_evidence(folder):
    tables = run(folder, "corrections", "--correct", folder / "everyday.jsonl")
    assert tables["Span-based ERRANT"][0]["recall"]["value"] >= 0.6
    assert tables["Correct English"][0]["changed"]["value"] == 0
    assert run(folder, "evidence")["Held-out writers"][0]["share"]["value"] > 0.8


def test_kappa_agrees_with_scikit_learn():
    from sklearn.metrics import cohen_kappa_score

    pairs = np.array([[0, 1], [1, 1], [2, 4], [5, 4], [3, 3], [5, 5], [1, 0]])
    assert quadratic_kappa(pairs) == pytest.approx(cohen_kappa_score(*pairs.T, weights="quadratic"))


def test_partial_correlation_agrees_with_the_textbook_formula():
    data = np.array([[1, 2, 1], [2, 1, 3], [3, 4, 2], [4, 3, 5], [5, 5, 4]])
    xy, xz, yz = 0.8, 0.8, 0.3
    assert partial_spearman(data[:, :2]) == pytest.approx(xy)
    assert partial_spearman(data) == pytest.approx((xy - xz * yz) / np.sqrt((1 - xz**2) * (1 - yz**2)))


def test_an_edit_counts_only_with_the_right_span_and_words():
    gold = {(0, 1, "a"): "", (2, 3, "b"): "", (4, 4, "c"): "", (6, 7, ""): ""}
    rows = [
        Scored("w", "A1", {(0, 1, "a"): "", (2, 3, "x"): ""}, gold, False),
        Scored("w", "A1", {}, {}, True),
    ]
    scores = overall(rows, seed=0)
    assert [scores[name].value for name in ("precision", "recall", "changed")] == [0.5, 0.25, 0]
    assert scores["F0.5"].value == pytest.approx(5 / 12)
