"""Which snippet answers the last turn? Domain, then entity, then the prefilter, then the ranker."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch

from track1.dialogue.query import Query
from track1.dialogue.results import ScoredSnippet, Selection
from track1.formats.knowledge import Entity
from track1.formats.trace import SelectionTrace
from track1.knowledge.encoder import NO_MATCH, SCALE
from track1.knowledge.index import KnowledgeIndex
from track1.selection.choice import Choice, Ranking
from track1.selection.domains import DomainClassifier, has_names
from track1.selection.prefilter import Candidate, Prefilter
from track1.store.settings import SelectionSettings
from track1.text.words import is_latin

RETURNED = 5
TRACED = 3
MAX_RIVALS = 10
UNREAD_LOGIT = 3.5  # stands in for the ranker's verdict on a script that it cannot read
SURE_DOMAIN = 0.9


@dataclass(frozen=True, slots=True)
class Shortlist:
    """All that is known of a turn before the ranker reads it."""

    question: str
    domains: list[str]  # best first
    domain_share: float  # of the first
    entities: list[Entity]  # best first
    belief: Mapping[Entity, float]
    candidates: list[Candidate]  # best first
    ranked: int  # how many of them the ranker reads


class Selector:
    def __init__(
        self, index: KnowledgeIndex, classifier: DomainClassifier, ranker: Ranking, settings: SelectionSettings
    ) -> None:
        self.index = index
        self.classifier = classifier
        self.ranker = ranker
        self.settings = settings
        self.prefilter = Prefilter(index, settings)
        self.domains = has_names(index.knowledge.entities)
        self._named: dict[str, list[Entity]] = {domain: [] for domain in self.domains}
        for entity in index.knowledge.entities:
            self._named[entity.domain] += [entity] if entity.name else []

    def select(self, queries: Sequence[Query]) -> list[Selection]:
        shortlists = self.shortlists(queries)
        logits = self.ranker.rank([self.choice(shortlist) for shortlist in shortlists])
        return [self._selection(*each) for each in zip(shortlists, logits, strict=True)]

    def choice(self, shortlist: Shortlist) -> Choice:
        return Choice(shortlist.question, [self.index.unnamed(c.row) for c in shortlist.candidates[: shortlist.ranked]])

    @torch.inference_mode()
    def shortlists(self, queries: Sequence[Query]) -> list[Shortlist]:
        knowledge = self.index.knowledge
        vectors = self.index.question_vectors([query.readings for query in queries])
        similarities = self.index.similarities(vectors).numpy()
        shortlists = []
        for query, domain_shares, row in zip(queries, self._domain_shares(queries), similarities, strict=True):
            text, belief = query.readings[0], query.entities
            priors = self.prefilter.priors(domain_shares, self.prefilter.entity_shares(belief))
            candidates = self.prefilter.candidates(text, priors, row)
            close = sum(each.score >= candidates[0].score - self.settings.ranked_margin for each in candidates)
            shortlists.append(
                Shortlist(
                    text,
                    [knowledge.domains[place] for place in np.argsort(-domain_shares, kind="stable")[:TRACED]],
                    float(domain_shares.max()),
                    [knowledge.entities[place] for place in np.argsort(-priors, kind="stable")[:TRACED]],
                    belief,
                    candidates,
                    min(close, self.settings.ranked) if is_latin(text) and self.settings.ranker_weight else 0,
                )
            )
        return shortlists

    def _domain_shares(self, queries: Sequence[Query]) -> np.ndarray:
        if len(self.domains) == 1:
            return np.ones((len(queries), 1))
        inputs = [self.classifier.read(query.dialogue, self.index.finder, self.domains) for query in queries]
        return self.classifier(inputs).exp().cpu().numpy()

    def _selection(self, shortlist: Shortlist, logits: list[float]) -> Selection:
        # What the ranker did not read stays behind all that it did.
        filled = np.array([*logits, *[min([*logits, 0.0])] * (len(shortlist.candidates) - len(logits))])
        scores = np.array([each.score for each in shortlist.candidates]) + self.settings.ranker_weight * filled
        order = np.argsort(-scores, kind="stable")
        shares = np.exp(scores - scores.max()) / np.exp(scores - scores.max()).sum()
        snippets = [self.index.knowledge.snippets[each.row] for each in shortlist.candidates]
        scored = [ScoredSnippet(snippets[place], float(shares[place])) for place in order]
        coverage = (filled[order[0]] if logits else UNREAD_LOGIT) + SCALE * (
            shortlist.candidates[order[0]].similarity - NO_MATCH
        )
        trace = SelectionTrace(
            tuple(shortlist.domains),
            tuple((entity.domain, entity.entity_id) for entity in shortlist.entities),
            tuple(snippet.ref for snippet in snippets[: shortlist.ranked or RETURNED]),
        )
        strays = self._strays(scored[0].snippet.entity, shortlist)
        confidence = 0.0 if strays else (1 + math.tanh((coverage - self.settings.min_coverage) / 2)) / 2
        return Selection(tuple(scored[:RETURNED]), confidence, rivals=self._rivals(scored, shortlist), trace=trace)

    def _strays(self, best: Entity, shortlist: Shortlist) -> bool:
        """Is the dialogue surely about something else? Then its subject has no answer, and another's will not do."""
        if best.domain != shortlist.domains[0] and shortlist.domain_share >= SURE_DOMAIN:
            return True
        sure = [
            e
            for e, share in shortlist.belief.items()
            if e.domain == best.domain and share >= self.settings.min_entity_share
        ]
        return bool(best.name and sure and best not in sure)

    def _rivals(self, scored: list[ScoredSnippet], shortlist: Shortlist) -> tuple[Entity, ...]:
        """None if the first snippet's entity is surely the one meant; else the entities to choose from."""
        best, belief, likeliest = scored[0].snippet.entity, shortlist.belief, shortlist.domains[0]
        sure = {entity for entity, share in belief.items() if share >= self.settings.min_entity_share}
        if not best.name:
            # A whole domain's snippet needs no name, so it also wins where a likelier domain only lacks one.
            by_default = best.domain != likeliest and all(entity.domain != likeliest for entity in sure)
            return (*self._named[likeliest][: MAX_RIVALS - 1], best) if by_default and self._named[likeliest] else ()
        if best in sure:
            return ()
        peers = self._named[best.domain]
        mentioned = sorted((e for e in belief if e.domain == best.domain and belief[e] > 0.1), key=lambda e: -belief[e])
        fitting = [
            each.snippet.entity for each in scored if each.snippet.entity.name and each.score > 0.1 * scored[0].score
        ]
        rivals = tuple(
            dict.fromkeys([best, *(mentioned if len(mentioned) > 1 else [*mentioned, *fitting, *peers[:MAX_RIVALS]])])
        )
        return rivals[:MAX_RIVALS] if len(rivals) > 1 else ()
