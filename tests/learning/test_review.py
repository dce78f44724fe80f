import csv

import pytest

from engine.learning.answers import is_right
from engine.learning.dictionary import Meaning
from engine.learning.review import CARDS_A_DAY, answer_card, due_day, export_anki, save_word, todays_cards
from engine.storage.records import Exercise


@pytest.mark.parametrize(
    ("prompt", "key", "right", "wrong"),
    [
        (
            "I _____ go.",
            "did not",
            ["didn't", "didn’t", " DID  NOT.", "I didn't go"],
            ["didnt", "don't", "not", ""],
        ),
        ("I _____ swim.", "can't", ["cannot", "can not"], ["can", "cant"]),
        ("It _____ rain.", "will not", ["won't", "It'll not"], ["wont"]),
        ("She _____ home.", "has gone", ["'s gone", "She’s gone"], ["is gone", "had gone"]),
        ("_____ cold.", "It's", ["it is"], ["its"]),
        ("_____ tail.", "its", ["Its"], ["it's"]),
    ],
)
def test_every_valid_answer_counts(prompt, key, right, wrong):
    exercise = Exercise(kind="gap", prompt=prompt, answers=[key])
    assert [typed for typed in right + wrong if is_right(exercise, typed)] == right


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("a big red ball", ["a big red ball", "Big red ball."], ["a ball", "not a big red ball", ""]),
        ("No, she didn't", ["no she did not"], ["No, she did", "Yes, she did"]),
        ("she", ["She did."], ["he", ""]),
    ],
)
def test_a_teachers_own_question_needs_no_sentence_behind_it(key, right, wrong):
    exercise = Exercise(kind="question", prompt="What is the answer?", answers=[key])
    assert [typed for typed in right + wrong if is_right(exercise, typed)] == right


def word(notebook, text, definition="a thing"):
    return save_word(notebook, Meaning(text, f"Two {text}s.", 4, 5 + len(text), definition))


def test_a_month_away_makes_no_wall_of_cards(notebook, clock):
    for number in range(25):
        answer_card(notebook, word(notebook, f"w{number}"), f"w{number}")
    clock.wait(days=30)
    fresh = word(notebook, "fresh")
    cards = todays_cards(notebook)
    assert len(cards) == CARDS_A_DAY and fresh in cards
    for left in range(CARDS_A_DAY, 0, -1):
        cards = todays_cards(notebook)
        assert len(cards) == left
        answer_card(notebook, cards[0], "wrong")
    assert todays_cards(notebook) == []
    clock.wait(days=1)
    assert len(todays_cards(notebook)) == CARDS_A_DAY


def test_a_wrong_answer_comes_back_sooner_and_saving_again_keeps_the_schedule(notebook):
    assert answer_card(notebook, word(notebook, "cat"), "cats")
    assert not answer_card(notebook, word(notebook, "dog"), "cats")
    assert due_day(word(notebook, "dog")) < due_day(word(notebook, "cat"))
    assert len(notebook.cards.all()) == 2


def test_mistakes_become_cards_in_an_otherwise_mended_sentence(notebook, write):
    write("{yesterday>Yesterday:R:ORTH} I {go>went} to {>the :M:DET}park.", "writing")
    assert {(card.exercise.prompt, card.exercise.answers[0]) for card in notebook.cards.all()} == {
        ("Yesterday I _____ to the park.", "went"),
        ("Yesterday I went _____.", "to the park"),
    }


def test_anki_gets_text_as_text(notebook, tmp_path):
    word(notebook, "cat", '=a <b>"pet"\twith\nfur')
    assert export_anki(notebook, tmp_path / "cards.txt") == 1
    lines = (tmp_path / "cards.txt").read_text(encoding="utf-8").splitlines()
    [[_, front, back, tag]] = csv.reader((line for line in lines if line[0] != "#"), delimiter="\t")
    assert front.startswith("<div>Two _____.</div>") and tag == "word"
    assert back.endswith("<div>=a &lt;b&gt;&quot;pet&quot; with fur</div>")


def test_saving_a_word_with_another_meaning_changes_its_card_but_not_its_schedule(notebook):
    answer_card(notebook, word(notebook, "bat", "a wooden stick"), "bats")
    [before] = notebook.cards.all()
    word(notebook, "bat", "a flying animal")
    [after] = notebook.cards.all()
    assert after.note == "a flying animal" and "flying" in after.exercise.cue
    assert after.schedule and after.schedule == before.schedule
