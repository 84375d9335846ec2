"""GPT-2 with a pointer head (See et al., 2017): a gate mixes its vocabulary with attention over the prompt."""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import TypedDict

import torch
from torch import Tensor, nn

from track1.backbones.batching import padded
from track1.backbones.causal import Causal, load_causal
from track1.backbones.packing import Grid
from track1.backbones.spec import Backbone
from track1.formats.knowledge import Snippet
from track1.store.part import Part
from track1.text import english

POINTER_WIDTH = 128
MAX_QUESTION_WORDS = 40  # from the turn's end
MAX_PROMPT_TOKENS = 256
END = "\n"


class Prompt(TypedDict):
    ids: list[int]
    sayable: list[int]  # the prompt's tokens, and those of its words in other letter cases
    body: str


@dataclass(frozen=True)
class Source:
    """A batch of B prompts as the output layer sees them. Its columns are V common tokens, then E of each prompt's."""

    own_tokens: Tensor  # [B, E]
    own_vectors: Tensor  # [B, E, width]
    own_mask: Tensor  # [B, E]
    keys: Tensor  # [B, P, POINTER_WIDTH]
    key_columns: Tensor  # [B, P]
    key_mask: Tensor  # [B, P]

    def keep(self, rows: Tensor) -> Source:
        return Source(*(getattr(self, field.name)[rows] for field in fields(self)))


@dataclass(frozen=True)
class Distribution:
    vocabulary: Tensor  # [N, V + E]
    copied: Tensor  # [N, V + E]
    gate: Tensor  # [N, 1]: the share of copying

    @property
    def mixed(self) -> Tensor:
        return torch.lerp(self.vocabulary, self.copied, self.gate)


class GeneratorModel(Part):
    """Its vocabulary is the tokens that training answers use (`notes["common"]`) and those of the prompt.

    That is a twentieth of GPT-2's output layer, and a rare word that is not in the prompt cannot be said at all.
    """

    name = "generator"
    backbone: Causal

    def __init__(self, spec: Backbone) -> None:
        backbone, tokenizer = load_causal(spec)
        super().__init__(spec, backbone)
        self.tokenizer = tokenizer
        self.end: int = tokenizer.encode(END, add_special_tokens=False).ids[-1]
        self.space: str = tokenizer.encode(" the", add_special_tokens=False).tokens[-1][0]  # as its tokens spell one
        width = self.backbone.width
        self.query = nn.Linear(width, POINTER_WIDTH)
        self.key = nn.Linear(2 * width, POINTER_WIDTH)
        self.gate = nn.Linear(width + POINTER_WIDTH, 1)

    def title_of(self, snippet: Snippet) -> str:
        """A brief prompt has the title only where the body needs its subject, or its entity's name."""
        name, body = snippet.entity.name, english.split_lead(snippet.body)[1]
        unnamed = english.unnamed(body, name)
        stands_alone = english.content(unnamed) and (not name or unnamed != body)
        return "" if stands_alone and self.notes.get("brief") else snippet.title

    def prompt(self, question: str, title: str, body: str, lead: str | None = None) -> Prompt:
        """A brief one gives the Yes or No, and the answer comes without. Weights before format 4 know only the long."""
        asked = " ".join(question[-20 * MAX_QUESTION_WORDS :].split()[-MAX_QUESTION_WORDS:])
        if self.notes.get("brief"):
            snippet = " ".join(f"{title}{' |' * bool(title)} {body}".split())
            ids = self.tokenizer.encode(f": {snippet}\n{asked}\n{lead or ''}:").ids
        else:
            snippet = " ".join(f"{title} A: {body}".split())
            ids = self.tokenizer.encode(f"Q: {snippet}\nUser: {asked}\nAgent:").ids
        recased = self.tokenizer.encode(f" {snippet.lower()} {string.capwords(snippet)}").ids
        return Prompt(ids=ids, sayable=sorted({*ids, *recased}), body=body)

    def is_one_token(self, word: str) -> bool:
        return self.tokenizer.token_to_id(self.space + word) is not None

    def with_lead(self, lead: str, answer: str, name: str | None) -> str:
        """After "Yes, " or "No, ", a first word loses its capital if it is common and does not open the name."""
        first = re.split(r"[\s'’-]", answer)[0]
        is_word = self.is_one_token(first.lower()) and first.istitle() and first != "I"
        lowers = is_word and (first == "The" or not (name or "").lower().startswith(first.lower()))
        return f"{lead.title()}, {answer[0].lower() + answer[1:] if lowers else answer}"

    def answer_ids(self, answer: str) -> list[int]:
        return [*self.tokenizer.encode(f" {answer}", add_special_tokens=False).ids, self.end]

    @cached_property
    def common(self) -> dict[int, int]:
        """Token -> column."""
        return {token: column for column, token in enumerate(self.notes["common"])}

    def own_tokens(self, prompt: Prompt) -> list[int]:
        return [token for token in prompt["sayable"] if token not in self.common]

    def columns(self, prompt: Prompt, tokens: Sequence[int]) -> list[int]:
        own = {token: len(self.common) + place for place, token in enumerate(self.own_tokens(prompt))}
        return [own[token] if token in own else self.common[token] for token in tokens]

    def common_vectors(self) -> Tensor:
        return self.backbone.output_vectors(torch.tensor(self.notes["common"], device=self.device))

    def source(self, prompts: Sequence[Prompt], states: Tensor) -> Source:
        """`states` are the backbone's, [B, at least P, width]."""
        own, own_mask = padded([self.own_tokens(prompt) for prompt in prompts], self.device)
        columns, mask = padded([self.columns(prompt, prompt["ids"]) for prompt in prompts], self.device)
        states = states[:, : mask.shape[1]].tanh()  # tanh tames GPT-2's few huge dimensions
        # A token's key holds the state before it too: copying goes on where the answer matches what came before.
        keys = self.key(torch.cat([states.roll(1, 1).index_fill(1, mask.new_zeros(1).long(), 0), states], 2))
        return Source(own, self.backbone.output_vectors(own), own_mask, keys.float(), columns, mask)

    def distribution(self, states: Tensor, grid: Grid, source: Source, common_vectors: Tensor) -> Distribution:
        """The next token after each of N states, whose rows in `grid` say which prompt each belongs to."""
        with torch.autocast(self.device.type, enabled=False):  # GPT-2's logits are too large for bf16
            own = (grid.spread(states) @ source.own_vectors.mT).masked_fill(~source.own_mask[:, None], -1e4)
            log_vocabulary = torch.cat([states @ common_vectors.T, grid.gather(own)], 1).log_softmax(1)
            tamed = states.tanh()
            columns = source.key_columns[grid.rows]  # [N, P]
            scores = grid.gather(grid.spread(self.query(tamed)) @ source.keys.mT) * POINTER_WIDTH**-0.5
            scores = scores + 0.5 * log_vocabulary.gather(1, columns)
            attention = scores.masked_fill(~source.key_mask[grid.rows], -torch.inf).softmax(1)
            context = grid.gather(grid.spread(attention) @ source.keys)
            return Distribution(
                log_vocabulary.exp(),
                torch.zeros_like(log_vocabulary).scatter_add(1, columns, attention),
                self.gate(torch.cat([tamed, context], 1)).sigmoid(),
            )
