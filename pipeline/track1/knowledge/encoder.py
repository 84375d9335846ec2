"""The sentence encoder that sets questions and snippets in one space."""

from collections import defaultdict
from collections.abc import Sequence
from typing import ClassVar

import torch
from torch import Tensor
from torch.nn import functional

from track1.backbones.spec import Backbone
from track1.backbones.text_encoder import TextEncoder, Tokens
from track1.store.config import PartName
from track1.store.part import Part

# In training, SCALE * (similarity - NO_MATCH) is a snippet's logit against "none of these".
SCALE = 20.0
NO_MATCH = 0.5


def snippet_views(title: str, body: str) -> tuple[str, str]:
    """A snippet's vector is the mean of two: askers mostly reword the title, and sometimes ask for the body."""
    return title.strip() or body, f"{title} {body}".strip()


class Encoder(Part):
    name: ClassVar[PartName] = "encoder"
    backbone: TextEncoder

    def __init__(self, spec: Backbone) -> None:
        super().__init__(spec, TextEncoder(spec, own_pooling=True))

    def tokenize(self, texts: Sequence[str], documents: bool = False) -> list[Tokens]:
        pooling = self.backbone.pooling
        return self.backbone.tokenize_sentences(texts, pooling.document_prompt if documents else pooling.query_prompt)

    def is_word(self, word: str) -> bool:
        """Is it common enough to be one token?"""
        return any(self.backbone.tokenizer.token_to_id(space + word) is not None for space in ("", "▁", "Ġ"))

    def forward(self, texts: Sequence[Tokens]) -> Tensor:
        return functional.normalize(self.backbone(texts), dim=-1)

    @torch.no_grad()
    def encode(self, texts: Sequence[str], documents: bool = False, unpadded: bool = False) -> Tensor:
        """Unit vectors on the CPU. A text that recurs is encoded once.

        `unpadded` reads only texts of one length together, so that in int8 no vector depends on the other texts.
        """
        distinct, groups = list(dict.fromkeys(texts)), defaultdict[int, dict[str, Tokens]](dict)
        for text, tokens in zip(distinct, self.tokenize(distinct, documents), strict=True):
            groups[len(tokens["ids"]) * unpadded][text] = tokens
        rows = {text: row for row, text in enumerate([*group for group in groups.values()])}
        vectors = torch.cat([self(list(group.values())) for group in groups.values()] or [self([])])
        return vectors.cpu()[[rows[text] for text in texts]]
