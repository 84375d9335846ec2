"""The stock stack: transformers and sentence-transformers in fp32, on base models of the product's size."""

from collections.abc import Sequence
from typing import Any

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer, util
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification, AutoTokenizer

from track1.backbones.device import pick_device
from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.labels import Label
from track1.formats.logs import Dialogue
from track1.store.config import ModelConfig

BATCH = 32
HISTORY_TOKENS = 128
RERANKED = 20


class StockStack:
    """Its weights are untrained, as time does not depend on them.

    So it takes from the product's output which turns go on to selection, and how long each response is.
    """

    def __init__(self, config: ModelConfig, knowledge: KnowledgeBase) -> None:
        self.device = pick_device(config.settings.device)
        self.tokenizer: Any = AutoTokenizer.from_pretrained(
            config.generator.base, truncation_side="left", padding_side="left"
        )
        self.tokenizer.pad_token = self.tokenizer.eos_token
        options = {"dtype": torch.float32, "pad_token_id": self.tokenizer.eos_token_id}
        self.detector: Any = AutoModelForSequenceClassification.from_pretrained(config.detector.base, **options)
        self.generator: Any = AutoModelForCausalLM.from_pretrained(config.generator.base, **options)
        self.detector.to(self.device)
        self.generator.to(self.device)
        self.encoder = SentenceTransformer(config.encoder.base, device=str(self.device))
        self.reranker = CrossEncoder(config.ranker.base, device=str(self.device))
        self.snippets = knowledge.snippets
        self.passages = [
            f"{each.entity.name or each.entity.domain}: {each.title} {each.body}" for each in self.snippets
        ]
        self.index = self.encoder.encode(self.passages, convert_to_tensor=True, show_progress_bar=True)

    @torch.inference_mode()
    def run(self, dialogues: Sequence[Dialogue], ours: Sequence[Label]) -> list[str]:
        self._detect(dialogues)
        asked = [
            (dialogue[-1].text, label.response or "")
            for dialogue, label in zip(dialogues, ours, strict=True)
            if label.target
        ]
        if not asked:
            return []
        questions, responses = zip(*asked, strict=True)
        lengths = [max(len(ids), 1) for ids in self.tokenizer(list(responses)).input_ids]
        return self._generate(questions, self._select(questions), lengths)

    def _detect(self, dialogues: Sequence[Dialogue]) -> None:
        histories = sorted((" ".join(turn.text for turn in dialogue) for dialogue in dialogues), key=len)
        for start in range(0, len(histories), BATCH):
            self.detector(**self._batch(histories[start : start + BATCH], HISTORY_TOKENS)).logits.tolist()

    def _select(self, questions: Sequence[str]) -> list[Snippet]:
        """The query is the last turn alone. A history would find the entity, but would make this stack slower."""
        vectors = self.encoder.encode(list(questions), batch_size=BATCH, convert_to_tensor=True)
        rows = [
            [int(hit["corpus_id"]) for hit in hits]
            for hits in util.semantic_search(vectors, self.index, top_k=RERANKED)
        ]
        pairs = [
            (question, self.passages[row]) for question, found in zip(questions, rows, strict=True) for row in found
        ]
        best = self.reranker.predict(pairs, batch_size=BATCH).reshape(len(questions), -1).argmax(1)
        return [self.snippets[found[place]] for found, place in zip(rows, best, strict=True)]

    def _generate(self, questions: Sequence[str], snippets: Sequence[Snippet], lengths: Sequence[int]) -> list[str]:
        """Batches hold responses of like length, so that it wastes less than it could in real use."""
        order = sorted(range(len(questions)), key=lengths.__getitem__)
        texts: dict[int, str] = {}
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            prompts = [f"{snippets[n].title} {snippets[n].body}\nUser: {questions[n]}\nAgent:" for n in batch]
            inputs, length = self._batch(prompts, 256), round(sum(lengths[n] for n in batch) / len(batch))
            outputs = self.generator.generate(
                **inputs,
                do_sample=True,
                top_p=0.9,
                min_new_tokens=length,
                max_new_tokens=length,
                pad_token_id=self.tokenizer.eos_token_id,
            )
            texts.update(zip(batch, self.tokenizer.batch_decode(outputs[:, -length:]), strict=True))
        return [texts[place] for place in range(len(questions))]

    def _batch(self, texts: Sequence[str], limit: int) -> Any:
        return self.tokenizer(list(texts), padding=True, truncation=True, max_length=limit, return_tensors="pt").to(
            self.device
        )
