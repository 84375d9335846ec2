"""Which entity of each domain the dialogue is about by now."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from track1.formats.knowledge import Entity
from track1.formats.logs import Dialogue, Turn
from track1.knowledge.mentions import MAX_CHARS, MAX_TURNS, Mention, MentionFinder
from track1.knowledge.words import words

MAX_CHANGE = 0.985  # a sure mention still leaves this much doubt that the subject changed
LAST_TURN_CHANGE = 0.999
RECALL = 3.0  # how much an entity's standing helps it to claim a short form that others share
BRANCH = 2.0  # likewise, that the dialogue names its branch somewhere


def turn_mentions(turn: Turn, finder: MentionFinder, readings: int) -> list[Mention]:
    """Each entity's best mention in any reading of the turn. Later readings count for less."""
    best: dict[Entity, Mention] = {}
    for place, reading in enumerate(turn.readings(readings)):
        for found in finder.find(reading):
            mention = Mention(found.entity, found.start, found.end, found.logit - bool(place))
            if found.entity not in best or mention.logit > best[found.entity].logit:
                best[found.entity] = mention
    return sorted(best.values(), key=lambda mention: mention.start)


def track_entities(dialogue: Dialogue, finder: MentionFinder, readings: int) -> dict[Entity, float]:
    """The probability of each mentioned entity, given its domain. What a domain lacks to one is for unnamed entities.

    Each domain has its own belief, so talk of another domain does not disturb it.
    """
    beliefs: dict[str, dict[Entity, float]] = defaultdict(dict)
    turns = dialogue[-MAX_TURNS:]
    said = cache(lambda: {*words(turn.text[-MAX_CHARS:]) for turn in turns})

    def branch_fit(entity: Entity) -> float:
        branch = finder.branch_words(entity)
        return len(branch & said()) / len(branch) if branch else 0.0

    for place, turn in enumerate(turns, 1):
        by_domain = defaultdict(list)
        for mention in turn_mentions(turn, finder, readings):
            by_domain[mention.entity.domain].append(mention)
        for domain, mentions in by_domain.items():
            _update(beliefs[domain], mentions, branch_fit, LAST_TURN_CHANGE if place == len(turns) else MAX_CHANGE)
    return {entity: share for belief in beliefs.values() for entity, share in belief.items()}


def _update(
    belief: dict[Entity, float], mentions: Sequence[Mention], branch_fit: Callable[[Entity], float], most: float
) -> None:
    claims: dict[Entity, float] = {}
    change = 0.0
    for rivals in _on_same_words(mentions):
        odds = {each.entity: math.exp(each.logit + RECALL * math.sqrt(belief.get(each.entity, 0))) for each in rivals}
        confidence = max(odds.values()) / (1 + max(odds.values()))
        odds = {entity: each * math.exp(BRANCH * branch_fit(entity)) for entity, each in odds.items()}
        claims |= {entity: confidence**2 * each / sum(odds.values()) for entity, each in odds.items()}
        # A doubtful mention is enough where nothing was named yet, but it should not unseat a sure one.
        change = max(change, min(confidence ** (1 + 2 * sum(belief.values())), most))
    for entity in belief:
        belief[entity] *= 1 - change
    for entity, claim in claims.items():
        belief[entity] = belief.get(entity, 0) + change * claim / sum(claims.values())


def _on_same_words(mentions: Iterable[Mention]) -> list[list[Mention]]:
    groups: list[list[Mention]] = []
    for mention in mentions:
        if groups and mention.start < max(each.end for each in groups[-1]):
            groups[-1].append(mention)
        else:
            groups.append([mention])
    return groups
