import json
import math
import shutil
from collections import Counter
from itertools import combinations

import numpy as np
import openpyxl
import pytest

from research.grammar_control.diversity import mean_cosine, read_reference
from research.grammar_control.examples import Examples
from research.grammar_control.minimality import AUTHORS, STANDARD, authors_bleu, closeness, standard_bleu

FIGURE_2 = "Figure 2: examples that are as intended"


def shares(table):
    return {(row["generator"], row["examples"]): (row["n"], row["correct"]) for row in table}


def test_only_the_papers_rows_are_scored_unless_all_are_asked_for(experiment, json_lines):
    verdicts = [(True, True, True), (True, False, True), (False, False, True), (False, True, False)]
    file = json_lines(
        {"construct": 1, "generator": "small", "intended": intended, "label": label, "in_paper": in_paper}
        for intended, label, in_paper in verdicts
    )
    assert shares(experiment("ratings", file)[FIGURE_2]) == {
        ("small", "all"): (3, "66.7%"),
        ("small", "positive"): (2, "50.0%"),
        ("small", "negative"): (1, "100.0%"),
    }
    assert shares(experiment("ratings", file, "--all")[FIGURE_2])["small", "all"] == (4, "50.0%")


@pytest.fixture
def sheet(invoke, examples_file, workbook, tmp_path, out):
    other = shutil.copy(examples_file, tmp_path / "other.jsonl")
    assert invoke("rating-sheet", examples_file, other, "--egp", workbook, "--sentences", 4).exit_code == 0
    return out / "rating-sheet.xlsx"


def fill_in(sheet, answer):
    """A rater who also sorts the rows."""
    header, *rows = openpyxl.load_workbook(sheet).active.values
    book = openpyxl.Workbook()
    for row in [header, *sorted(((*row[:5], answer(row[4])) for row in rows), key=lambda row: row[4])]:
        book.active.append(row)
    book.save(sheet)


def test_the_sheet_is_balanced_and_gives_nothing_away(sheet):
    key = [json.loads(line) for line in sheet.with_name("rating-key.jsonl").read_text().splitlines()]
    cells = Counter((row["construct"], row["generator"], row["intended"]) for row in key)
    assert (len(cells), set(cells.values())) == (12, {4})
    assert [row["intended"] for row in key[:16]] != ([True] * 4 + [False] * 4) * 2
    [page] = openpyxl.load_workbook(sheet)
    header, *rows = page.values
    assert header == ("item", "level", "guideword", "rule", "sentence", "uses the rule (yes or no)")
    assert [(row[0], row[4], row[5]) for row in rows] == [(n, r["text"], None) for n, r in enumerate(key, 1)]


def test_constructs_are_drawn_from_every_level_and_type(invoke, examples_file, workbook, out):
    book = openpyxl.load_workbook(workbook)
    book.active["F3"] = "FORM/USE: CONTRAST"
    book.save(workbook)
    invoke("rating-sheet", examples_file, "--egp", workbook, "--constructs", 1)
    drawn = {json.loads(line)["construct"] for line in (out / "rating-key.jsonl").read_text().splitlines()}
    assert drawn in ({1, 2}, {1, 60})


def test_a_filled_in_sheet_is_scored_without_its_blanks(sheet, experiment):
    fill_in(sheet, lambda text: None if "best" in text else "Yes" if " and " in text else "n")
    scores = shares(experiment("ratings", sheet)[FIGURE_2])
    assert scores["other.jsonl", "positive"] == (8, "50.0%")
    assert scores["other.jsonl", "negative"] == (12, "100.0%")


def test_mistakes_with_a_sheet_are_explained_and_lose_nothing(sheet, invoke, examples_file, workbook):
    assert "no ratings yet" in invoke("ratings", sheet).output
    fill_in(sheet, lambda text: "maybe")
    assert "row 2: the answer “maybe”" in invoke("ratings", sheet).output
    rated = sheet.read_bytes()
    assert "already has a rating sheet" in invoke("rating-sheet", examples_file, "--egp", workbook).output
    assert sheet.read_bytes() == rated
    key = sheet.with_name("rating-key.jsonl")
    key.write_text(key.read_text().replace(" is ", " was "))
    assert "is not the one in" in invoke("ratings", sheet).output


