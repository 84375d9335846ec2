"""The detector's two logits: one from the turn's wording, one from its likeness to the knowledge base."""

from collections.abc import Sequence
from itertools import accumulate

import torch
from torch import Tensor, nn

from track1.backbones.causal import Causal, load_causal
from track1.backbones.packing import pack
from track1.backbones.spec import Backbone
from track1.knowledge.encoder import NO_MATCH, SCALE
from track1.store.part import Part

MAX_TOKENS = 96  # from the turn's end


class DetectorModel(Part):
    name = "detector"
    backbone: Causal

    def __init__(self, spec: Backbone) -> None:
        backbone, tokenizer = load_causal(spec)
        super().__init__(spec, backbone)
        self.tokenizer = tokenizer
        self.head = nn.Linear(self.backbone.width, 1)
        self.knowledge_head = nn.Linear(1, 1)
        nn.init.ones_(self.knowledge_head.weight)
        nn.init.zeros_(self.knowledge_head.bias)

    def tokenize(self, texts: Sequence[str]) -> list[list[int]]:
        """Lower case, since recognisers give no other. The closing line break is the token that is classified."""
        encodings = self.tokenizer.encode_batch_fast([f": {text.lower()}\n" for text in texts])
        return [encoding.ids[-MAX_TOKENS:] for encoding in encodings]

    def is_word(self, word: str) -> bool:
        """Is it common enough, in lower case, to be one token? Names seldom are."""
        return len(self.tokenizer.encode(f" {word}", add_special_tokens=False).ids) == 1

    def wording_logits(self, turns: Sequence[Sequence[int]]) -> Tensor:
        last = torch.tensor(list(accumulate(map(len, turns))), device=self.device) - 1
        states = self.backbone(*pack(turns, self.device), wanted=last)
        return self.head(states.tanh()).squeeze(1).float()  # tanh tames GPT-2's few huge dimensions

    def knowledge_logits(self, best_similarities: Tensor) -> Tensor:
        centred = SCALE * (best_similarities.to(self.device) - NO_MATCH)
        return self.knowledge_head(centred[:, None]).squeeze(1).float()
