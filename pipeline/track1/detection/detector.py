"""Is the last turn knowledge-seeking?"""

from collections.abc import Sequence
from statistics import fmean

import torch

from track1.detection.model import DetectorModel
from track1.formats.logs import Dialogue
from track1.knowledge.index import KnowledgeIndex
from track1.knowledge.words import is_latin
from track1.models.batching import map_by_length
from track1.models.config import Settings

BATCH_TOKENS = 1024


class Detector:
    def __init__(self, model: DetectorModel, index: KnowledgeIndex, settings: Settings) -> None:
        self.model = model
        self.index = index
        self.settings = settings

    def detect(self, dialogues: Sequence[Dialogue]) -> list[bool]:
        weights = self.settings.detection
        return [
            weights.wording_weight * wording + weights.knowledge_weight * knowledge > weights.threshold
            for wording, knowledge in self.logits(dialogues)
        ]

    @torch.inference_mode()
    def logits(self, dialogues: Sequence[Dialogue]) -> list[tuple[float, float]]:
        """Each turn's wording logit and knowledge logit. GPT-2 has no say on a script that it cannot read."""
        questions = self.index.questions(dialogues, self.settings.readings)
        knowledge = self.model.knowledge_logits(self.index.best_similarities([each.vector for each in questions]))
        texts = list(dict.fromkeys(text for each in questions for text in each.readings if is_latin(text)))
        turns = self.model.tokenize(texts)
        logits = map_by_length(
            lambda batch: self.model.wording_logits(batch).tolist(), turns, [len(turn) for turn in turns], BATCH_TOKENS
        )
        wording = dict(zip(texts, logits, strict=True))
        return [
            (fmean(wording.get(text, 0.0) for text in question.readings), logit)
            for question, logit in zip(questions, knowledge.tolist(), strict=True)
        ]
