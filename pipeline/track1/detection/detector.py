"""Is the last turn knowledge-seeking?"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

import torch
from torch import Tensor

from track1.backbones.batching import map_by_length
from track1.detection.classifier import DetectorModel
from track1.dialogue.query import Query
from track1.dialogue.signs import topic_of
from track1.formats.knowledge import Entity
from track1.formats.logs import Dialogue
from track1.knowledge.index import Index
from track1.knowledge.mentions import MAX_TURNS
from track1.store.settings import DetectionSettings
from track1.text.words import is_latin

BATCH_TOKENS = 384
MENTIONED = 0.3  # the confidence from which an entity counts as named
UNREAD_LOGIT = 2.2  # nearly enough alone: a slight likeness to the base then decides
MIN_LOGIT = -2.5  # a clear question stays one when the base has nothing like it


def wording_logits(model: DetectorModel, queries: Sequence[Query], topics: Sequence[str] = ()) -> Tensor:
    """GPT-2 is not asked about a script that it cannot read."""
    asked = [
        [(text, topic) for text in query.readings]
        for query, topic in zip(queries, topics or [""] * len(queries), strict=True)
    ]
    read = list(dict.fromkeys(each for readings in asked for each in readings if is_latin(each[0])))
    turns = model.tokenize([text for text, _ in read], [topic for _, topic in read])
    logits = map_by_length(
        lambda batch: model.wording_logits(batch).tolist(), turns, [len(turn) for turn in turns], BATCH_TOKENS
    )
    known = dict(zip(read, logits, strict=True))
    return torch.tensor([fmean(known.get(each, UNREAD_LOGIT) for each in readings) for readings in asked])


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
        self._screen = model.screen_for(index.encoder)
        named = Counter(entity.domain for entity in index.knowledge.entities if entity.name)
        # Under None are the snippets that need no name: a whole domain's, and those of a domain's only entity.
        rows: dict[Entity | None, list[int]] = defaultdict(list)
        for row, snippet in enumerate(index.knowledge.snippets):
            rows[snippet.entity if snippet.entity.name and named[snippet.entity.domain] > 1 else None].append(row)
        self._rows = {entity: torch.tensor(each) for entity, each in rows.items()}

    @torch.inference_mode()
    def detect(self, queries: Sequence[Query]) -> list[bool]:
        """Each costlier step is taken only for the turns that it may decide."""
        settings = self.settings
        vectors = self.index.question_vectors([query.readings for query in queries])
        bars = settings.threshold - settings.spoken_allowance * torch.tensor(
            [bool(q.dialogue[-1].nbest) for q in queries]
        )
        best = self.index.best_similarities(vectors)
        most, least = self._knowledge(best) - bars, self._knowledge(best - settings.unnamed_discount) - bars
        wording = settings.wording_weight * self._wording(queries, vectors, least, most)
        for place in ((wording + most > 0) & (wording + least <= 0)).nonzero().flatten().tolist():
            named = torch.tensor([self._best_named(queries[place].dialogue, vectors[place])])
            least[place] = self._knowledge(named)[0] - bars[place]
        return (wording + least > 0).tolist()

    def _wording(self, queries: Sequence[Query], vectors: list[Tensor], least: Tensor, most: Tensor) -> Tensor:
        """The screen's logit where it is sure, with any knowledge logit in that range; elsewhere mostly GPT-2's."""
        logits, unsure = torch.zeros(len(queries)), torch.ones(len(queries), dtype=torch.bool)
        share = self.settings.screen_share if self._screen else 0.0
        readable = torch.tensor([is_latin(query.readings[0]) for query in queries])
        if self._screen:
            logits, margin = self._screen(torch.stack(vectors)).cpu(), self.settings.sure_margin
            unsure = ((logits + most > -margin) & (logits + least < margin)) | ~readable
        asked = [query for query, wanted in zip(queries, unsure.tolist(), strict=True) if wanted]
        topics = [topic_of(query.dialogue, self.index.finder, self.index.knowledge.domains) for query in asked]
        logits[unsure] = wording_logits(self.model, asked, topics).lerp(logits[unsure], share * readable[unsure])
        return logits

    def _knowledge(self, similarities: Tensor) -> Tensor:
        return self.settings.knowledge_weight * self.model.knowledge_logits(similarities).cpu().clamp(min=MIN_LOGIT)

    def _best_named(self, dialogue: Dialogue, vector: Tensor) -> float:
        """A search ("I want a bar with cocktails") resembles some entity's snippet, but not that of one in the talk."""
        mentions = [*self.index.finder.find(turn.text) for turn in dialogue[-MAX_TURNS:]]
        entities = {None, *(mention.entity for mention in mentions if mention.confidence > MENTIONED)}
        rows = [self._rows[entity] for entity in entities if entity in self._rows]
        return float(self.index.similarities([vector])[0, torch.cat(rows)].max()) if rows else -1.0
