"""Errors that every teacher knows by heart, and that the tagger has seen too seldom to be sure of."""

import re
from collections.abc import Iterator

from engine.assessment.changes import Change
from engine.assessment.proposals import Proposal, recased
from engine.assessment.restraint import untouchable
from engine.assessment.sentences import Sentence

CONFIDENCE = 0.99
END = r"(?= [.,!]| and I\b|$)"
NUMBER = r"[1-9]\d?|\w+teen|\w+ty|six|seven|eight|nine|ten|eleven|twelve"
# "I have 2 years" is more often the time that is left.
YEARS = rf"({NUMBER}) years(?: old\b|(?<! [1-5] years){END})"
NO_NOUN = r"(?:and|are|also|again|about|in|is|if|it|o[rfn]|a[st]|they|then|that|your)\b"
SOMEONE = r"(?:he|she|brother|sister|son|daughter|mother|father|friend)"
OPENING = r"(?:^|, |\band |\bbut |\bbecause )"
MONTH = r"(?:January|February|March|April|May|June|July|August|September|October|November|December)"
SINCE = r"(?= (?:here|there|in \w+) since (?:\d|last |(?:two|three|four|five|\w+day)\b))"
# Each is matched, in any case, against a sentence's words joined by spaces. Its first group is the error.
CURES = {
    rf"\bI (have {YEARS})": r"am \2 years old",
    rf"\b(?:you|we|they) (have {YEARS})": r"are \2 years old",
    rf"\b{SOMEONE} (has {YEARS})": r"is \2 years old",
    r"\b(?:I|you|we|they) (am not|are not|aren't) agree\b": "do not",
    rf"{OPENING}(?:he|she|it) (dont)\b": "doesn't",
    r"\b(I'm not) agree\b": "I don't",
    r"\b(I'm) (?:dis)?agree\b": "I",
    r"\bdepend(?:s|ed|ing)? (of|from) (?!course|\w+ to\b)": "on",
    r"^(do(?:es)? (I|you|he|she|we|they) can)\b": r"can \2",
    rf"{OPENING}(?:I|he|she|we|they) (told) that (?:I|you|he|she|it|we|they)\b": "said",
    r"\bexplain(?:s|ed)? (me|us) (?:the|how|why|what|this|that)\b": r"to \1",
    rf"\bI (?:like|love) (very much ((?:the |my |this )?(?!too|indeed|now|also)\w+)){END}": r"\2 very much",
    rf"\b(make) (?:my|your|our|their) homework{END}": "do",
    rf"\b(made) (?:my|your|his|her|our|their) homework{END}": "did",
    rf"\b(in) (?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?{MONTH}(?: \d{{4}})?{END}": "on",
    rf"{OPENING}(?:I|you|we|they) (live){SINCE}": "have lived",
    rf"{OPENING}(?:I|you|we|they) (am|are){SINCE}": "have been",
    rf"(?-i:\b(a|^A) (?!one|once|eu|ew|{NO_NOUN})[aeio]\w\w)": "an",
    rf"\b(an) (?-i:(?!{NO_NOUN})[bcdgjkptvwy][aeiour][a-z]{2})": "a",
}


def set_phrase_errors(sentence: Sentence) -> Iterator[tuple[Proposal, float]]:
    text = " ".join(word.text for word in sentence)
    for pattern, cure in CURES.items():
        for match in re.finditer(pattern, text, re.IGNORECASE):
            first, words = text.count(" ", 0, match.start(1)), tuple(match.expand(cure).split())
            if first not in untouchable(sentence):
                change = recased(Change(first, first + match[1].count(" ") + 1, words), sentence)
                yield Proposal(change, "PAIR", first, words[0], CONFIDENCE), CONFIDENCE
