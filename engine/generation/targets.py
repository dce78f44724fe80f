"""From a plan's targets to the starts of sentences that lead to them."""

import re
from collections.abc import Sequence
from random import Random

from more_itertools import interleave_longest

from engine.generation.openers import Opener, read_openers
from engine.generation.plan import Plan
from engine.grammar.catalogue import Catalogue, Target

_NEGATIVE = re.compile(r"n't\b|\bnot\b|\bcannot\b")


def openers_for(targets: Sequence[Target], plan: Plan, catalogue: Catalogue, random: Random) -> list[Opener]:
    """Openers for all the targets, taking turns so that a short list covers each of them."""
    each = []
    for target in targets:
        openers = [
            opener
            for construct in plan.practised(target, catalogue)
            for written in construct.openers
            for opener in read_openers(written)
        ]
        if isinstance(target, str) and not target.startswith("negati"):
            # Made to start with "I didn't", the model denies what it has just said.
            openers = [opener for opener in openers if not _NEGATIVE.search(opener.text)] or openers
        each.append(random.sample(openers, len(openers)))
    return list(dict.fromkeys(interleave_longest(*each)))


def targets_of_level(plan: Plan, catalogue: Catalogue) -> list[Target]:
    """For a plan that names none."""
    avoided = plan.avoided_ids(catalogue)
    level = min(plan.level, plan.highest_grammar)
    return [c.id for c in catalogue if c.level == level and c.reliable and c.id not in avoided]


def invitations(plan: Plan, catalogue: Catalogue) -> list[str]:
    """Starts of questions whose answers tend to use a target."""
    topics = [target if isinstance(target, str) else catalogue[target].topics[0] for target in plan.targets]
    return list(dict.fromkeys(interleave_longest(*(catalogue.topics[topic].invitations for topic in topics))))
