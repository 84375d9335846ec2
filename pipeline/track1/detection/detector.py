"""Is the last turn knowledge-seeking?"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

import torch
from torch import Tensor

from track1.backbones.batching import map_by_length
from track1.detection.classifier import DetectorModel
from track1.dialogue.query import Query
from track1.formats.knowledge import Entity
from track1.formats.logs import Dialogue
from track1.knowledge.index import Index
from track1.knowledge.mentions import MAX_TURNS
from track1.store.settings import DetectionSettings
from track1.text.words import is_latin

BATCH_TOKENS = 1024
MENTIONED = 0.3  # the confidence from which an entity counts as named
UNREAD_LOGIT = 2.2  # nearly enough alone: a slight likeness to the base then decides
MIN_LOGIT = -2.5  # a clear question stays one when the base has nothing like it


def wording_logits(model: DetectorModel, queries: Sequence[Query]) -> Tensor:
    """GPT-2 is not asked about a script that it cannot read."""
    texts = list(dict.fromkeys(text for each in queries for text in each.readings if is_latin(text)))
    turns = model.tokenize(texts)
    logits = map_by_length(
        lambda batch: model.wording_logits(batch).tolist(), turns, [len(turn) for turn in turns], BATCH_TOKENS
    )
    by_text = dict(zip(texts, logits, strict=True))
    return torch.tensor([fmean(by_text.get(text, UNREAD_LOGIT) for text in each.readings) for each in queries])


class WordingDetector:
    """GPT-2 alone, for turns that the knowledge base has already failed to answer."""

    def __init__(self, model: DetectorModel) -> None:
        self.model = model

    @torch.inference_mode()
    def detect(self, queries: Sequence[Query]) -> list[bool]:
        return (wording_logits(self.model, queries) > 0).tolist()


class Detector:
    def __init__(self, model: DetectorModel, index: Index, settings: DetectionSettings) -> None:
        self.model = model
        self.index = index
        self.settings = settings
        named = Counter(entity.domain for entity in index.knowledge.entities if entity.name)
        # Under None are the snippets that need no name: a whole domain's, and those of a domain's only entity.
        rows: dict[Entity | None, list[int]] = defaultdict(list)
        for row, snippet in enumerate(index.knowledge.snippets):
            rows[snippet.entity if snippet.entity.name and named[snippet.entity.domain] > 1 else None].append(row)
        self._rows = {entity: torch.tensor(each) for entity, each in rows.items()}

    @torch.inference_mode()
    def detect(self, queries: Sequence[Query]) -> list[bool]:
        vectors = self.index.question_vectors([query.readings for query in queries])
        wording = wording_logits(self.model, queries)
        best = self.index.best_similarities(vectors)
        discounted = best - self.settings.unnamed_discount
        # Histories are searched for names only where the discount decides.
        for place in (self._passes(wording, best) & ~self._passes(wording, discounted)).nonzero().flatten().tolist():
            discounted[place] = max(float(discounted[place]), self._best_named(queries[place].dialogue, vectors[place]))
        return self._passes(wording, discounted).tolist()

    def _passes(self, wording: Tensor, similarities: Tensor) -> Tensor:
        weights, knowledge = self.settings, self.model.knowledge_logits(similarities).cpu().clamp(min=MIN_LOGIT)
        return weights.wording_weight * wording + weights.knowledge_weight * knowledge > weights.threshold

    def _best_named(self, dialogue: Dialogue, vector: Tensor) -> float:
        """A search ("I want a bar with cocktails") resembles some entity's snippet, but not that of one in the talk."""
        mentions = [*self.index.finder.find(turn.text) for turn in dialogue[-MAX_TURNS:]]
        entities = {None, *(mention.entity for mention in mentions if mention.confidence > MENTIONED)}
        rows = [self._rows[entity] for entity in entities if entity in self._rows]
        return float(self.index.similarities([vector])[0, torch.cat(rows)].max()) if rows else -1.0
