"""Which snippets bear on the last turn? Its domain, its entities, and then each one's set."""

from collections.abc import Sequence

import torch
from torch import Tensor

from track1.dialogue.query import Query
from track1.dialogue.results import ScoredSnippet, Selection
from track1.formats.knowledge import Entity
from track1.formats.trace import SelectionTrace
from track1.knowledge.dishes import cues
from track1.knowledge.review_index import ReviewIndex
from track1.selection.domains import DomainClassifier
from track1.selection.entities import MAX_RIVALS
from track1.store.settings import ReviewSettings

MAX_ENTITIES = 10  # of one turn
RECENCY_BONUS = 3.0  # to the logit of the domain that was named last


class SetSelector:
    def __init__(self, index: ReviewIndex, classifier: DomainClassifier | None, settings: ReviewSettings) -> None:
        """Without a classifier, the domain is the one that was named last."""
        self.index, self.classifier, self.settings = index, classifier, settings

    @torch.inference_mode()
    def select(self, queries: Sequence[Query]) -> list[Selection]:
        vectors = self.index.question_vectors([query.readings for query in queries])
        return [*map(self._selection, queries, vectors, self._groups(queries), strict=True)]

    def _groups(self, queries: Sequence[Query]) -> list[Sequence[Entity]]:
        """A turn that may be about several domains is put to the classifier."""
        options = [list(query.groups) for query in queries]
        chosen = [domains[0] if domains else None for domains in options]
        if self.classifier and (open_places := [place for place, domains in enumerate(options) if len(domains) > 1]):
            offered = [dict.fromkeys(options[place], True) for place in open_places]
            dialogues = [queries[place].dialogue for place in open_places]
            logits = self.classifier(
                [self.classifier.read(a, self.index.finder, b) for a, b in zip(dialogues, offered, strict=True)]
            )
            logits[:, 0] += RECENCY_BONUS
            for place, best in zip(open_places, logits.argmax(1).tolist(), strict=True):
                chosen[place] = options[place][best]
        return [
            query.chosen or (query.groups[domain] if domain else ())
            for query, domain in zip(queries, chosen, strict=True)
        ]

    def _selection(self, query: Query, vector: Tensor, group: Sequence[Entity]) -> Selection:
        knowledge, rivals = self.index.knowledge, tuple[Entity, ...]()
        if not group:  # the entities whose snippets fit best must stand in
            best = self.index.similarities([vector])[0].argsort(descending=True, stable=True)[:1000].tolist()
            fitting = tuple(dict.fromkeys(knowledge.snippets[row].entity for row in best))[:MAX_RIVALS]
            group, rivals = fitting[:1], fitting if len(fitting) > 1 else ()
        group = group[:MAX_ENTITIES]
        scored = [*self._scored(query, vector, entity) for entity in group if entity in knowledge.by_entity]
        best_first = sorted(scored, key=lambda each: -each.score)
        chosen = [each for each in scored if each.score >= self.settings.min_share] or best_first[:1]
        trace = SelectionTrace(
            (group[0].domain,),
            tuple((entity.domain, entity.entity_id) for entity in group),
            tuple(each.snippet.ref for each in chosen),
        )
        return Selection(tuple(chosen), best_first[0].score if chosen else 0.0, len(chosen), rivals, trace=trace)

    def _scored(self, query: Query, vector: Tensor, entity: Entity) -> list[ScoredSnippet]:
        """Best first."""
        model, snippets = self.index.encoder, self.index.knowledge.by_entity[entity]
        hints = torch.tensor([cues(query.readings[0], snippets)], device=model.device)
        _, logits = model.relevance(vector[None].to(model.device), self.index.candidates(entity), hints)
        scored = map(ScoredSnippet, snippets, logits[0].sigmoid().tolist(), strict=True)
        return sorted(scored, key=lambda each: -each.score)
