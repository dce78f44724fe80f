import csv
import json
from random import Random

import openpyxl
import pytest

from engine.errors import TutorError
from research.egp import COLUMNS, read_statements
from research.graded import read_graded_texts
from research.grammar_control.examples import Examples, borrowed, read_examples, write_examples
from research.grammar_control.replies import parse_examples, parse_minimal_pairs


def test_the_workbook_gives_statements_with_their_types(workbook):
    first, second, third = read_statements(workbook)
    assert (first.id, first.level, first.lexical_range, first.rule) == (1, "A1", 1, "Joins {two} adjectives.")
    assert (second.lexical_range, second.rule) == (None, "USE: CONTRAST")
    assert second.examples == ("Old but good.", "Sad but true.")
    assert [first.type, second.type, third.type] == ["FORM", "USE", "FORM/USE"]


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8"), (";", "utf-8-sig"), ("\t", "utf-16")])
def test_the_workbook_saved_as_text_reads_the_same(workbook, tmp_path, separator, encoding):
    rows = [["My copy"], [], *openpyxl.load_workbook(workbook).active.values, [""] * 8]
    with (tmp_path / "copy.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    assert read_statements(tmp_path / "copy.csv") == read_statements(workbook)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xlsx", "not a zip", "not an Excel workbook"),
        ("a.csv", "name,level\nAnna,A1", "with the columns #, SuperCategory"),
        ("a.csv", ",".join(COLUMNS), "no rows"),
        ("a.csv", ",".join(COLUMNS) + "\n1,a,b,D1,,g,c,e", "row 2: 'D1' is not"),
        ("a.csv", ",".join(COLUMNS) + "\n1,a,b,A1,4,g,c,e", "row 2: the lexical range"),
        ("a.csv", ",".join(COLUMNS) + "\n1,a,b,A1,,g,c,e" * 2, "row 3: “1” under #"),
    ],
)
def test_a_wrong_file_is_explained(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(TutorError, match=message):
        read_statements(tmp_path / name)


def test_a_graded_corpus_may_be_longer_than_a_document(tmp_path):
    (tmp_path / "texts.csv").write_text("text,label\n" + '"One line.\nAnother line.",B1\n' * 12_000)
    assert read_graded_texts(tmp_path / "texts.csv") == [("One line.\nAnother line.", "B1")] * 12_000


def test_graded_texts_from_a_spreadsheet_keep_their_spaces(tmp_path):
    (tmp_path / "texts.csv").write_text('Label;Text\r\nb1;"Hi, you.\r\nBye. "\r\n;\r\n', newline="")
    assert read_graded_texts(tmp_path / "texts.csv") == [("Hi, you.\nBye. ", "B1")]


def test_examples_are_written_by_column_and_read_back(workbook, tmp_path):
    examples = {1: Examples(["Café."], ["No."]), 2: Examples(["Yes."], []), 60: Examples()}
    write_examples(tmp_path / "all.json", read_statements(workbook), examples)
    table = json.loads((tmp_path / "all.json").read_text())
    assert list(table) == [*COLUMNS, "type", "augmented_examples", "augmented_negative_examples"]
    assert table["#"] == {"0": 1, "1": 2, "59": 60}
    assert table["Example"]["0"] == "It is hot and dry. (A1; 2001)"
    assert read_examples(tmp_path / "all.json") == examples


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", "[1]", "like EGP_examples.json"),
        ("a.jsonl", '{"construct": 1, "text": "Hi.", "label": "false"}', "line 1 .* true or false"),
        ("a.jsonl", '{"construct": 1.5, "text": "Hi.", "label": true}', "1.5 should be a construct's number"),
        ("a.jsonl", '[\n{"construct": 1}\n]', "line 1 is not JSON"),
        ("a.jsonl", "", "holds no examples"),
    ],
)
def test_wrong_examples_are_explained(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(TutorError, match=message):
        read_examples(tmp_path / name)


def test_examples_saved_by_other_programs_read_the_same(tmp_path):
    rows = [
        {"construct": 12.0, "text": "Yes.", "label": 1},
        {"construct": "12", "text": " No.", "label": False},
    ]
    (tmp_path / "a.jsonl").write_text("\r".join(map(json.dumps, rows)), newline="")
    assert read_examples(tmp_path / "a.jsonl") == {12: Examples(["Yes."], ["No."])}


def test_a_sentence_is_kept_once_and_is_never_its_own_negative():
    examples = Examples(["It's red.", "it’s  red", "Go!"], ["It's red.", "Go?", "Go?"])
    assert examples.distinct() == Examples(["It's red.", "Go!"], ["Go?"])
    others = {1: examples, 2: Examples(["Go!", "Stop."]), 3: Examples(["Stop.", "Wait."], ["Never."])}
    assert sorted(borrowed(others, 1, 9, Random(0))) == ["Stop.", "Wait."]


@pytest.mark.parametrize(
    ("reply", "sentences"),
    [
        (
            "Of course! Two more:\n\n1. A cat sat. \n2) Is it 3.5?\n\nEnjoy them!",
            ["A cat sat.", "Is it 3.5?"],
        ),
        ("Questions:\n1. Why?\n\n2. Statements:\n   - So.\n   - Yes.", ["Why?", "So.", "Yes."]),
        ("Only a few:\n- One came.\n* **Two** came.", ["One came.", "Two came."]),
        ('1. [at a shop] "Is it ready?" (a polite question)', ["Is it ready?"]),
        ("1. Tom (my son) has one rule: be kind.", ["Tom (my son) has one rule: be kind."]),
        ("Sorry, that is too many. Shall we do 5 instead?", []),
        ("<think>\n1. Use the rule.\n</think>\n1. I *had run* 2 * 3 miles.", ["I had run 2 * 3 miles."]),
        ("<think>\n1. Use the rule.", []),
        ("", []),
    ],
)
def test_examples_are_found_in_a_reply(reply, sentences):
    assert parse_examples(reply) == sentences


@pytest.mark.parametrize(
    "reply",
    [
        "Here you are:\n1. I ran.\n2. We sang.\nAnything else?",
        "1. I had run.\n   Minimal pair: I ran.\n\n2. We had sung.\nMinimal Pair: We sang.",
        "1. I had run.\n   - I ran.\n2. We had sung.\n   - We sang.",
        "1. Original: I had run.\n   Minimal pair: I ran.\n2. Negative: We sang.\n   Original: We had sung.",
        "Original: I had run.\nMinimal pair: I ran.\n\nOriginal: We had sung.\nMinimal pair: We sang.",
        "1. I ran. (Original: I had run.)\n2. We had sung. -> We sang.",
        '1. I had run. / I ran.\n2. "We had sung." vs. "We sang."',
        "1. I had run. (original)\n2. I ran.\n3. We had sung. (Original)\n4. We sang.",
        "1. **Original:** I had run.\n   - **Rewritten:** I ran.\n2. Minimal pair: We sang.",
    ],
)
def test_only_the_rewritten_half_of_a_pair_is_a_negative(reply):
    assert parse_minimal_pairs(reply) == ["I ran.", "We sang."]


def test_raw_replies_become_examples_and_refusals_are_counted(experiment, json_lines, out):
    replies = [("positive", "1. A.\n2. B."), ("positive", "I can't."), ("negative", "1. A.\n  - C.")]
    file = json_lines({"construct": 1, "kind": kind, "response": text} for kind, text in replies)
    rows = experiment("responses", file)["Replies"]
    assert [(row["replies"], row["refused or empty"], row["sentences"]) for row in rows] == [
        (2, 1, 2),
        (1, 0, 1),
    ]
    assert read_examples(out / "parsed-examples.jsonl") == {1: Examples(["A.", "B."], ["C."])}


def test_repeated_and_unfinished_sentences_are_no_examples(experiment, json_lines, out):
    replies = [("positive", "1. A.\n2. A.\n3. Unfini", True), ("negative", "1. A.\n2. C.", False)]
    file = json_lines(
        {"construct": 1, "kind": kind, "response": text, "cut": cut} for kind, text, cut in replies
    )
    rows = experiment("responses", file)["Replies"]
    assert [(row["sentences"], row["distinct"]) for row in rows] == [(2, 1), (2, 1)]
    assert read_examples(out / "parsed-examples.jsonl") == {1: Examples(["A."], ["C."])}
