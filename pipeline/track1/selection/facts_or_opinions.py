"""Selection for a live bot that has reviews beside its FAQ: does the turn ask for a fact, or for what people think?"""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import torch

from track1.dialogue.query import Context, Query
from track1.dialogue.results import Selection
from track1.formats.knowledge import KnowledgeBase
from track1.selection.calibration import MAX_CONFIDENCE
from track1.selection.sets import SetSelector

OVER_AN_ENTRY = 0.95  # how surely a turn must ask for opinions, if an entry answers it too

_ORDER = re.compile(r"\W*(?:please |(?:can|could) you (?:please )?)?(?:book|reserve|cancel)\b", re.IGNORECASE)

type Select = Callable[[Sequence[Query]], Sequence[Selection]]


class OwnEntities:
    """The FAQ's selector, which knows no entity that only has reviews. Such a one does not get another's entry."""

    def __init__(self, select: Select, faq: KnowledgeBase) -> None:
        self._select, self._own = select, faq.by_entity

    def select(self, queries: Sequence[Query]) -> list[Selection]:
        return [*map(self._on_subject, queries, self._select([*map(self._narrowed, queries)]), strict=True)]

    def _narrowed(self, query: Query) -> Query:
        belief = {entity: share for entity, share in query.entities.items() if entity in self._own}
        return replace(query, track=lambda: belief, about=query.about if query.about in self._own else None)

    def _on_subject(self, query: Query, found: Selection) -> Selection:
        group = query.chosen or next(iter(query.groups.values()), ())
        if group and self._own.keys().isdisjoint(group) and found.ranking[0].snippet.entity.name:
            return replace(found, confidence=0.0, suggestions=(), rivals=(), evidence={})
        return found


class FactsOrOpinions:
    def __init__(self, facts: Select, opinions: SetSelector, min_confidence: float) -> None:
        self._facts, self._opinions, self._sure = facts, opinions, min_confidence

    def select(self, queries: Sequence[Query]) -> list[Selection]:
        index = self._opinions.index
        with torch.inference_mode():
            vectors = torch.stack(index.question_vectors([query.readings for query in queries]))
            wishes = index.encoder.opinion_logits(vectors).sigmoid().tolist()
        facts = list(self._facts(queries))
        if max(wishes) < self._sure:  # no summary could be sure enough, so no review need be scored
            return facts
        return [*map(self._better, queries, facts, self._opinions.select(queries), wishes, strict=True)]

    def _better(self, query: Query, fact: Selection, found: Selection, wish: float) -> Selection:
        """`wish` is the probability that the turn asks for opinions."""
        context = query.context or Context()
        is_fact = fact.confidence == 1 or (fact.confidence >= self._sure and wish < OVER_AN_ENTRY)
        settled = is_fact or _ORDER.match(query.text) or context.picked or context.declined or context.unknown_name
        sure = min(wish * (1 - math.prod(1 - each.score for each in found.ranking)), MAX_CONFIDENCE)
        if settled or not found.ranking or found.confidence < self._opinions.settings.min_share or sure < self._sure:
            return fact
        return replace(found, confidence=sure, query=query)
