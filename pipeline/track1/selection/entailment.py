"""Does a question ask for the opposite of an entry's? Sentence encoders can hardly tell, and an NLI model can."""

from collections.abc import Sequence

import torch
from torch import Tensor

from track1.backbones.batching import map_by_length, padded
from track1.backbones.hub import base_folder
from track1.backbones.spec import Backbone
from track1.backbones.stock import load_stock
from track1.backbones.weights import base_tokenizer
from track1.store.part import Part

MAX_TOKENS = 96
BATCH_TOKENS = 1024


class Entailment(Part):
    """A classifier from the hub, as it is."""

    def __init__(self, spec: Backbone) -> None:
        folder = base_folder(spec)
        super().__init__(spec, load_stock(folder, "AutoModelForSequenceClassification"))
        self.tokenizer = base_tokenizer(folder)
        self.tokenizer.enable_truncation(MAX_TOKENS)

    @torch.inference_mode()
    def contradictions(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """The log-probability that each first text contradicts its second."""
        rows = [encoding.ids for encoding in self.tokenizer.encode_batch_fast(list(pairs))]
        return map_by_length(self._judge, rows, [*map(len, rows)], BATCH_TOKENS)

    def _judge(self, rows: list[list[int]]) -> list[float]:
        ids, mask = padded(rows, self.device)
        logits: Tensor = self.backbone(input_ids=ids, attention_mask=mask).logits
        return logits.log_softmax(1)[:, self.backbone.config.label2id["contradiction"]].tolist()
