import json
from random import Random

import numpy as np
import pytest

from engine.errors import TutorError
from engine.grammar.parser import load_parser
from research.corpora import Essay, GoldEdit, held_out_essays, read_fce, read_write_and_improve, with_edits
from research.fitting.edit_labels import label_essay
from research.fitting.learner_errors import with_errors
from research.perplexity.poster import graded_sample
from research.perplexity.swell import read_swell
from research.reporting import Cache, Estimate, bootstrap, report

GRAPH = {
    "source": [
        {"id": f"s{n}", "text": f"{word} "} for n, word in enumerate(["Jag", "bo", "i", "A-stad", "."])
    ],
    "target": [
        {"id": f"t{n}", "text": f"{word} "} for n, word in enumerate(["Jag", "bor", "i", "A-stad", "."])
    ],
    "edges": {
        "a": {"ids": ["s1", "t1"], "labels": ["M-Verb"]},
        "b": {"ids": ["s3", "t3"], "labels": ["city"]},
    },
}
XML = """<corpus><text essay_id="E1" student_id="S1" cefr_level="A2"><link><sentence><w>E1</w><w>Jag</w>
<w correction_label="{}">{}</w><w>i</w><w>A-stad</w><w>.</w><w>␤</w></sentence></link></text></corpus>"""


def test_write_and_improve_and_fce(tmp_path):
    row = {"id": "1", "text": "He go hom.", "cefr": "A2.ii", "edits": [[0, [[3, 5, "goes"], [6, 9, None]]]]}
    (tmp_path / "A.json").write_text(f"{json.dumps(row)}\r\n\r\n", encoding="utf-8-sig")
    (essay,) = read_write_and_improve(tmp_path)
    assert (essay.writer, essay.rank, essay.upper_half, essay.normalised) == ("1", 1, True, "He goes hom.")
    (tmp_path / "results").mkdir()
    (tmp_path / "results/level.json").write_text("{}")
    assert read_fce(tmp_path)[0].edits == (GoldEdit(3, 5, "goes"), GoldEdit(6, 9, None))


ROW = {"id": 7, "text": "He go.", "cefr": "B1.i", "edits": [[0, [[3, 5, "goes"]]]]}


def test_a_release_is_read_from_its_top_folder_without_blank_and_native_essays(tmp_path):
    (tmp_path / "json").mkdir()
    rows = [ROW, ROW | {"cefr": "N"}, ROW | {"text": " ", "edits": []}]
    (tmp_path / "json/B.json").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "json/._B.json").write_bytes(b"\0\5\26\7")
    assert [(essay.id, essay.normalised) for essay in read_write_and_improve(tmp_path)] == [("7", "He goes.")]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"id": "1"}, "line 2: the field 'edits' is missing"),
        (ROW | {"text": "He."}, "line 2 .* from 3 to 5 lies outside"),
        (ROW | {"text": None}, "line 2 .* the text is null"),
        (ROW | {"text": "", "edits": []}, "holds no essays"),
        (ROW | {"userid": "fitted on"}, "held-out fifth"),
    ],
)
def test_an_unusable_corpus_is_explained(tmp_path, row, message):
    (tmp_path / "A.json").write_text(f"\n{json.dumps(row)}")
    with pytest.raises(TutorError, match=message):
        held_out_essays(tmp_path, None, 0)


@pytest.mark.parametrize(
    "files",
    [
        {"sourceSweLL.xml": XML.format("M-Verb", "bo"), "targetSweLL.xml": XML.format("", "bor")},
        {
            "swelldata.json": json.dumps(
                [{"metadata": {"student_id": "S1", "cefr_level": "A2"}, "graph": GRAPH}]
            )
        },
        {
            "E1.txt": 'Essay ID: E1\nMetadata: student_id="S1" topic="Min stad" cefr_level="A2"\n'
            f"Source: Jag bo\nTarget: Jag bor\nSvala graph:\n{json.dumps(GRAPH, indent=1)}",
            "README.txt": "About this corpus.",
        },
    ],
)
def test_swell_reads_the_same_in_every_format(tmp_path, files):
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    (essay,) = read_swell(tmp_path)
    assert (essay.text, essay.normalised) == ("Jag bo i A-stad.", "Jag bor i A-stad.")
    assert (essay.writer, essay.level, essay.edits) == ("S1", "A2", (GoldEdit(4, 6, None),))


