"""Which snippet answers the last turn? Domain, then entity, then the prefilter, then the ranker."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch

from track1.dialogue.query import Query
from track1.dialogue.results import ScoredSnippet, Selection
from track1.dialogue.signs import Signs, signs_of
from track1.formats.knowledge import Entity
from track1.formats.trace import SelectionTrace
from track1.knowledge.encoder import NO_MATCH, SCALE
from track1.knowledge.index import KnowledgeIndex
from track1.selection.calibration import confidence
from track1.selection.choice import Choice, Ranking
from track1.selection.domains import DomainClassifier, has_names
from track1.selection.entities import Rivalry
from track1.selection.prefilter import Candidate, Prefilter
from track1.selection.wording import RETURNED, SUGGESTED
from track1.store.settings import SelectionSettings
from track1.text.words import is_latin

TRACED = 3
UNREAD_LOGIT = 3.5  # stands in for the ranker's verdict on a script that it cannot read
SURE_DOMAIN = 0.9
SETTLED_SHARE = 0.9
MIN_RELATED = 0.05  # the confidence from which snippets are suggested
MIN_SUGGESTION = 0.02  # of the best one's share


@dataclass(frozen=True, slots=True)
class Shortlist:
    """All that is known of a turn before the ranker reads it."""

    readings: Sequence[str]
    domains: list[str]  # best first
    domain_share: float  # of the first
    entities: list[Entity]  # best first
    belief: Mapping[Entity, float]
    candidates: list[Candidate]  # best first
    ranked: int  # how many of them the ranker reads
    ranker_weight: float


class Selector:
    """Unless it is `calibrated`, its confidence is not to be used, and no model reads what is settled without it."""

    def __init__(
        self,
        index: KnowledgeIndex,
        classifier: DomainClassifier,
        ranker: Ranking,
        settings: SelectionSettings,
        calibrated: bool = True,
    ) -> None:
        self.index = index
        self.calibrated = calibrated
        self.classifier = classifier
        self.ranker = ranker
        self.settings = settings
        self.prefilter = Prefilter(index, settings)
        self.domains = has_names(index.knowledge.entities)
        self._rivalry = Rivalry(index.knowledge.entities, settings.min_entity_share)

    def select(self, queries: Sequence[Query]) -> list[Selection]:
        shortlists = self.shortlists(queries)
        logits = self.ranker.rank([self.choice(shortlist) for shortlist in shortlists])
        return [self._selection(*each) for each in zip(shortlists, logits, strict=True)]

    def choice(self, shortlist: Shortlist) -> Choice:
        options = [self.index.unnamed(each.row) for each in shortlist.candidates[: shortlist.ranked]]
        return Choice(shortlist.readings[0], options, shortlist.readings[1:])

    @torch.inference_mode()
    def shortlists(self, queries: Sequence[Query]) -> list[Shortlist]:
        knowledge = self.index.knowledge
        vectors = self.index.question_vectors([query.readings for query in queries])
        similarities = self.index.similarities(vectors).numpy()
        all_signs = [
            Signs({query.about.domain}) if query.about else signs_of(query.dialogue, self.index.finder, self.domains)
            for query in queries
        ]
        all_shares, shortlists = self._domain_shares(queries, all_signs), []
        for query, signs, domain_shares, row in zip(queries, all_signs, all_shares, similarities, strict=True):
            belief, spoken = query.entities, bool(query.dialogue[-1].nbest)
            priors = self.prefilter.priors(domain_shares, self.prefilter.entity_shares(belief), signs)
            candidates = self.prefilter.candidates(query.readings, spoken, priors, row)
            close = sum(each.score >= candidates[0].score - self.settings.ranked_margin for each in candidates)
            is_read = is_latin(query.readings[0]) and self.settings.ranker_weight and (self.calibrated or close > 1)
            shortlists.append(
                Shortlist(
                    query.readings,
                    [knowledge.domains[place] for place in np.argsort(-domain_shares, kind="stable")[:TRACED]],
                    float(domain_shares.max()),
                    [knowledge.entities[place] for place in np.argsort(-priors, kind="stable")[:TRACED]],
                    belief,
                    candidates,
                    min(close, self.settings.ranked) if is_read else 0,
                    self.settings.ranker_weight * (self.settings.spoken_ranker_factor if spoken else 1),
                )
            )
        return shortlists

    def _domain_shares(self, queries: Sequence[Query], all_signs: Sequence[Signs]) -> list[np.ndarray]:
        given = [self._given_shares(query, signs) for query, signs in zip(queries, all_signs, strict=True)]
        # The rewrites of a turn share one dialogue.
        dialogues = {id(q.dialogue): q.dialogue for q, shares in zip(queries, given, strict=True) if shares is None}
        inputs = [self.classifier.read(each, self.index.finder, self.domains) for each in dialogues.values()]
        read = dict(zip(dialogues, self.classifier(inputs).exp().cpu().numpy() if inputs else (), strict=True))
        return [read[id(q.dialogue)] if shares is None else shares for q, shares in zip(queries, given, strict=True)]

    def _given_shares(self, query: Query, signs: Signs) -> np.ndarray | None:
        """None where the classifier is to be asked."""
        if query.about or len(self.domains) == 1:
            return np.array([not query.about or each == query.about.domain for each in self.domains], np.float32)
        if self.calibrated or not self.settings.trusts_signs or signs.settled is None:
            return None
        rest = (1 - SETTLED_SHARE) / (len(self.domains) - 1)
        return np.array([SETTLED_SHARE if each == signs.settled else rest for each in self.domains], np.float32)

    def _selection(self, shortlist: Shortlist, logits: list[float]) -> Selection:
        # What the ranker did not read stays behind all that it did.
        filled = np.array([*logits, *[min([*logits, 0.0])] * (len(shortlist.candidates) - len(logits))])
        scores = np.array([each.score for each in shortlist.candidates]) + shortlist.ranker_weight * filled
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
        best = scored[0].snippet.entity
        own = [each for each in scored if each.snippet.entity == best]
        doubt = sum(each.score for each in own[1:]) / own[0].score
        evidence = {} if self._strays(best, shortlist) else {"coverage": coverage, "doubt": math.log1p(doubt)}
        sure = confidence(evidence, self.settings.calibration.model_dump()) if evidence else 0.0
        offered = [each for each in own if sure >= MIN_RELATED and each.score >= MIN_SUGGESTION * own[0].score]
        rivals = self._rivalry.rivals(scored, shortlist.belief, shortlist.domains[0])
        return Selection(tuple(scored[:RETURNED]), sure, 1, rivals, tuple(offered[:SUGGESTED]), evidence, trace)

    def _strays(self, best: Entity, shortlist: Shortlist) -> bool:
        """Is the dialogue surely about something else? Then its subject has no answer, and another's will not do."""
        if best.domain != shortlist.domains[0] and shortlist.domain_share >= SURE_DOMAIN:
            return True
        sure = [entity for entity in self._rivalry.sure(shortlist.belief) if entity.domain == best.domain]
        return bool(best.name and sure and best not in sure)
