"""`detection` and `practice` from end to end. Construct 1 joins two adjectives with "and"."""

import json
from itertools import count

from click.testing import CliRunner

from research.cli import main
from research.egp import is_held_out


def held_out(frame):
    return next(text for number in count(2) if is_held_out(text := frame.format(number)))


def test_only_held_out_labels_count_and_polke_is_scored_on_its_own_rows(
    experiment, workbook, json_lines, out
):
    found, missed = held_out("Room {} is big and old."), held_out("Room {} is big.")
    seen = next(text for number in count() if not is_held_out(text := f"Room {number} is big."))
    labelled = json_lines(
        [
            {"construct": 1, "text": found, "label": True, "polke": False},
            {"construct": 1, "text": missed, "label": True, "polke": None},
            {"construct": 1, "text": seen, "label": True},
        ]
    )
    (graded := out.with_name("graded.csv")).write_text(f"text,label\n{found},A1\n")
    tables = experiment("detection", "--egp", workbook, "--labelled", labelled, "--graded", graded)
    scores = [(row["n"], row["recall"]["value"]) for row in tables["Human-labelled sentences"]]
    assert scores == [(2, 0.5), (1, 1), (1, 0)]
    unlabelled = map(json.loads, (out / "unlabelled-hits.jsonl").read_text().splitlines())
    assert any(hit["construct"] == 1 and "big and old" in hit["marked"] for hit in unlabelled)


def test_a_bad_label_is_explained(invoke, workbook, json_lines):
    result = invoke(
        "detection", "--egp", workbook, "--labelled", json_lines([{"construct": 1, "text": "Hi."}])
    )
    assert "line 1: the field 'label' is missing" in result.stderr


def test_practice_prints_as_many_exercises_as_asked(tmp_path):
    text = (
        "Yesterday my sister walked to the park. She has lived in this town for ten years. We are going to "
        "visit her. I have never seen her house. You should come with us. They were waiting for the bus. "
        "He can play the piano. It is bigger than my house. She doesn't like cold weather."
    )
    (tmp_path / "texts.csv").write_text("label;text\n" + f"A2;{text}\n" * 4)
    result = CliRunner().invoke(main, ["practice", str(tmp_path / "texts.csv"), "exercises", "--size", "2"])
    gap, order = result.stdout.splitlines()
    assert gap.startswith("1. ") and "___" in gap
    assert order.startswith("2. ") and " / " in order
