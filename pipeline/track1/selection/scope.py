"""Which entries of an FAQ a dialogue may be about, by the entities and domains that it names."""

from collections.abc import Sequence

import numpy as np

from track1.dialogue.query import Query
from track1.dialogue.signs import spaced_terms
from track1.formats.knowledge import Entity
from track1.knowledge.entries import Entry
from track1.knowledge.index import MAX_QUESTION_CHARS
from track1.knowledge.mentions import CONFIDENT, MentionFinder
from track1.selection.entities import Rivalry

DOMAIN_TURNS = 6


def are_twins(first: Entry, second: Entry) -> bool:
    """Are they about two different named entities?"""
    return bool(first.entity.name and second.entity.name) and first.entity != second.entity


class Scope:
    """Each answer is a mask over the entries."""

    def __init__(self, entries: Sequence[Entry], finder: MentionFinder, rivalry: Rivalry) -> None:
        self._finder, self._rivalry = finder, rivalry
        self._entities: dict[Entity, int] = {}
        self._domains: dict[str, int] = {}
        self._entity_of = np.array([self._entities.setdefault(e.entity, len(self._entities)) for e in entries])
        self._domain_of = np.array([self._domains.setdefault(e.entity.domain, len(self._domains)) for e in entries])
        self._named = np.array([bool(entry.entity.name) for entry in entries])
        self._terms = [spaced_terms(domain) for domain in self._domains]

    def is_about(self, *entities: Entity) -> np.ndarray:
        return np.isin(self._entity_of, [self._entities[entity] for entity in entities])

    def fits(self, query: Query, named: Sequence[Entity], recent: np.ndarray) -> np.ndarray:
        """Entities `named` in the question rule out all others; those of the history, the others of their domain."""
        if query.about:
            return self.is_about(query.about) | (~self._named & (self._domain_of == self._domains[query.about.domain]))
        if named:
            return self.is_about(*named) | ~self._named
        sure = self._rivalry.sure(query.entities)
        if (latest := self.is_about(*sure) & recent).any():
            return latest | ~self._named
        settled = np.isin(self._domain_of, [self._domains[entity.domain] for entity in sure])
        return self.is_about(*sure) | ~(self._named & settled)

    def in_last_domain(self, query: Query) -> np.ndarray:
        for turn in reversed(query.dialogue[-DOMAIN_TURNS:] if len(self._domains) > 1 else []):
            said = spaced_terms(turn.text[-MAX_QUESTION_CHARS:])
            mentioned = [each.entity for each in self._finder.find(turn.text) if each.confidence >= CONFIDENT]
            by_entity = [self._domains[entity.domain] for entity in mentioned]
            if named := by_entity or [place for place, terms in enumerate(self._terms) if terms in said]:
                return np.isin(self._domain_of, named)
        return np.zeros_like(self._named)
