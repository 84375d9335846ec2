"""What a dialogue says outright of its domains: their own names, and those of their entities."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from track1.formats.logs import Dialogue
from track1.knowledge.mentions import MAX_CHARS, MAX_TURNS, SURE, MentionFinder
from track1.text.words import search_terms

TOPIC_TURNS = 6


@dataclass(frozen=True)
class Signs:
    named: Collection[str] = ()  # of the entities that the last turn names, unless it speaks of another domain too
    latest: Collection[str] = ()  # of the last turn that speaks of any
    anywhere: Collection[str] = ()
    has_entity: bool = False

    @property
    def settled(self) -> str | None:
        """The domain of the entity that the last turn names, or the only one that any turn speaks of."""
        only = self.named or self.anywhere
        return next(iter(only)) if len(only) == 1 else None


def spaced_terms(text: str) -> str:
    return f" {' '.join(search_terms(text))} "


def _spoken_of(
    dialogue: Dialogue, finder: MentionFinder, domains: Collection[str]
) -> Iterator[tuple[set[str], set[str]]]:
    """For each turn, last first: the domains of the entities that it names, and all that it speaks of."""
    terms = {domain: spaced_terms(domain) for domain in domains}
    for turn in reversed(dialogue[-MAX_TURNS:]):
        text = spaced_terms(turn.text[-MAX_CHARS:])
        named = {each.entity.domain for each in finder.find(turn.text) if each.confidence >= SURE}
        yield named, named | {domain for domain in domains if terms[domain] in text}


def signs_of(dialogue: Dialogue, finder: MentionFinder, domains: Collection[str]) -> Signs:
    by_entity, spoken = zip(*_spoken_of(dialogue, finder, domains), strict=True)
    named = by_entity[0] if by_entity[0] == spoken[0] else set()
    return Signs(named, next(filter(None, spoken), ()), {*each for each in spoken}, any(by_entity))


def topic_of(dialogue: Dialogue, finder: MentionFinder, domains: Collection[str]) -> str:
    """The domain that the last few turns are about, or nothing."""
    turns = _spoken_of(dialogue[-TOPIC_TURNS:], finder, domains)
    latest = next(filter(None, (named or spoken for named, spoken in turns)), set())
    return latest.pop() if len(latest) == 1 else ""
