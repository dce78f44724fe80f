"""What a learner's text shows about each construct."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, compress

from engine.assessment.results import Correction, Edit
from engine.assessment.sentences import sentences_as_written
from engine.grammar.catalogue import Catalogue
from engine.grammar.detector import Analysis, Detector, Hit
from engine.grammar.entries import Construct
from engine.learning.gaps import VERB_CATEGORIES
from engine.storage.records import Outcome, SentenceEvidence, Use


def is_grammar(edit: Edit) -> bool:
    return not edit.type.endswith(("SPELL", "ORTH", "PUNCT"))


def gather_evidence(
    analysis: Analysis, correction: Correction | None, detector: Detector, tutor_texts: Iterable[str] = ()
) -> list[SentenceEvidence]:
    """Without a correction, every use is unchecked. What was copied from `tutor_texts` is left out."""
    edits = correction.edits if correction else ()
    uses = [_use_as_written(hit, correction) for hit in analysis.hits if hit.reliable]
    if correction and edits:
        attempted = detector.analyze(correction.corrected)
        uses = list(_uses_after_correcting(uses, attempted.hits, edits, detector.catalogue))
    own = _own_characters(analysis.text, tutor_texts)
    uses = [use for use in uses if any(own[use.start : max(use.end, use.start + 1)])]
    mistakes = [edit for edit in edits if any(own[max(edit.start - 1, 0) : edit.end + 1])]
    return [
        sentence
        for start, sentence in by_sentence(analysis, uses, mistakes)
        if any(own[start : start + len(sentence.text)])
    ]


def by_sentence(
    analysis: Analysis, uses: Iterable[Use], mistakes: Iterable[Edit] = ()
) -> Iterator[tuple[int, SentenceEvidence]]:
    """Each sentence with where it starts, and with its share of the uses and mistakes."""
    texts = [analysis.text[span.start_char : span.end_char] for span in analysis.sentences]
    starts = [
        span.end_char - len(text.lstrip()) for span, text in zip(analysis.sentences, texts, strict=True)
    ]
    shares: list[tuple[str, list[Use], list[Edit]]] = [(text.strip(), [], []) for text in texts]

    def place(start: int, end: int) -> tuple[int, int, int]:
        position = max(bisect_right(starts, start) - 1, 0)
        start, end = (min(max(at - starts[position], 0), len(shares[position][0])) for at in (start, end))
        return position, start, end

    for use in uses:
        position, start, end = place(use.start, use.end)
        shares[position][1].append(use._replace(start=start, end=end))
    for edit in mistakes:
        position, start, end = place(edit.start, edit.end)
        shares[position][2].append(replace(edit, start=start, end=end))
    return zip(starts, (SentenceEvidence.of(*share) for share in shares), strict=True)


def _use_as_written(hit: Hit, correction: Correction | None) -> Use:
    is_checked = correction is not None and not correction.is_doubtful(hit.start, hit.end)
    return Use(hit.id, Outcome.CORRECT if is_checked else Outcome.UNCHECKED, hit.start, hit.end)


def _uses_after_correcting(
    written: list[Use], meant: list[Hit], edits: tuple[Edit, ...], catalogue: Catalogue
) -> Iterator[Use]:
    """The corrected text says what was tried: "Yesterday I go" is a failed past simple."""
    moved, shift = [], 0
    for edit in edits:
        moved.append((edit.start + shift, edit.start + shift + len(edit.replacement), edit))
        shift += len(edit.replacement) - (edit.end - edit.start)
    by_construct: dict[int, list[Use]] = {}
    for use in written:
        by_construct.setdefault(use.construct, []).append(use)
    for hit in (hit for hit in meant if hit.reliable):
        start, end = _written_offset(hit.start, moved, False), _written_offset(hit.end, moved, True)
        touching = [edit for first, last, edit in moved if _touches(hit, first, last)]
        same = next(
            (use for use in by_construct.get(hit.id, ()) if use.start < end and start < use.end), None
        )
        faults = [edit for edit in touching if is_grammar(edit)]
        # A wrong article inside a sound conditional is no failed conditional.
        if any(same is None or _concerns(edit, catalogue[hit.id]) for edit in faults):
            yield Use(hit.id, Outcome.ERROR, start, end)
        elif touching:
            yield Use(hit.id, Outcome.UNCHECKED, start, end)
        elif same:
            yield same


def _touches(hit: Hit, start: int, end: int) -> bool:
    """A deletion leaves no span, so it counts at the hit's edges too."""
    return hit.start <= start <= hit.end if start == end else start < hit.end and hit.start < end


def _concerns(edit: Edit, construct: Construct) -> bool:
    is_verb_form = ":VERB:" in edit.type and construct.category.lower() in VERB_CATEGORIES
    return is_verb_form or edit.topic in construct.topics


def _written_offset(offset: int, moved: list[tuple[int, int, Edit]], is_end: bool) -> int:
    """From the corrected text back to the learner's. Inside an edit, the offset takes in all of it."""
    shift = 0
    for start, end, edit in moved:
        if offset < start or (offset == start and (start < end or not is_end)):
            break
        if offset < end:
            return edit.end if is_end else edit.start
        shift = edit.end - end
    return offset + shift


def _own_characters(text: str, tutor_texts: Iterable[str]) -> bytearray:
    """Marks the characters of the words that show what the learner can do."""
    # Its word lists bring in spaCy, which the grid and the first screens must not wait for.
    from engine.assessment.own_words import own_words

    sentences = sentences_as_written(text)
    own = bytearray(len(text))
    for word in compress(chain.from_iterable(sentences), own_words(sentences, tutor_texts)):
        own[word.start : word.end] = b"\1" * (word.end - word.start)
    return own