def test_a_sentence_is_never_a_formula(invoke, json_lines, workbook, out):
    invoke("rating-sheet", json_lines([{"construct": 1, "text": "=1+1", "label": True}]), "--egp", workbook)
    cell = openpyxl.load_workbook(out / "rating-sheet.xlsx").active["E2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_rouge_and_bleu_against_values_worked_by_hand():
    positives = ["Birds fly.", "They had hoped to win the match."]
    rouge, score = closeness(Examples(positives, ["They hoped to win the match."]), STANDARD)
    assert rouge == pytest.approx(2 * 6 / (6 + 7))
    assert score == pytest.approx((6 / 6 * 4 / 5 * 3 / 4 * 2 / 3) ** 0.25 * math.exp(1 - 7 / 6))
    assert closeness(Examples(["the cat"], ["the the the"]), STANDARD) == (pytest.approx(2 * 1 / 5), 0)
    assert standard_bleu("a a a a a a", "a a a a") == pytest.approx((4 / 6 * 3 / 5 * 2 / 4 * 1 / 3) ** 0.25)


def test_the_authors_measures_against_values_worked_by_hand():
    """The `rouge` package and NLTK give the same."""
    pair = Examples(["Well, the dog hasn't seen the cat."], ["well the dog didn't see the cat."])
    rouge, score = closeness(pair, AUTHORS)
    assert rouge == pytest.approx(2 * 3 / (6 + 6))
    assert score == pytest.approx(6 / 9 * 3 / 8 * 1 / 7 * math.exp(1 - 10 / 9))
    assert authors_bleu("b a", "a b") == pytest.approx(2 / 2 * 0.1 * 0.1)
    assert authors_bleu("a", "b") == 0


def test_table_1_is_a_mean_over_constructs_without_repeats(experiment, json_lines):
    positives = [(1, "a b c d"), (2, "a b")]
    negatives = [(1, "d c b a"), (1, "d c b a"), (1, "b a d c"), (2, "a c"), (2, "a b")]
    rows = [(*row, True) for row in positives] + [(*row, False) for row in negatives]
    file = json_lines({"construct": id, "text": text, "label": label} for id, text, label in rows)
    [authors], [standard] = experiment("minimality", file).values()
    assert (authors["negatives"], authors["ROUGE-1"]["value"], standard["BLEU"]["value"]) == (3, 0.75, 0)
    assert authors["BLEU"]["value"] == pytest.approx((0.1 / 3 * 0.1 / 2 + 1 / 2 * 0.1 * 0.1) / 2)


def test_the_mean_cosine_leaves_out_each_vector_with_itself():
    assert mean_cosine(np.array([[2.0, 0], [0, 5], [3, 3]])) == pytest.approx((0 + 2 * 0.5**0.5) / 3)


def test_the_brown_corpus_loses_its_tags(tmp_path):
    (tmp_path / "ca01").write_text("\n\tHalf/abn is/bez 1/2/cd ./.\n\nNo/rb ./.\n")
    (tmp_path / "README").write_text("Not a part of it.")
    assert read_reference(tmp_path) == ["Half is 1/2 .", "No ."]


@pytest.mark.parametrize("first_token", [False, True])
def test_table_2_agrees_with_embedding_one_sentence_at_a_time(
    experiment, examples_file, tiny_bert, tmp_path, first_token
):
    import torch
    import transformers

    folder = shutil.copytree(tiny_bert, tmp_path / "embedder")
    (folder / "1_Pooling").mkdir()
    (folder / "1_Pooling/config.json").write_text(json.dumps({"pooling_mode_cls_token": first_token}))
    real = ["My dog.", "The best film of all is old.", "Her town is nice."]
    (tmp_path / "real.txt").write_text("\n".join(real))
    tables = experiment("diversity", examples_file, "--reference", tmp_path / "real.txt", "--model", folder)
    similarity = {row["sentences"]: row["similarity"]["value"] for row in next(iter(tables.values()))}

    tokenizer, bert = (
        transformers.AutoTokenizer.from_pretrained(folder),
        transformers.BertModel.from_pretrained(folder),
    )
    states = [bert(**tokenizer(text, return_tensors="pt")).last_hidden_state[0] for text in real]
    vectors = [state[0] if first_token else state.mean(0) for state in states]
    expected = np.mean([torch.cosine_similarity(a, b, 0).item() for a, b in combinations(vectors, 2)])
    assert similarity["reference"] == pytest.approx(expected, abs=1e-6)
    assert similarity["negatives with random others"] < similarity["negative examples"]
