"""Nucleus sampling of several answers a prompt, as a tree: samples share all work for as long as they agree.

A prompt gets more draws only while it has no answer that will do.
"""

import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from track1.backbones.decoding import Node
from track1.backbones.packing import Grid, pack
from track1.generation.pointer import GeneratorModel, Prompt
from track1.store.settings import GenerationSettings
from track1.text.english import split_lead

MAX_ANSWER_TOKENS = 96
NUCLEUS_SIZE = 16  # the most tokens in a nucleus, which spares sorting the vocabulary
MIN_CHANCE = 0.02
DRAFTED_ROWS = 8  # a pass over so few tokens is bound by reading the weights, so guesses ride along for little


@dataclass(frozen=True, slots=True)
class Sample:
    text: str
    count: int  # how many draws gave it
    log_probability: float


class Judge:
    """What a prompt's answers are held to. This one takes anything."""

    def allows(self, start: str) -> bool:
        return True

    def enough(self, samples: list[Sample], drawn: int) -> bool:
        return True


class _Branch(NamedTuple):
    node: Node
    draws: list[int]  # which of the prompt's draws have come this way
    log_probability: float = 0.0


class _Choice(NamedTuple):
    """The nucleus of what may follow a node."""

    chances: list[float]  # the model's own
    columns: list[int]
    cumulative: list[float]


def nucleus(probabilities: Tensor, settings: GenerationSettings) -> tuple[np.ndarray, np.ndarray]:
    """Each row's likeliest columns, and their cumulative shares of the nucleus."""
    top, columns = probabilities.topk(min(NUCLEUS_SIZE, probabilities.shape[1]))
    weights = (top / top[:, :1]).numpy() ** (1 / settings.temperature)
    weights /= weights.sum(1, keepdims=True)
    cumulative = np.where(weights.cumsum(1) - weights < settings.top_p, weights, 0).cumsum(1)
    return columns.numpy(), cumulative / cumulative[:, -1:]


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text.lower())


class _Sampler:
    """One prompt's draws, which depend on its seed alone."""

    def __init__(
        self,
        model: GeneratorModel,
        prompt: Prompt,
        place: int,
        seed: int,
        first: int,
        judge: Judge,
        settings: GenerationSettings,
    ) -> None:
        self._model, self._place, self._judge = model, place, judge
        self._drawn, self._most = first, max(first, settings.most_samples)
        self._uniforms = np.random.default_rng(seed).random((self._most, MAX_ANSWER_TOKENS)).T
        self._uniforms[:, 0] *= settings.first_top_p
        self._column_tokens = [*model.common, *model.own_tokens(prompt)]
        self._letters = _letters(prompt["body"])
        self._body = tuple(model.answer_ids(prompt["body"])[:-1])
        # A run of the body's tokens -> where it first ends.
        self._ends = {self._body[end - n : end]: end for end in range(len(self._body), 0, -1) for n in (1, 2, 3)[:end]}
        self.longest = min(len(prompt["ids"]), MAX_ANSWER_TOKENS - 1)  # an answer longer than its prompt is looping
        self.branches = [_Branch(Node(place, ()), list(range(first)))]
        self.choices: dict[tuple[int, ...], _Choice] = {}
        self._finished: dict[int, tuple[str, float]] = {}  # by draw

    @property
    def samples(self) -> list[Sample]:
        counts = Counter(self._finished[draw] for draw in sorted(self._finished))
        return [Sample(text, count, log_probability) for (text, log_probability), count in counts.items()]

    def goes_on_pasting(self, tokens: tuple[int, ...], column: int) -> bool:
        """Does the column start the body's next word, in an answer that so far is the body, after any Yes or No?"""
        token, tokenizer = self._column_tokens[column], self._model.tokenizer
        if not re.match(rf"{re.escape(self._model.space)}\w", tokenizer.id_to_token(token) or ""):
            return False
        said = _letters(split_lead(tokenizer.decode([*tokens, token]))[1])
        return bool(said) and self._letters.startswith(said)

    def wanted(self, drafts: int) -> Iterator[Node]:
        """Each branch's node, and then guesses that it will go on as the body does. They change no draw."""
        for (prompt, tokens), _, _ in self.branches:
            end = next((self._ends[tokens[-n:]] for n in (3, 2, 1) if tokens[-n:] in self._ends), len(self._body))
            draft = self._body[end : end + drafts]
            yield from (Node(prompt, tokens + draft[:n]) for n in range(len(draft) + 1))

    def advance(self) -> None:
        """Draw on every branch for as long as its choices are known. When all have ended, the draws may double."""
        waiting, self.branches = self.branches, []
        while waiting:
            branch = waiting.pop()
            if choice := self.choices.get(branch.node.tokens):
                waiting += self._children(branch, choice)
            else:
                self.branches.append(branch)
            ended = not (waiting or self.branches)
            if ended and self._drawn < self._most and not self._judge.enough(self.samples, self._drawn):
                more = range(self._drawn, min(2 * self._drawn, self._most))
                waiting, self._drawn = [_Branch(Node(self._place, ()), list(more))], more.stop

    def _allowed(self, tokens: tuple[int, ...], choice: _Choice) -> tuple[list[int], list[float]]:
        """The places in the nucleus that the judge allows, and their cumulative shares.

        If there is none, the next likely one will do. An unlikely one would make the answer clumsy.
        """
        decode, allowed, shares = self._model.tokenizer.decode, list[int](), list[float]()
        for place, (before, after) in enumerate(pairwise([0.0, *choice.cumulative])):
            if after == before and (allowed or choice.chances[place] < MIN_CHANCE):
                continue
            if self._judge.allows(decode([*tokens, self._column_tokens[choice.columns[place]]])):
                allowed.append(place)
                shares.append(after - before)
        return allowed, list(accumulate(shares))

    def _children(self, branch: _Branch, choice: _Choice) -> Iterator[_Branch]:
        prompt, tokens = branch.node
        allowed, cumulative = self._allowed(tokens, choice)
        chosen = defaultdict(list)
        for draw in branch.draws if allowed else ():
            chosen[allowed[bisect_left(cumulative, self._uniforms[len(tokens), draw] * cumulative[-1])]].append(draw)
        for pick, draws in chosen.items():
            token = self._column_tokens[choice.columns[pick]]
            total = branch.log_probability + math.log(choice.chances[pick])
            if token == self._model.end:
                self._finished |= dict.fromkeys(draws, (self._model.tokenizer.decode(tokens).strip(), total))
            elif len(tokens) < self.longest:
                yield _Branch(Node(prompt, (*tokens, token)), draws, total)


