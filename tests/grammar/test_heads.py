import json
import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner

from engine.errors import TutorError
from engine.grammar.catalogue import load_catalogue
from engine.grammar.detector import load_detector
from engine.grammar.heads import read_heads
from engine.grammar.pattern_detector import PatternDetector, load_patterns
from engine.models import downloads
from engine.models.similarity import Similarity, fetch_encoder
from research.cli import main
from research.egp import is_held_out
from research.fitting import head_corpus
from research.fitting.head_fitting import FORMS, Comparison

IMAGINED, AHEAD, HABIT = 622, 630, 636
STORY = "In 1962 she met the man who would become her husband."


def uses(text, detector=None):
    hits = (detector or load_detector()).analyze(text).hits
    return [(hit.id, text[hit.start : hit.end]) for hit in hits if hit.id in (IMAGINED, AHEAD, HABIT)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (STORY, [(AHEAD, "would become")]),
        ("Hi 😀.\n\nIn 1962 she met the man who would become her husband", [(AHEAD, "would become")]),
        ("He founded a small shop that would grow into a national chain.", [(AHEAD, "would grow")]),
        ("I said that I would help you.", [(AHEAD, "would help")]),
        ("I said that I’d help you.", [(AHEAD, "’d help")]),
        ("A bigger kitchen would make life easier.", [(IMAGINED, "would make")]),
        ("I found a nice flat, but it would be too expensive for me.", [(IMAGINED, "would be")]),
        ("If we had a garden, we would grow beans.", [(IMAGINED, "would grow")]),
    ],
)
def test_the_meaning_of_would_is_told_from_its_sentence(text, expected):
    assert uses(text) == expected


def test_heads_change_only_their_own_constructs():
    def ids(detector):
        return {hit.id for hit in detector.analyze(STORY).hits}

    assert ids(load_detector()) ^ ids(PatternDetector(load_catalogue())) == {IMAGINED, AHEAD}


def test_the_encoder_reads_the_span_however_late_it_comes(monkeypatch):
    seen = []

    class Spy(Similarity):
        def encode(self, text, start, end):
            seen.append((len(text.split()), text[start:end].strip()))
            return super().encode(text, start, end)

    monkeypatch.setattr("engine.grammar.heads.load_similarity", Spy)
    load_detector().analyze("She met the " + "tall and " * 70 + "kind man who would become her husband.")
    assert seen == [(25, "would become")]


def test_plain_text_loads_neither_the_encoder_nor_the_hub():
    load_detector()
    script = (
        "import sys; from engine.grammar.detector import load_detector;"
        "load_detector().analyze('We played tennis. I would like some tea. If I could, I would fly.');"
        "print(sorted({'onnxruntime', 'tokenizers', 'huggingface_hub'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_only_the_first_start_needs_a_network(tmp_path, monkeypatch):
    def offline(*_):
        raise TutorError("Could not download it.")

    load_detector()
    monkeypatch.setenv("TUTOR_CACHE", str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(downloads, "fetch", offline)
        with pytest.raises(TutorError, match="Could not download"):
            load_patterns()
    fetch_encoder()
    monkeypatch.setattr(downloads, "fetch", offline)
    assert Similarity().encode("A cat.", 2, 5).shape == (2, 384)


def test_shipped_heads_were_fitted_on_the_forms_that_research_tries():
    assert {head.construct: head.form for head in read_heads()} == {
        id: FORMS[id] for id in (IMAGINED, AHEAD, HABIT)
    }


@pytest.mark.parametrize(
    ("counts", "objection"),
    [
        ({"111": 50, "101": 30, "000": 100}, None),
        ({"111": 50, "101": 1, "000": 100}, "too little gain"),
        ({"111": 50, "101": 50, "001": 5, "000": 100}, "loses precision"),
        ({"111": 5, "101": 1, "000": 100}, "could be chance"),
    ],
)
def test_a_head_must_win_clearly(counts, objection):
    rows = [[bit == "1" for bit in bits] for bits, count in counts.items() for _ in range(count)]
    assert Comparison.of(np.array(rows), seed=0).objection == objection


def test_model_labels_are_found_by_the_hash_of_a_sentence(tmp_path, monkeypatch):
    labels = tmp_path / "labels.json"
    stored = {"constructs": [IMAGINED, AHEAD], "sentences": {head_corpus.sentence_key(STORY): [AHEAD]}}
    labels.write_text(json.dumps(stored))
    monkeypatch.setattr(head_corpus, "LABELS_FILE", labels)
    rows = head_corpus.model_labelled([f"A title\nIt rained. {STORY.replace(' met', '  met')} The end."])
    assert rows == [(IMAGINED, STORY, False), (AHEAD, STORY, True)]


def run(tmp_path, rows):
    path = tmp_path / "rows.jsonl"
    path.write_text(
        "".join(json.dumps({"construct": AHEAD, "text": t, "label": label}) + "\n" for t, label in rows)
    )
    return CliRunner().invoke(main, ["heads", "--labelled", str(path), "--out", str(tmp_path)])


def test_the_experiment_keeps_a_winner_and_never_learns_from_held_out_rows(tmp_path):
    people = [
        "singer",
        "painter",
        "doctor",
        "teacher",
        "writer",
        "farmer",
        "dancer",
        "pilot",
        "baker",
        "lawyer",
        "nurse",
        "poet",
    ]
    rows = [
        (f"In {year} she met the {person} who would become her husband.", True)
        for year in (1950, 1962, 1987)
        for person in people
    ] + [
        (f"A good {person} would make life {easier}.", False)
        for easier in ("easier", "better")
        for person in people
    ]
    weights = []
    for given in (rows, [(text, label != is_held_out(text)) for text, label in rows]):
        result = run(tmp_path, given)
        assert result.exit_code == 0, result.output
        (head,) = read_heads(tmp_path / "heads.npz")
        weights.append(head.weights)
    assert np.array_equal(*weights)
    assert uses(STORY, PatternDetector(load_catalogue(), [head]))[-1] == (AHEAD, "would become")


@pytest.mark.parametrize(("rows", "message"), [([], "nothing to fit"), ([(STORY, "no")], "line 1")])
def test_unusable_labels_get_a_clear_error(tmp_path, rows, message):
    result = run(tmp_path, rows)
    assert result.exit_code == 1
    assert message in result.output
