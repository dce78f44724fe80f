"""What the profile editor offers: topics with their constructs, and how far each can be trusted."""

from engine.grammar.catalogue import Catalogue, Target
from engine.grammar.entries import Construct, Marked, Reliability, Topic
from engine.levels import Level

OPENED_TOPICS, LOOSE_CONSTRUCTS, EXAMPLES = 2, 40, 3


def offers(catalogue: Catalogue, words: str) -> list[tuple[Target, bool]]:
    """Each target with whether it stands beneath a topic. The best topic comes first, with its constructs."""
    found = catalogue.search(words)
    topics = [item.name for item in found if isinstance(item, Topic)]
    offered: dict[Target, bool] = {}
    for position, topic in enumerate(topics):
        offered[topic] = False
        for member in catalogue.members(topic) if position < OPENED_TOPICS else ():
            offered.setdefault(member.id, True)
    for construct in [item for item in found if isinstance(item, Construct)][:LOOSE_CONSTRUCTS]:
        offered.setdefault(construct.id, False)
    return list(offered.items())


def is_detected(catalogue: Catalogue, target: Target) -> bool:
    return any(construct.reliable for construct in catalogue.members(target))


def examples(catalogue: Catalogue, target: Target, level: Level) -> list[Marked]:
    """A construct's own, or one from each of a topic's constructs, those that are chiefly about it first."""
    members = catalogue.members(target, level) or catalogue.members(target)
    members.sort(key=lambda member: member.topics[0] != target)
    in_turn = zip(*(member.examples for member in members), strict=False)
    return [example for turn in in_turn for example in turn][:EXAMPLES]


def reliability(catalogue: Catalogue, target: Target, level: Level) -> str:
    """In words. For a topic, the counts of the constructs that it stands for at this level are added up."""
    if not is_detected(catalogue, target):
        first = catalogue.members(target)[0]
        return f"Cannot be detected reliably. {first.unreliable or f'In tests, {first.reliability}.'}"
    members = catalogue.members(target, level)
    total = Reliability(
        **{
            count: sum(getattr(member.reliability, count) for member in members)
            for count in Reliability.model_fields
        }
    )
    precision = f"Right {total.right} times in {total.judged}." if total.judged else ""
    recall = f"Found {total.found} of {total.examples} test examples." if total.examples else ""
    return f"{precision} {recall}".strip() or "Found in its examples here. Not measured on other texts."