def test_an_essay_in_two_formats_counts_once(tmp_path):
    (tmp_path / "sourceSweLL.xml").write_text(XML.format("M-Verb", "bo"), encoding="utf-8")
    with_id = GRAPH | {"source": [{"id": "s", "text": "E1 "}, *GRAPH["source"]]}
    (tmp_path / "a.json").write_text(json.dumps([with_id]))
    (essay,) = read_swell(tmp_path)
    assert (essay.id, essay.level, essay.normalised) == ("E1", "A2", "Jag bor i A-stad.")


def test_swedish_letters_and_line_ends_are_read_however_they_are_saved(tmp_path):
    (tmp_path / "a.xml").write_text(XML.format("O", "ba\u030ar"), encoding="utf-8")
    (tmp_path / "b.txt").write_text("essay id: E2\rsource: Ja\u0308g.\r\nHej.", encoding="utf-8", newline="")
    assert [essay.text for essay in read_swell(tmp_path)] == ["Jag bår i A-stad.", "Jäg.\nHej."]


def test_the_source_file_finds_its_target(tmp_path):
    (tmp_path / "sourceSweLL.xml").write_text(XML.format("M-Verb", "bo"), encoding="utf-8")
    (tmp_path / "targetSweLL.xml").write_text(XML.format("", "bor"), encoding="utf-8")
    assert read_swell(tmp_path / "sourceSweLL.xml")[0].normalised == "Jag bor i A-stad."


def test_course_levels_are_never_ranked_among_cefr_levels(tmp_path):
    def add(name, level):
        text = f"essay id: {name}\nmetadata: {level}\nsource: Hej {name}.␤Hej."
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
        return [(essay.level, essay.text) for essay in graded_sample(tmp_path, "swell", None, 0)]

    assert add("Ali", 'cefr_level="-" approximate_level="Nybörjare"') == [("Nybörjare", "Hej Ali.\nHej.")]
    assert add("Bo", 'cefr_level="c1 "') == [("C1", "Hej Bo.\nHej.")]
    with pytest.raises(TutorError, match="add --corpus swell"):
        graded_sample(tmp_path, "write-and-improve", None, 0)


def test_errors_can_be_put_into_sentences_without_a_last_mark():
    sentences = ["So what time is it", "She wants to buy the", "He has two red cars"] * 5
    (essay,) = with_errors(sentences, load_parser(), Random(0))
    assert essay.edits
    assert with_edits(essay.text, essay.edits).split("\n\n")[:-1] == sentences


def test_character_edits_become_word_labels():
    edits = (GoldEdit(4, 4, " does"), GoldEdit(12, 13, ""), GoldEdit(14, 18, ""), GoldEdit(26, 32, None))
    question, rest = label_essay(Essay("1", "1", "What he likes the music? A thingy.", edits=edits))
    assert [labels[0] for labels in question.actions] == ["KEEP", "KEEP", "BASE", "DELETE", "KEEP", "KEEP"]
    assert [labels[0] for labels in question.gaps[:3]] == ["KEEP", "+does", "KEEP"]
    assert (question.errors, rest.actions[1], rest.changes) == (3, ["OTHER"], [])


def test_the_cache_computes_once(tmp_path):
    assert Cache(tmp_path, "a/b").get("key", lambda: [np.float32(1.5)]) == [1.5]
    assert Cache(tmp_path, "a/b").get("key", lambda: 1 / 0) == [1.5]


def test_the_interval_matches_the_standard_error_and_widens_for_groups():
    values = np.repeat(np.random.default_rng(0).normal(size=100), 4)
    error = values.std() / 20
    alone, grouped = bootstrap(values, seed=0), bootstrap(values, seed=0, groups=np.arange(400) // 4)
    assert alone.high - alone.low == pytest.approx(2 * 1.96 * error, rel=0.15)
    assert grouped.high - grouped.low == pytest.approx(4 * 1.96 * error, rel=0.15)


def test_a_report_is_valid_json_and_a_table(tmp_path):
    rows = [{"name": "a|b", "score": Estimate(0.5, 0.25, float("nan"))}]
    report(tmp_path, "trial", model="m", settings={"seed": 1}, tables={"Scores": rows})
    stored = json.loads((tmp_path / "trial.json").read_text())
    assert stored["tables"]["Scores"][0]["score"] == {"value": 0.5, "low": 0.25, "high": None}
    assert "| a\\|b | 0.500 [0.250, nan] |" in (tmp_path / "trial.md").read_text()
