"""Which entity of each domain the dialogue is about by now."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from track1.formats.knowledge import Entity
from track1.formats.logs import Dialogue, Turn
from track1.knowledge.mentions import MAX_CHARS, MAX_TURNS, Mention, MentionFinder
from track1.store.settings import Settings, TrackingSettings
from track1.text.words import words


def turn_mentions(turn: Turn, finder: MentionFinder, settings: Settings) -> list[Mention]:
    """Each entity's best mention in any reading of the turn. Later readings count for less."""
    best: dict[Entity, Mention] = {}
    for place, reading in enumerate(turn.readings(settings.readings)):
        for found in finder.find(reading):
            mention = replace(found, logit=found.logit - settings.tracking.later_reading_penalty) if place else found
            if found.entity not in best or mention.logit > best[found.entity].logit:
                best[found.entity] = mention
    return sorted(best.values(), key=lambda mention: mention.start)


def track_entities(dialogue: Dialogue, finder: MentionFinder, settings: Settings) -> dict[Entity, float]:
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
        for mention in turn_mentions(turn, finder, settings):
            by_domain[mention.entity.domain].append(mention)
        for domain, mentions in by_domain.items():
            _update(beliefs[domain], mentions, branch_fit, settings.tracking, is_last=place == len(turns))
    return {entity: share for belief in beliefs.values() for entity, share in belief.items()}


def _update(
    belief: dict[Entity, float],
    mentions: Sequence[Mention],
    branch_fit: Callable[[Entity], float],
    settings: TrackingSettings,
    is_last: bool,
) -> None:
    claims: dict[Entity, float] = {}
    change, most = 0.0, settings.last_turn_change if is_last else settings.max_change
    for rivals in on_same_words(mentions):
        odds = {
            each.entity: math.exp(each.logit + settings.standing_weight * math.sqrt(belief.get(each.entity, 0)))
            for each in rivals
        }
        confidence = max(odds.values()) / (1 + max(odds.values()))
        odds = {entity: each * math.exp(settings.branch_weight * branch_fit(entity)) for entity, each in odds.items()}
        claims |= {entity: confidence**2 * each / sum(odds.values()) for entity, each in odds.items()}
        # A doubtful mention is enough where nothing was named yet, but it should not unseat a sure one.
        change = max(change, min(confidence ** (1 + settings.inertia * sum(belief.values())), most))
    for entity in belief:
        belief[entity] *= 1 - change
    for entity, claim in claims.items():
        belief[entity] = belief.get(entity, 0) + change * claim / sum(claims.values())


def on_same_words(mentions: Iterable[Mention]) -> list[list[Mention]]:
    groups: list[list[Mention]] = []
    for mention in mentions:
        if groups and mention.start < max(each.end for each in groups[-1]):
            groups[-1].append(mention)
        else:
            groups.append([mention])
    return groups
