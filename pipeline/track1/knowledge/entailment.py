"""Does a question ask the same as an entry's, or the opposite? Encoders can hardly tell, and an NLI model can."""

from collections.abc import Sequence

import torch
from torch import Tensor

from track1.backbones.batching import map_by_length, padded
from track1.backbones.deberta import MAX_TOKENS, load_deberta
from track1.backbones.hub import base_folder
from track1.backbones.spec import Backbone
from track1.backbones.weights import base_config, base_tokenizer
from track1.store.part import Part

LABELS = ("entailment", "contradiction", "neutral")
BATCH_TOKENS = 384


class Entailment(Part):
    """A DeBERTa-v3 classifier from the hub, as it is or with adapters."""

    name = "entailment"

    def __init__(self, spec: Backbone) -> None:
        folder = base_folder(spec)
        super().__init__(spec, load_deberta(folder))
        self.tokenizer = base_tokenizer(folder)
        self.tokenizer.enable_truncation(MAX_TOKENS)
        self.columns = [base_config(folder)["label2id"][label] for label in LABELS]

    def tokenize(self, pairs: Sequence[tuple[str, str]]) -> list[list[int]]:
        return [encoding.ids for encoding in self.tokenizer.encode_batch_fast(list(pairs))]

    def forward(self, rows: list[list[int]]) -> Tensor:
        """Log-probabilities, in the order of LABELS."""
        return self.backbone(*padded(rows, self.device)).float().log_softmax(1)[:, self.columns]

    @torch.inference_mode()
    def judge(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        """Likewise, for each premise and hypothesis."""
        rows = self.tokenize(pairs)
        return map_by_length(lambda batch: self(batch).tolist(), rows, [*map(len, rows)], BATCH_TOKENS)

    def contradictions(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        return [contradiction for _, contradiction, _ in self.judge(pairs)]