def _note_choices(
    nodes: Sequence[Node], probabilities: Tensor, samplers: Sequence[_Sampler], settings: GenerationSettings
) -> None:
    chances = probabilities.cpu().numpy()
    damped = chances.copy()
    for row, (node, column) in enumerate(zip(nodes, chances.argmax(1), strict=True)):
        if samplers[node.prompt].goes_on_pasting(node.tokens, column):
            damped[row, column] *= settings.paste_damping
    columns, cumulative = nucleus(torch.from_numpy(damped), settings)
    rows = (each.tolist() for each in (np.take_along_axis(chances, columns, 1), columns, cumulative))
    for node, *choice in zip(nodes, *rows, strict=True):
        samplers[node.prompt].choices[node.tokens] = _Choice(*choice)


@torch.inference_mode()
def sample_answers(
    model: GeneratorModel,
    prompts: Sequence[Prompt],
    seeds: Sequence[int],
    settings: GenerationSettings,
    judges: Sequence[Judge] = (),
) -> list[list[Sample]]:
    """A sample that does not end in time is dropped, not cut."""
    device, common_vectors = model.device, model.common_vectors()
    tokens, layout = pack([prompt["ids"] for prompt in prompts], device)
    tree = model.backbone.decoding_tree(layout)
    first = settings.samples if tree.keeps_nodes else max(settings.samples, settings.most_samples)
    judges = judges or [Judge()] * len(prompts)
    samplers = [_Sampler(model, prompt, n, seeds[n], first, judges[n], settings) for n, prompt in enumerate(prompts)]
    states = model.backbone(tokens, tree)
    source = model.source(prompts, layout.grid.spread(states))
    states = states[layout.grid.rows.bincount().cumsum(0) - 1]
    live = dict(enumerate(samplers))  # in the order of `source`'s rows
    nodes = [Node(prompt, ()) for prompt in live]

    while nodes:
        counts = Counter(node.prompt for node in nodes)
        if 2 * len(counts) <= len(live):
            source = source.keep(torch.tensor([prompt in counts for prompt in live], device=device))
            live = {prompt: live[prompt] for prompt in counts}
        widths = torch.tensor([counts[prompt] for prompt in live], device=device)
        grid = Grid.of(torch.arange(max(counts.values()), device=device) < widths[:, None])
        found = model.distribution(states, grid, source, common_vectors)
        _note_choices(nodes, found.mixed if settings.pointer else found.vocabulary, samplers, settings)
        for sampler in live.values():
            sampler.advance()
        drafts = max(DRAFTED_ROWS // max(sum(len(sampler.branches) for sampler in live.values()), 1) - 1, 0)
        if nodes := [*sampler.wanted(drafts * tree.keeps_nodes) for sampler in live.values()]:
            tree.grow(nodes)
            states = model.backbone(torch.tensor([node.tokens[-1] for node in nodes], device=device), tree)
    return [sampler.samples for sampler in samplers]
