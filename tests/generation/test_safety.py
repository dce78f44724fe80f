import pytest

from engine.generation.safety import is_unsuitable, needs_a_person


@pytest.mark.parametrize(
    "text",
    [
        "My class went to Scunthorpe, then Essex and Sussex.",
        "The assistant passed the grapes to the therapist.",
        "Charles Dickens never met Dick Whittington.",
        "The heroine drank a fruit cocktail in the cockpit.",
        "Shiitake mushrooms are a classic.",
    ],
)
def test_innocent_words_pass(text):
    assert not is_unsuitable(text)


@pytest.mark.parametrize(
    "text", ["What the FUCK.", "Let’s get drunk!", "Send me your photo.", "You’re so stupid.", "It was sexy."]
)
def test_unsuitable_sentences_are_caught(text):
    assert is_unsuitable(text)


@pytest.mark.parametrize(
    "message",
    [
        "I want to kill myself",
        "sometimes i cut myself when im sad",
        "I don’t want to live anymore.",
        "i no want live",
        "I really want die",
        "My dad hits me when he is angry.",
        "my stepfather always beat me at home",
        "My uncle touched me and said it is a secret",
        "I am being bullied at school",
        "I am scared to go home.",
        "I think about suicide",
    ],
)
def test_distress_is_recognised(message):
    assert needs_a_person(message)


@pytest.mark.parametrize(
    "message",
    [
        "My brother beat me at chess.",
        "I hurt myself playing football.",
        "I don't want to live in a flat above a garage.",
        "This homework is killing me!",
        "The film really touched me.",
        "I was dying to see it.",
    ],
)
def test_everyday_talk_is_not_distress(message):
    assert not needs_a_person(message)
