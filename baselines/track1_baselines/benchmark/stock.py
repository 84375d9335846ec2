"""The stock stack: transformers and sentence-transformers in fp32."""

from collections.abc import Sequence
from itertools import batched
from typing import Any

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer, util
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification

from track1.backbones.device import pick_device
from track1.formats.knowledge import KnowledgeBase
from track1.formats.logs import Dialogue
from track1.store.config import ModelConfig
from track1_baselines.benchmark.peer import BATCH, Peer

HISTORY_TOKENS = 128
RERANKED = 20


class StockStack(Peer):
    def __init__(self, config: ModelConfig, knowledge: KnowledgeBase) -> None:
        super().__init__(config, knowledge)
        self.device = pick_device(config.settings.device)
        options = {"dtype": torch.float32, "pad_token_id": self.tokenizer.eos_token_id}
        self.detector: Any = AutoModelForSequenceClassification.from_pretrained(config.detector.base, **options)
        self.generator: Any = AutoModelForCausalLM.from_pretrained(config.generator.base, **options)
        self.detector.to(self.device)
        self.generator.to(self.device)
        self.encoder = SentenceTransformer(config.encoder.base, device=str(self.device))
        self.reranker = CrossEncoder(config.ranker.base, device=str(self.device))
        self.index = self.encoder.encode(self.passages, convert_to_tensor=True, show_progress_bar=True)

    def detect(self, dialogues: Sequence[Dialogue]) -> None:
        histories = sorted((" ".join(turn.text for turn in dialogue) for dialogue in dialogues), key=len)
        options = {"padding": True, "truncation": True, "max_length": HISTORY_TOKENS, "return_tensors": "pt"}
        for batch in batched(histories, BATCH, strict=False):
            self.detector(**self.tokenizer(list(batch), **options).to(self.device)).logits.tolist()

    def retrieve(self, questions: list[str]) -> list[list[int]]:
        vectors = self.encoder.encode(questions, batch_size=BATCH, convert_to_tensor=True)
        found = util.semantic_search(vectors, self.index, top_k=RERANKED)
        return [[int(hit["corpus_id"]) for hit in hits] for hits in found]

    def rerank(self, pairs: list[tuple[str, str]]) -> Any:
        return self.reranker.predict(pairs, batch_size=BATCH)

    def generate(self, batches: Sequence[tuple[list[list[int]], int]]) -> list[list[int]]:
        return [*self._sample(prompts, length) for prompts, length in batches]

    def _sample(self, prompts: list[list[int]], length: int) -> list[list[int]]:
        outputs = self.generator.generate(
            **self.tokenizer.pad({"input_ids": prompts}, return_tensors="pt").to(self.device),
            do_sample=True,
            top_p=0.9,
            min_new_tokens=length,
            max_new_tokens=length,
            pad_token_id=self.tokenizer.eos_token_id,
        )
        return outputs[:, -length:].tolist()
