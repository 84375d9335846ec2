"""The detector's logits: from the turn's wording, from its likeness to the knowledge base, and from its vector."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

import torch
from torch import Tensor, nn

from track1.backbones.causal import Causal, load_causal
from track1.backbones.packing import pack
from track1.backbones.spec import Backbone
from track1.detection.screen import Screen
from track1.knowledge.encoder import NO_MATCH, SCALE, Encoder
from track1.store.part import Part

MAX_TOKENS = 96  # from the turn's end
TOPIC_CHARS = 30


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
        self.screen: Screen | None = None  # fitted apart, to the encoder whose checksum is in the notes

    def _learned(self) -> dict[str, nn.Parameter]:
        return super()._learned() | dict(self.screen.named_parameters("screen") if self.screen else ())

    def _make_room_for(self, weights: Mapping[str, Tensor]) -> None:
        if (hidden := weights.get("screen.hidden.weight")) is not None:
            self.screen = Screen(hidden.shape[-1]).requires_grad_(False)

    def screen_for(self, encoder: Encoder) -> Screen | None:
        return self.screen if encoder.checksum == self.notes.get("encoder") else None

    def tokenize(self, texts: Sequence[str], topics: Sequence[str] = ()) -> list[list[int]]:
        """Lower case, since recognisers give no other. The closing line break is the token that is classified."""
        if not self.notes.get("topics"):  # weights before format 4
            read = [f": {text}\n" for text in texts]
        else:  # GPT-2 can make little of its first token
            read = [
                f"- {topic[:TOPIC_CHARS]}: {text}\n"
                for topic, text in zip(topics or [""] * len(texts), texts, strict=True)
            ]
        return [each.ids[-MAX_TOKENS:] for each in self.tokenizer.encode_batch_fast([text.lower() for text in read])]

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
