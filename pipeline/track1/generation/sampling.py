"""Nucleus sampling of several answers a prompt, as a tree: samples share all work for as long as they agree."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from track1.generation.english import split_lead
from track1.generation.model import GeneratorModel, Prompt
from track1.models.config import GenerationSettings
from track1.models.gpt2 import KeyValueCache
from track1.models.packing import Grid, Layout, pack

MAX_ANSWER_TOKENS = 96
NUCLEUS_SIZE = 16  # the most tokens in a nucleus, which spares sorting the vocabulary
SPARE_SLOTS = 64


@dataclass(frozen=True, slots=True)
class Sample:
    text: str
    count: int  # how many draws gave it
    log_probability: float


@dataclass(frozen=True, slots=True)
class _Branch:
    prompt: int
    tokens: tuple[int, ...]
    draws: list[int]  # which of the prompt's draws have come this way
    parent: int = 0  # its place among the last step's branches
    log_probability: float = 0.0


def nucleus(probabilities: Tensor, settings: GenerationSettings) -> tuple[np.ndarray, np.ndarray]:
    """Each row's likeliest columns, and their cumulative shares of the nucleus."""
    top, columns = probabilities.topk(min(NUCLEUS_SIZE, probabilities.shape[1]))
    weights = (top / top[:, :1]).cpu().numpy() ** (1 / settings.temperature)
    weights /= weights.sum(1, keepdims=True)
    cumulative = np.where(weights.cumsum(1) - weights < settings.top_p, weights, 0).cumsum(1)
    return columns.cpu().numpy(), cumulative / cumulative[:, -1:]


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text.lower())


def _goes_on_pasting(model: GeneratorModel, tokens: tuple[int, ...], token: int, body: str) -> bool:
    """Does the token start the body's next word, in an answer that so far is the body, after any Yes or No?"""
    if not re.match(r"Ġ\w", model.tokenizer.id_to_token(token) or ""):
        return False
    said = _letters(split_lead(model.tokenizer.decode([*tokens, token]))[1])
    return bool(said) and body.startswith(said)


@torch.inference_mode()
def sample_answers(
    model: GeneratorModel, prompts: Sequence[Prompt], seeds: Sequence[int], settings: GenerationSettings
) -> list[list[Sample]]:
    """A prompt's draws depend on its seed alone. A sample that does not end in time is dropped, not cut."""
    uniforms = [np.random.default_rng(seed).random((MAX_ANSWER_TOKENS, settings.samples)) for seed in seeds]
    lengths = [len(prompt["ids"]) for prompt in prompts]
    column_tokens = [[*model.common, *model.own_tokens(prompt)] for prompt in prompts]
    bodies = [_letters(prompt["body"]) for prompt in prompts]
    device, past, common_vectors = model.device, KeyValueCache(SPARE_SLOTS), model.common_vectors()

    tokens, layout = pack([prompt["ids"] for prompt in prompts], device)
    states = model.backbone(tokens, layout, past)
    source = model.source(prompts, layout.grid.spread(states))
    states = states[torch.tensor(lengths).cumsum(0) - 1]
    grid = Grid.of(source.key_mask[:, :1])
    seen = source.key_mask  # [branches, slots]: what each branch attends to
    rows = {prompt: prompt for prompt in range(len(prompts))}  # prompt -> its row in the cache
    branches = [_Branch(prompt, (), list(range(settings.samples))) for prompt in rows]
    finished: list[list[Sample]] = [[] for _ in prompts]

    for step in range(MAX_ANSWER_TOKENS):
        distribution = model.distribution(states, grid, source, common_vectors)
        probabilities = (distribution.mixed if settings.pointer else distribution.vocabulary).cpu()
        chances = probabilities.numpy().copy()
        for place, (branch, column) in enumerate(zip(branches, chances.argmax(1), strict=True)):
            token = column_tokens[branch.prompt][column]
            if _goes_on_pasting(model, branch.tokens, token, bodies[branch.prompt]):
                probabilities[place, column] *= settings.paste_damping
        columns, cumulative = nucleus(probabilities, settings)
        grown = []
        for place, branch in enumerate(branches):
            chosen = defaultdict(list)
            picks = columns[place, cumulative[place].searchsorted(uniforms[branch.prompt][step, branch.draws])]
            for draw, column in zip(branch.draws, picks, strict=True):
                chosen[column].append(draw)
            for column, draws in chosen.items():
                token = column_tokens[branch.prompt][column]
                total = branch.log_probability + math.log(chances[place, column])
                if token == model.end:
                    finished[branch.prompt].append(
                        Sample(model.tokenizer.decode(branch.tokens).strip(), len(draws), total)
                    )
                elif step < lengths[branch.prompt]:  # an answer longer than its whole prompt is looping
                    grown.append(_Branch(branch.prompt, (*branch.tokens, token), draws, place, total))
        if not (branches := grown):
            break
        live = list(dict.fromkeys(branch.prompt for branch in branches))
        if 2 * len(live) <= len(rows):
            kept = torch.tensor([rows[prompt] for prompt in live], device=device)
            past.keep(kept)
            source, rows = source.keep(kept), {prompt: row for row, prompt in enumerate(live)}
        widths = torch.tensor([rows[branch.prompt] for branch in branches], device=device).bincount(minlength=len(rows))
        grid = Grid.of(torch.arange(int(widths.max()), device=device) < widths[:, None])
        own_slot = grid.columns[:, None] == torch.arange(grid.shape[1], device=device)
        seen = torch.cat([seen[[branch.parent for branch in branches]], own_slot], 1)
        positions = torch.tensor([lengths[branch.prompt] + step for branch in branches], device=device)
        visible = grid.spread(seen).clone()
        visible[:, :, 0] = True  # an empty place must see something, or its softmax is undefined
        tokens = torch.tensor([branch.tokens[-1] for branch in branches], device=device)
        states = model.backbone(tokens, Layout(grid, positions, visible), past)
    return finished
