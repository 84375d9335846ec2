"""The multiple-choice ranker: a hub backbone reads the question with each option, and gives each a logit."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn

from track1.backbones.spec import Backbone
from track1.backbones.text_encoder import TextEncoder, Tokens
from track1.selection.choice import Choice
from track1.store.part import Part

MAX_TOKENS = 160
MAX_OTHER_WORDS = 10


def pairs_of(choice: Choice) -> list[tuple[str, str]]:
    """Of a recogniser's other readings, only the words that are new are read."""
    said = {*choice.question.split()}
    others = dict.fromkeys(word for text in choice.other_readings for word in text.split() if word not in said)
    question = f"{choice.question} | {' '.join(list(others)[:MAX_OTHER_WORDS])}" if others else choice.question
    return [(question, f"{option.title} {option.body}") for option in choice.options]


class Ranker(Part):
    """It is trained against a "none of these" option whose logit is zero, so a logit above zero means a fit."""

    name = "ranker"
    backbone: TextEncoder

    def __init__(self, spec: Backbone) -> None:
        super().__init__(spec, TextEncoder(spec))
        self.head = nn.Linear(self.backbone.width, 1)

    def tokenize(self, pairs: Sequence[tuple[str, str]]) -> list[Tokens]:
        return self.backbone.tokenize(pairs, MAX_TOKENS)

    def forward(self, pairs: Sequence[Tokens]) -> Tensor:
        return self.head(self.backbone(pairs)).squeeze(1).float()

    @torch.inference_mode()
    def rank(self, choices: Sequence[Choice]) -> list[list[float]]:
        choices = choices if self.notes.get("readings") else [replace(each, other_readings=()) for each in choices]
        distinct = list(dict.fromkeys(pair for choice in choices for pair in pairs_of(choice)))
        logits = dict(zip(distinct, self(self.tokenize(distinct)).tolist(), strict=True))
        return [[logits[pair] for pair in pairs_of(choice)] for choice in choices]
