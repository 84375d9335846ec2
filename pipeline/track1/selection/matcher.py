"""Selection for an FAQ of any field, with no training: general encoders, spelling, and a calibrated confidence."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from track1.dialogue.query import Query
from track1.dialogue.results import ScoredSnippet, Selection
from track1.formats.knowledge import Entity, Snippet
from track1.knowledge.entailment import Entailment
from track1.knowledge.faq_index import FaqIndex
from track1.knowledge.index import MAX_QUESTION_CHARS
from track1.knowledge.key_terms import KeyTerms
from track1.knowledge.mentions import CONFIDENT
from track1.selection.calibration import confidence
from track1.selection.entities import Rivalry
from track1.selection.prefilter import highest
from track1.selection.scope import Scope, are_twins
from track1.selection.wording import RETURNED, SUGGESTED, Wording
from track1.store.matchers import MatcherConfig
from track1.store.settings import SelectionSettings
from track1.text.literals import Literals, shared_words

CANDIDATES = 30
UNFIT = 10.0  # more than any two scores differ
MIN_RELATED = 0.3  # a best score below it is nonsense or another subject
MIN_SUGGESTION = 0.2
RUNNER_UP_FLOOR = 0.25  # a margin over an unrelated entry says no more than one over none
SHARE_SCALE = 20.0  # from scores to the logits of `ScoredSnippet.score`
DOMAIN_BONUS = 0.05  # for entries of the domain that was last named
KEY_BONUS = 0.2  # for the one entry that holds the question's key term
# Shared words, and the probability of contradiction. The nearer a copy, the more its few other words matter.
OPPOSITE = ((0.5, 0.9), (0.75, 0.25))
JUDGED = 3  # entries of a question, at most
MAX_NAMED = 3  # entities of a question whose entries are compared without that name
FORMS_CHARS = 500  # of those forms together; a long question, in which a name weighs little, gets one


@dataclass(frozen=True)
class _Scored:
    """A question, against its best entries."""

    forms: dict[Entity | None, str]
    vectors: Mapping[str, Tensor]
    scores: dict[int, float]  # by entry, best first
    allowed: list[int]  # those of them that are not about something else


class Matcher:
    def __init__(
        self, index: FaqIndex, config: MatcherConfig, entailment: Entailment | None, settings: SelectionSettings
    ) -> None:
        self.index, self.config, self.entailment = index, config, entailment
        self._rivalry = Rivalry(index.knowledge.entities, settings.min_entity_share)
        self._wording = Wording(index.entries, self._rivalry, index.paraphrases.rewrite)
        self._keys = KeyTerms(index.entries)
        self._scope = Scope(index.entries, index.finder, self._rivalry)

    def select(self, queries: Sequence[Query]) -> list[Selection]:
        asked = [self._forms(query.text[-MAX_QUESTION_CHARS:]) for query in queries]
        distinct = list(dict.fromkeys(text for forms in asked for text in forms.values()))
        vectors = dict(zip(distinct, self.index.encoder.encode(distinct), strict=True))
        found = [self._scored(query, forms, vectors) for query, forms in zip(queries, asked, strict=True)]
        contradictions = self._drop_opposites(found)
        return [self._selection(*each) for each in zip(queries, found, contradictions, strict=True)]

    def _forms(self, text: str) -> dict[Entity | None, str]:
        """The question for each entity that it names, and under None for all other entries."""
        index = self.index
        named = dict.fromkeys(each.entity for each in index.finder.find(text) if each.confidence >= CONFIDENT)
        entities, own = [None, *named][: 1 + MAX_NAMED], max(1, FORMS_CHARS // max(len(text), 1))
        return {
            entity: index.overlap.respelled(index.prepared(text, entity if n <= own else None), index.encoder.is_word)
            for n, entity in enumerate(entities)
        }

    def _scored(self, query: Query, forms: dict[Entity | None, str], vectors: Mapping[str, Tensor]) -> _Scored:
        texts, named = list(forms.values()), [entity for entity in forms if entity]
        signals = self.index.signals(texts, torch.stack([vectors[text] for text in texts]))
        scores, *own = signals @ np.array(self.config.signal_weights, np.float32)
        for entity, each in zip(named, own, strict=True):
            scores = np.where(self._scope.is_about(entity), each, scores)
        recent = self._scope.in_last_domain(query)
        scores, fits = scores + DOMAIN_BONUS * recent, self._scope.fits(query, named, recent)
        asked = Literals(forms[None])
        scores[self._keys.holders(asked)] += KEY_BONUS
        best = highest(scores - UNFIT * ~fits, CANDIDATES).tolist()
        allowed = [n for n in best if fits[n] and self._wording.allows(query, asked, self.index.entries[n])]
        return _Scored(forms, vectors, {n: float(scores[n]) for n in best}, allowed)

    def _clarity(self, found: _Scored) -> tuple[float, float]:
        """The best score, and the root of its margin. Another entity's entry puts in doubt who is meant, not what."""
        if not found.allowed:
            return 0.0, 0.0
        first, *rest = found.allowed
        entries = self.index.entries
        second = next((found.scores[n] for n in rest if not are_twins(entries[first], entries[n])), 0.0)
        return found.scores[first], math.sqrt(max(found.scores[first] - max(second, RUNNER_UP_FLOOR), 0))

    def _nearest(self, found: _Scored, entry: int) -> tuple[str, str, Snippet]:
        """The question as the entry sees it, the entry's nearest phrasing, and that one's row."""
        text, phrasings = (
            found.forms.get(self.index.entries[entry].entity, found.forms[None]),
            self.index.phrasings[entry],
        )
        place = int((self.index.vectors(phrasings) @ found.vectors[text]).argmax())
        return text, phrasings[place], self.index.entries[entry].phrasings[place][1]

    def _drop_opposites(self, found: Sequence[_Scored]) -> list[float]:
        """A near copy that the question contradicts gives way to the next entry. Returns each winner's verdict."""
        verdicts, waiting = [0.0] * len(found), list(range(len(found)))
        for _ in range(JUDGED):
            waiting = [place for place in waiting if self._clarity(found[place])[0] >= MIN_RELATED]
            if not (self.entailment and waiting):
                break
            pairs = [self._nearest(found[place], found[place].allowed[0])[:2] for place in waiting]
            judged, waiting = zip(waiting, pairs, self.entailment.contradictions(pairs), strict=True), []
            for place, pair, verdict in judged:
                if any(shared_words(*pair) >= shared and math.exp(verdict) >= sure for shared, sure in OPPOSITE):
                    del found[place].allowed[0]
                    waiting.append(place)
                else:
                    verdicts[place] = verdict
        return verdicts

    def _selection(self, query: Query, found: _Scored, contradiction: float) -> Selection:
        order = [*found.allowed, *(n for n in found.scores if n not in found.allowed)]
        logits = torch.tensor([SHARE_SCALE * (found.scores[n] - (n not in found.allowed)) for n in order])
        shares = logits.softmax(0)[:RETURNED].tolist()
        ranking = tuple(
            ScoredSnippet(self._nearest(found, n)[2], share) for n, share in zip(order, shares, strict=False)
        )
        score, margin = self._clarity(found)
        evidence = (
            {}
            if not found.allowed
            else {
                "score": score,
                "margin": margin,
                "contradiction": contradiction,
                "smallness": 1 / len(self.index.entries),
            }
        )
        offered = [each for each, n in zip(ranking, found.allowed, strict=False) if found.scores[n] >= MIN_SUGGESTION]
        selection = Selection(
            ranking,
            confidence(evidence, self.config.calibration) if evidence else 0.0,
            rivals=self._rivalry.rivals(ranking, query.entities, ranking[0].snippet.entity.domain),
            suggestions=tuple(offered[:SUGGESTED]) if score >= MIN_RELATED else (),
            evidence=evidence,
        )
        return self._wording.with_exact_copy(query, selection)
