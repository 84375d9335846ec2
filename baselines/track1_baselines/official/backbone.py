"""transformers' GPT-2 with the baseline's special tokens, and the input that all three stages share."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self

import torch
from torch import Tensor, nn
from transformers import Cache

from track1.backbones.batching import padded
from track1.backbones.spec import Backbone
from track1.backbones.text_encoder import CHARS_PER_TOKEN, TextEncoder
from track1.errors import Track1Error
from track1.formats.knowledge import Snippet
from track1.formats.logs import Dialogue
from track1.store.part import Part

# Negative ids, so that the hub's token table stays frozen and only these few rows are learned.
BOS, USER, SYSTEM, KNOWLEDGE_TAG, KNOWLEDGE_SEP = SPECIAL = range(-1, -6, -1)
HISTORY_TOKENS = KNOWLEDGE_TOKENS = 128


@dataclass(frozen=True)
class Span:
    """Tokens, and for each the speaker that is its token type."""

    ids: list[int]
    types: list[int]

    @classmethod
    def of(cls, speaker: int, *ids: int) -> Span:
        return cls(list(ids), [speaker] * len(ids))

    def __add__(self, other: Span) -> Span:
        return Span(self.ids + other.ids, self.types + other.types)

    def __len__(self) -> int:
        return len(self.ids)


class Gpt2Part(Part):
    history_turns: int | None = None  # all that fit

    def __init__(self, spec: Backbone) -> None:
        reader = TextEncoder(spec)
        if reader.model.config.model_type != "gpt2":
            raise Track1Error(f"{spec.base}: is not a GPT-2 model")
        super().__init__(spec, reader.model)
        self.tokenizer = reader.tokenizer
        self.width = reader.width
        self.eos: int = reader.model.config.eos_token_id
        self.special = nn.Parameter(torch.randn(len(SPECIAL), self.width) * 0.02)

    def reading(self, turns: int | None) -> Self:
        self.history_turns = turns
        return self

    def speed_up_training(self) -> None:
        """The same function, with the GELU and the attention that are quickest to train on a CPU."""
        self.backbone.set_attn_implementation("eager")
        for block in self.backbone.h:
            block.mlp.act = nn.GELU(approximate="tanh")

    def encode(self, text: str) -> list[int]:
        return self.tokenizer.encode(" " + text.strip(), add_special_tokens=False).ids

    def turns(self, dialogue: Dialogue) -> list[Span]:
        """The last 128 tokens of the history, a span a turn."""
        spans, room = [], HISTORY_TOKENS
        for turn in islice(reversed(dialogue), self.history_turns):
            if room <= 0:
                break
            ids = self.encode(turn.text[-HISTORY_TOKENS * CHARS_PER_TOKEN :])[-room:]
            room -= max(len(ids), 1)
            speaker = USER if turn.speaker == "U" else SYSTEM
            spans.append(Span.of(speaker, speaker, *ids))
        return spans[::-1]

    def knowledge(self, snippet: Snippet) -> list[int]:
        fields = snippet.entity.name or "", snippet.title, snippet.body
        name, title, body = (self.encode(text[: KNOWLEDGE_TOKENS * CHARS_PER_TOKEN]) for text in fields)
        return [*name, KNOWLEDGE_SEP, *title, KNOWLEDGE_SEP, *body][:KNOWLEDGE_TOKENS]

    def states(self, spans: Sequence[Span], cache: Cache | None = None, **inputs: Any) -> Tensor:
        """[spans, tokens, width]. Padding needs no mask, as it is on the right."""
        ids, types = (padded(rows, self.device)[0] for rows in ([s.ids for s in spans], [s.types for s in spans]))
        words = torch.where(ids[..., None] < 0, self._special(ids), self.backbone.wte(ids.clamp(min=0)))
        inputs |= {"inputs_embeds": words + self._special(types), "use_cache": cache is not None}
        return self.backbone(cache=cache, **inputs).last_hidden_state.float()

    def last_states(self, spans: Sequence[Span]) -> Tensor:
        return self.states(spans)[range(len(spans)), [len(span) - 1 for span in spans]]

    def _special(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding((-ids - 1).clamp(min=0), self.special)


class Gpt2Scorer(Gpt2Part):
    """`head` turns a state into one logit."""

    def __init__(self, spec: Backbone) -> None:
        super().__init__(spec)
        linear = nn.Linear(self.width, 1)
        nn.init.normal_(linear.weight, std=0.01)
        # GPT-2's last states are large; unnormalised, they would make the first logits large too.
        self.head = nn.Sequential(nn.LayerNorm(self.width, elementwise_affine=False), linear, nn.Flatten(0))
