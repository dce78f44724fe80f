import csv
from collections import Counter
from random import Random

import pytest

from engine.errors import TutorError
from engine.generation.loop import Writer
from engine.grammar.detector import Analysis, Hit, load_detector
from engine.grammar.parser import parse
from engine.levels import Level
from engine.models import loading
from research.grammar_control import density
from research.grammar_control.stories import continue_story, draw_openings
from research.reporting import Cache
from tests.scripted import ScriptedModel

OPENING = "On the first day of the long summer holidays, three"
RICH = "If I had more time, I would visit the friends who have been living there since May."
PLAIN = ["Dogs bark.", "Birds sing.", "Rain falls.", "Time flies."]


def story(method, model, characters):
    writer = Writer(model, load_detector(), random=Random(0))
    return continue_story(writer, method, Level.B1, "in the middle", OPENING, characters)


def test_an_opening_is_fifty_characters_up_to_the_next_space():
    texts = [f"{OPENING} friends left.", f"{OPENING} cats left.", "Too short.", "word " * 20]
    assert sorted(draw_openings(texts, 2, seed=0)) == [OPENING, ("word " * 11).strip()]
    assert draw_openings(texts, 1, seed=0) == draw_openings(texts, 2, seed=0)[:1]
    with pytest.raises(TutorError, match="2 different openings"):
        draw_openings(texts, 3, seed=0)


def test_prompting_uses_the_papers_prompt_and_stops_past_the_length():
    model = ScriptedModel(["friends left.", *PLAIN])
    assert story("prompting", model, 25) == f"{OPENING} friends left. Dogs bark. Birds sing."
    assert model.prompts[0].written == OPENING
    assert [message.text for message in model.prompts[0].messages] == [
        "Continue the writing using as many grammar constructs on CEFR level B1 as possible "
        "(in the middle). Do not talk about the CEFR level."
    ]


def test_a_model_with_no_more_to_say_ends_its_text():
    assert story("prompting", ScriptedModel([""]), 1024) == OPENING


@pytest.mark.parametrize(
    ("method", "first_lines", "second_sentence"),
    [("ranking", 5, RICH), ("steered-dense", 1, RICH), ("steered", 1, PLAIN[0])],
)
def test_only_ranking_and_dense_steering_look_past_a_good_candidate(method, first_lines, second_sentence):
    model = ScriptedModel(["friends left."] * first_lines + [*PLAIN[:3], RICH, PLAIN[3]])
    assert story(method, model, 15) == f"{OPENING} friends left. {second_sentence}"


def test_densities_against_values_worked_by_hand(out):
    class Marked:
        def analyze_many(self, texts):
            spans = [(1, "A1", 0), (1, "A1", 4), (2, "A1", 4), (1, "A1", 16), (3, "B1", 16)]
            hits = [Hit(id, Level(level), start, start + 3, True) for id, level, start in spans]
            for doc in parse(texts):
                yield Analysis(doc.text, doc, list(doc.sents), [*hits, Hit(4, Level.A1, 0, 3, False)])

    [count] = density.count(
        Marked(), [("The dog sleeps. The dog sleeps.", Level.A1)], Cache(out, "test"), "test"
    )
    sizes = Counter({Level.A1: 10, Level.B1: 20})
    tables = density.tables({"ours": [count]}, sizes, [Level.A1], seed=0)
    assert [rows[0]["A1"].value for rows in tables.values()] == [15, 1.5, 50, 3, 6, 0.5]
    assert density.profile({"ours": [count]}, sizes, [Level.A1], seed=0)[0]["B1"].value == 2.5

    longer = density.Count(Level.A1, 1, 24, Counter({Level.A1: 6}), 1)
    gains = density.gains({"base": [count], "longer": [longer]}, "base", [Level.A1], seed=0)
    assert [rows[0]["A1"].value for rows in gains.values()] == [4, 0.5]


def test_the_experiment_writes_scores_and_resumes(experiment, invoke, tmp_path, out, monkeypatch):
    model = ScriptedModel([*PLAIN, RICH, "We have known them for years."])
    monkeypatch.setattr(loading, "load_model", lambda settings: model)
    corpus, published, descriptions = (tmp_path / f"{name}.csv" for name in ("corpus", "published", "levels"))
    corpus.write_text(f'text,label\n"{OPENING} friends left.",B1\n')
    published.write_text(f'label,story,text\nB1,If,"{RICH}"\n')
    descriptions.write_text("level,description\nB1,halfway there\n")
    words = ["control", corpus, "--rescore", published, "--descriptions", descriptions, "--texts", 1]
    assert "no description of A1" in invoke(*words).output

    words += ["--level", "B1", "--characters", 60]
    tables = experiment(*words)
    per_sentence = {
        row["texts"]: row["B1"]["value"] for row in tables["Constructs of the level per sentence"]
    }
    assert list(per_sentence)[1:] == ["published.csv", "prompting", "ranking", "steered", "steered-dense"]
    assert per_sentence["published.csv"] > per_sentence["static corpus"]
    assert "(halfway there)" in model.prompts[0].messages[0].text
    with (out / "texts-ranking.csv").open(newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["label"], row["story"], RICH in row["text"]) == ("B1", OPENING, True)
    written = model.written
    assert experiment(*words) == tables
    assert model.written == written
