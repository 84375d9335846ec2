"""What the stacks that track1 is timed against have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import batched
from typing import Any

import torch
from transformers import AutoTokenizer

from track1.formats.knowledge import KnowledgeBase
from track1.formats.labels import Label
from track1.formats.logs import Dialogue
from track1.store.config import ModelConfig

BATCH = 32


class Peer(ABC):
    """It has base models of the product's size. Their weights are untrained, as time does not depend on them.

    So it takes from the product's output which turns go on to selection, and how long each response is.
    """

    def __init__(self, config: ModelConfig, knowledge: KnowledgeBase) -> None:
        self.tokenizer: Any = AutoTokenizer.from_pretrained(
            config.generator.base, truncation_side="left", padding_side="left"
        )
        self.tokenizer.pad_token = self.tokenizer.eos_token
        self.snippets = knowledge.snippets
        self.passages = [
            f"{each.entity.name or each.entity.domain}: {each.title} {each.body}" for each in self.snippets
        ]

    @torch.inference_mode()
    def run(self, dialogues: Sequence[Dialogue], ours: Sequence[Label]) -> list[str]:
        self.detect(dialogues)
        asked = [
            (dialogue[-1].text, label.response or "")
            for dialogue, label in zip(dialogues, ours, strict=True)
            if label.target
        ]
        if not asked:
            return []
        questions, responses = map(list, zip(*asked, strict=True))
        found = self.retrieve(questions)
        pairs = [(text, self.passages[row]) for text, rows in zip(questions, found, strict=True) for row in rows]
        best = self.rerank(pairs).reshape(len(questions), -1).argmax(1)
        snippets = [self.snippets[rows[place]] for rows, place in zip(found, best, strict=True)]
        prompts = [f"{s.title} {s.body}\nUser: {text}\nAgent:" for s, text in zip(snippets, questions, strict=True)]
        return self._responses(prompts, [max(len(ids), 1) for ids in self.tokenizer(responses).input_ids])

    def _responses(self, prompts: list[str], lengths: list[int]) -> list[str]:
        """A batch has prompts of like length, and all its responses end together, which real ones would not."""
        ids = self.tokenizer(prompts, truncation=True, max_length=256).input_ids
        batches = list(batched(sorted(range(len(ids)), key=lambda n: len(ids[n])), BATCH, strict=False))
        jobs = [([ids[n] for n in each], round(sum(lengths[n] for n in each) / len(each))) for each in batches]
        texts = dict(zip([*each for each in batches], self.tokenizer.batch_decode(self.generate(jobs)), strict=True))
        return [texts[place] for place in range(len(prompts))]

    @abstractmethod
    def detect(self, dialogues: Sequence[Dialogue]) -> None: ...

    @abstractmethod
    def retrieve(self, questions: list[str]) -> list[list[int]]:
        """The query is the last turn alone. A history would find the entity, but would make the stack slower."""

    @abstractmethod
    def rerank(self, pairs: list[tuple[str, str]]) -> Any: ...

    @abstractmethod
    def generate(self, batches: Sequence[tuple[list[list[int]], int]]) -> list[list[int]]:
        """From each batch's prompts and number of new tokens."""
