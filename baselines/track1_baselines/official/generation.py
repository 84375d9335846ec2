"""Generation: GPT-2 over `snippet, history, response`, with or without a pointer network into the snippet."""

import zlib
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from transformers import DynamicCache

from track1.backbones.spec import Backbone
from track1.dialogue.query import Query
from track1.dialogue.results import Response
from track1.formats.knowledge import Snippet
from track1.formats.logs import Dialogue
from track1_baselines.official.backbone import BOS, SYSTEM, Gpt2Part, Span

TOP_P, TEMPERATURE, MOST_TOKENS = 0.9, 0.7, 40
MAX_TARGET_TOKENS = 128
POINTER_WIDTH = 64


class Pointer(nn.Module):
    """Mixes the vocabulary's distribution with attention over the snippet's tokens (See et al., 2017)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width, elementwise_affine=False)
        self.query, self.key = nn.Linear(width, POINTER_WIDTH), nn.Linear(width, POINTER_WIDTH)
        self.gate = nn.Linear(width, 1)
        nn.init.zeros_(self.gate.weight)

    def forward(self, generated: Tensor, states: Tensor, before: Tensor, ids: Tensor) -> Tensor:
        """`before` holds the state that precedes each of the snippet's `ids`, so that like contexts find each other."""
        states, before, ids = self.norm(states), self.norm(before[ids >= 0]), ids[ids >= 0]
        attention = (self.query(states) @ self.key(before).T * POINTER_WIDTH**-0.5).float().softmax(1)
        copying = (self.gate(states).float() - 2).sigmoid()
        return (generated * (1 - copying)).index_add(1, ids, attention * copying)


class Gpt2Writer(Gpt2Part):
    name = "generator"

    def __init__(self, spec: Backbone, pointer: bool = False) -> None:
        super().__init__(spec)
        self.backbone.output = nn.Linear(self.width, self.backbone.wte.num_embeddings, bias=False, device="meta")
        # Centring leaves the softmax as it is, and moves the logits from near -100, which bf16 resolves too coarsely.
        table = self.backbone.wte(torch.arange(self.backbone.wte.num_embeddings)).detach()
        self.backbone.output.weight = nn.Parameter(table - table.mean(0), requires_grad=False)
        self.pointer = Pointer(self.width) if pointer else None

    def prompt(self, dialogue: Dialogue, knowledge: list[int]) -> Span:
        return sum(self.turns(dialogue), Span.of(SYSTEM, BOS, *knowledge)) + Span.of(SYSTEM, SYSTEM)

    def probabilities(self, states: Tensor, prompt_states: Tensor, knowledge: list[int]) -> Tensor:
        generated = self.backbone.output(states).float().softmax(1)
        if self.pointer is None:
            return generated
        ids = torch.tensor(knowledge, device=self.device)
        return self.pointer(generated, states, prompt_states[: len(knowledge)], ids)

    def losses(self, examples: Sequence[tuple[Dialogue, Snippet, str]]) -> Tensor:
        knowledge = [self.knowledge(snippet) for _, snippet, _ in examples]
        responses = [self.encode(response)[:MAX_TARGET_TOKENS] for _, _, response in examples]
        prompts = [self.prompt(dialogue, ids) for (dialogue, _, _), ids in zip(examples, knowledge, strict=True)]
        spans = [prompt + Span.of(SYSTEM, *ids) for prompt, ids in zip(prompts, responses, strict=True)]
        losses = []
        for states, prompt, span, ids in zip(self.states(spans), prompts, spans, knowledge, strict=True):
            wanted = [*span.ids[len(prompt) :], self.eos]
            probabilities = self.probabilities(states[len(prompt) - 1 : len(span)], states, ids)
            losses.append(-(probabilities[range(len(wanted)), wanted] + 1e-12).log().mean())
        return torch.stack(losses)


class Gpt2Generator:
    """One turn at a time. Unless `cached`, it reads the whole input again for each token, as the official one does."""

    def __init__(self, writer: Gpt2Writer, seed: int = 0, cached: bool = False) -> None:
        self.writer, self.seed, self.cached = writer, seed, cached

    def generate(self, queries: Sequence[Query], chosen: Sequence[Sequence[Snippet]]) -> list[Response]:
        return [self._response(query.dialogue, first) for query, (first, *_) in zip(queries, chosen, strict=True)]

    @torch.no_grad()
    def _response(self, dialogue: Dialogue, snippet: Snippet) -> Response:
        writer = self.writer
        knowledge = writer.knowledge(snippet)
        prompt = writer.prompt(dialogue, knowledge)
        random = torch.Generator().manual_seed(zlib.crc32(repr((self.seed, prompt)).encode()))
        cache = DynamicCache() if self.cached else None
        states = prompt_states = writer.states([prompt], cache)[0]
        response: list[int] = []
        while True:
            probabilities = writer.probabilities(states[-1:], prompt_states, knowledge)[0].cpu()
            if not response:
                probabilities[writer.eos] = 0
            if (token := _sample(probabilities, random)) == writer.eos:
                break
            response.append(token)
            if len(response) == MOST_TOKENS:
                break
            unread = Span.of(SYSTEM, token) if self.cached else prompt + Span.of(SYSTEM, *response)
            states = writer.states([unread], cache)[0]
        text = writer.tokenizer.decode(response).strip()
        return Response(text) if text else Response(snippet.body, fell_back=True)


def _sample(probabilities: Tensor, random: torch.Generator) -> int:
    shares, tokens = (probabilities.log() / TEMPERATURE).softmax(0).sort(descending=True)
    nucleus = shares[shares.cumsum(0) - shares < TOP_P]
    return int(tokens[torch.multinomial(nucleus, 1, generator=random)])
