"""What the corrector leaves alone, however sure its models are, because it is not wrong."""

import re
from itertools import accumulate, groupby, pairwise

from engine.assessment import lexicon
from engine.assessment.changes import Change
from engine.assessment.sentences import Sentence

NOT_PROSE = re.compile(
    r"[@#_/\\<>{}=*|]|www\.|\.(com|org|net|edu|gov|co|txt|pdf)\b|[^\x00-\x7f–—…]|^[:;]-?[()DP]"
)
# Commas that a careful editor would insist on. Most others are taste.
NEEDS_COMMA = lexicon.words(
    "however moreover furthermore nevertheless therefore firstly secondly thirdly finally lastly "
    "unfortunately fortunately luckily besides consequently example instance addition conclusion hand all "
    "up fact opinion"
)
COMMA_OPTIONAL_BEFORE = lexicon.words("and or but so too because")
NOT_PAST = lexicon.words("since every usually now nowadays tomorrow")
HELPERS = lexicon.words("have has had haven't hasn't i've we've am is are was were be been")
EQUALLY_RIGHT = [
    lexicon.words(group)
    for group in ("that which", "that who", "who whom", "will shall", "till until", "may might", "can cannot")
]


def untouchable(sentence: Sentence) -> set[int]:
    """Addresses, symbols, numbers and chat words, or a whole sentence in capitals or another language."""
    letters = [word.text for word in sentence if word.text[0].isalpha()]
    if len(letters) >= 3 and sum(map(lexicon.is_everyday, letters)) <= len(letters) / 2:
        return set(range(len(sentence)))
    if len(letters) >= 3 and all(map(str.isupper, letters)):
        return set(range(len(sentence)))
    fixed = {index for index, word in enumerate(sentence) if word.text.lower() in lexicon.INFORMAL}
    fixed |= {index for index, word in enumerate(sentence) if re.search(r"\d", word.text)}
    chunks = [0, *accumulate(word.start > before.end for before, word in pairwise(sentence))]
    for _, run in groupby(range(len(sentence)), key=chunks.__getitem__):
        indices = list(run)
        if NOT_PROSE.search("".join(sentence[index].text for index in indices)):
            fixed.update(indices)
    return fixed


def is_matter_of_style(change: Change, sentence: Sentence) -> bool:
    old, new = " ".join(change.old(sentence)).lower(), " ".join(change.words).lower()
    before = [word.text.lower() for word in sentence[: change.first]]
    after = [word.text.lower() for word in sentence[change.last :]]
    following = after[0] if after else ""
    if lexicon.are_variants(old, new) or {old, new} in EQUALLY_RIGHT or (old, new) == ("can not", "cannot"):
        return True
    if "-" in (old, new) or any(mark in old + new for mark in '"()') or "'" in (old, new):
        return True
    if {old, new} <= {"at", "on"} and {"weekend", "weekends"} & set(after[:2]):
        return True
    if (old, new) == ("", "the") and following in ("hospital", "university"):
        return True
    # Whether "had gone" should be "has gone" depends on the sentences before it.
    if old == "had" and new in ("have", "has"):
        return True
    # These words call for a present tense, so the past would cure the wrong thing.
    if NOT_PAST & {*before, *after} and new in lexicon.inflect(old, "VBD") and not HELPERS & set(before[-2:]):
        return True
    if (old, new) == ("", ","):
        short_opening = len(before) <= 4 and before[-1] not in NEEDS_COMMA
        return short_opening or following in COMMA_OPTIONAL_BEFORE
    if (old, new) == (",", ""):
        return following in COMMA_OPTIONAL_BEFORE
    # A heading, a greeting or a name needs no full stop.
    return (old, new) == ("", ".") and len(sentence) < 6
