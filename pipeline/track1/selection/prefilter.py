"""From the whole base to a few candidates: by domain, entity and encoding, then by BM25."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from track1.dialogue.signs import Signs
from track1.formats.knowledge import Entity
from track1.knowledge.bm25 import bm25_scores, spelling_scores
from track1.knowledge.index import KnowledgeIndex
from track1.store.settings import SelectionSettings
from track1.text.words import is_latin, words

MIN_DOMAIN_SHARE = 0.002  # the classifier is never trusted to rule a domain out
MIN_UNNAMED_SHARE = 0.005
NARROWED_OTHER_SCRIPTS = 1_000


@dataclass(frozen=True, slots=True)
class Candidate:
    row: int  # in the index
    prior: float  # from the domain and the entity
    similarity: float
    score: float


def highest(scores: np.ndarray, count: int) -> np.ndarray:
    """Their places, best first, without sorting all."""
    count = min(count, len(scores))
    places = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
    return places[np.argsort(-scores[places], kind="stable")][:count]


class Prefilter:
    def __init__(self, index: KnowledgeIndex, settings: SelectionSettings) -> None:
        self.index = index
        self.settings = settings
        knowledge = index.knowledge
        self._places = {entity: place for place, entity in enumerate(knowledge.entities)}
        domain_places = {domain: place for place, domain in enumerate(knowledge.domains)}
        self._domain_of = np.array([domain_places[entity.domain] for entity in knowledge.entities])
        self._entity_of = np.array([self._places[snippet.entity] for snippet in knowledge.snippets])
        self._named = np.array([bool(entity.name) for entity in knowledge.entities])
        self._nameless = np.bincount(self._domain_of, self._named) == 0
        self._named_in_domain = np.bincount(self._domain_of, self._named).clip(min=1)

    def entity_shares(self, belief: Mapping[Entity, float]) -> np.ndarray:
        """Each entity's probability within its domain. A nameless one speaks for its whole domain, and always fits."""
        shares = np.zeros(len(self._places))
        shares[[self._places[entity] for entity in belief]] = list(belief.values())
        unnamed = (1 - np.bincount(self._domain_of, shares)).clip(min=MIN_UNNAMED_SHARE) / self._named_in_domain
        return np.where(self._named, shares + unnamed[self._domain_of], 1.0)

    def priors(self, domain_shares: np.ndarray, entity_shares: np.ndarray, signs: Signs) -> np.ndarray:
        """One term an entity, so that domain and entity are decided together."""
        lacks_name = not signs.has_entity and not self._nameless[domain_shares.argmax()]
        weight = self.settings.lone_domain_weight if lacks_name else self.settings.domain_weight
        by_domain = weight * np.log(domain_shares + MIN_DOMAIN_SHARE)
        domains = self.index.knowledge.domains
        by_domain += self.settings.latest_domain_bonus * np.array([each in signs.latest for each in domains])
        by_domain += self.settings.named_domain_bonus * np.array([each in signs.named for each in domains])
        # A nameless entity always fits, so that only its domain's silence can speak against it.
        silent = np.array([signs.has_entity and each not in signs.anywhere for each in domains]) & self._nameless
        by_domain -= self.settings.silent_domain_penalty * silent
        return (by_domain[self._domain_of] + self.settings.entity_weight * np.log(entity_shares)).astype(np.float32)

    def candidates(
        self, readings: Sequence[str], spoken: bool, priors: np.ndarray, similarities: np.ndarray
    ) -> list[Candidate]:
        """Best first."""
        scores = priors[self._entity_of] + self.settings.dense_weight * similarities
        latin = is_latin(readings[0])
        rows = highest(scores, self.settings.narrowed if latin else NARROWED_OTHER_SCRIPTS)
        totals = scores[rows] + self._lexical(readings, spoken, [" ".join(self.index.texts[row]) for row in rows])
        found = [
            Candidate(int(row), float(priors[self._entity_of[row]]), float(similarities[row]), float(total))
            for row, total in zip(rows, totals, strict=True)
        ]
        return sorted(found, key=lambda candidate: -candidate.score)[: self.settings.narrowed]

    def _lexical(self, readings: Sequence[str], spoken: bool, documents: Sequence[str]) -> np.ndarray:
        """BM25 is given what the encoder is worst at: other scripts, garbled words, rare ones and numbers."""
        weights, lexicon = self.settings, self.index.finder.lexicon
        if not is_latin(readings[0]):
            return weights.bm25_weight_other_scripts * bm25_scores(readings[0], documents)
        rare = [word for word in words(readings[0]) if lexicon[word] >= weights.bm25_min_information]
        by_word = weights.bm25_weight * bm25_scores(" ".join([*rare, *re.findall(r"\d+", readings[0])]), documents)
        return by_word + weights.bm25_weight_spoken * spelling_scores(readings, documents) if spoken else by_word
