"""What a dialogue says outright of its domains: their own names, and those of their entities."""

from collections.abc import Collection
from dataclasses import dataclass

from track1.formats.logs import Dialogue
from track1.knowledge.mentions import MAX_CHARS, MAX_TURNS, SURE, MentionFinder
from track1.text.words import search_terms


@dataclass(frozen=True)
class Signs:
    named: Collection[str] = ()  # of the entities that the last turn names, unless it speaks of another domain too
    latest: Collection[str] = ()  # of the last turn that speaks of any
    anywhere: Collection[str] = ()
    has_entity: bool = False


def spaced_terms(text: str) -> str:
    return f" {' '.join(search_terms(text))} "


def signs_of(dialogue: Dialogue, finder: MentionFinder, domains: Collection[str]) -> Signs:
    terms = {domain: spaced_terms(domain) for domain in domains}
    by_entity, spoken = [], []
    for turn in reversed(dialogue[-MAX_TURNS:]):
        text = spaced_terms(turn.text[-MAX_CHARS:])
        by_entity.append({each.entity.domain for each in finder.find(turn.text) if each.confidence >= SURE})
        spoken.append(by_entity[-1] | {domain for domain in domains if terms[domain] in text})
    named = by_entity[0] if by_entity[0] == spoken[0] else set()
    return Signs(named, next(filter(None, spoken), ()), {*each for each in spoken}, any(by_entity))
