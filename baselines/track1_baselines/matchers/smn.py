"""C: the Sequential Matching Network (Wu et al., 2017), with its three read-outs."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.backbones.batching import padded
from track1.training.schedule import Schedule
from track1_baselines.matchers.base import Batch, Matcher, even_cross_entropy, last_states
from track1_baselines.matchers.dual_gru import gru
from track1_baselines.settings import Settings
from track1_baselines.text.vocabulary import Vocabulary

TURNS, TOKENS, CELLS, MAPS, POOL, MATCH = 10, 26, 200, 8, 3, 50
SIDE = (TOKENS - 2) // POOL


class Smn(Matcher):
    embedding_size = 200
    negatives = 2
    schedule = Schedule(epochs=30, max_steps=1000, batch_size=48, learning_rate=2e-3)

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__(vocabulary, settings)
        self.reader = gru(self.size, CELLS)
        self.bilinear = nn.Parameter(torch.eye(CELLS))
        self.convolution = nn.Conv2d(2, MAPS, 3)
        self.match = nn.Linear(MAPS * SIDE * SIDE, MATCH)
        self.accumulator = gru(MATCH, MATCH)
        self.output = nn.Linear(MATCH, 2)

    def forward(self, batch: Batch) -> Tensor:
        dialogues = [question.split("\n")[-TURNS:] for question in batch.questions]
        # Consecutive turns are often each other's options, so each distinct text is read once.
        places: dict[str, int] = {}
        pool = torch.tensor([places.setdefault(text, len(places)) for text in batch.texts])
        rows = [[places.setdefault(turn, len(places)) for turn in turns] for turns in dialogues]
        turns, real = padded(rows, self.sharpness.device)  # [questions, turns]
        ids, mask = self.ids(list(places), slice(TOKENS))
        words = self.embedding(ids)
        states = self.reader(words)[0] * mask[..., None]

        said = turns[real]  # [real turns]
        options = pool[batch.options].to(real.device)[real.nonzero()[:, 0]]  # [real turns, options]
        by_word = _similarities(words, words, said, options) * (4 / self.size)
        by_state = _similarities(states @ self.bilinear, states, said, options) * CELLS**-0.5
        images = torch.stack([by_word, by_state], -1).permute(0, 3, 1, 2)  # channels last, which is faster
        images = functional.pad(images, (0, TOKENS - ids.shape[1]) * 2)
        maps = functional.max_pool2d(self.convolution(images), POOL).relu()
        matches = self.match(maps.flatten(1)).tanh().view(*options.shape, MATCH)

        count = options.shape[1]
        in_order = matches.new_zeros(*real.shape, count, MATCH).index_put((real,), matches)
        accumulated, _ = self.accumulator(in_order.transpose(1, 2).flatten(0, 1))  # [pairs, turns, MATCH]
        summaries = last_states(states, mask)[turns].repeat_interleave(count, 0)
        logits = self.output(self.read_out(accumulated, real.repeat_interleave(count, 0), summaries))
        return (logits[:, 1] - logits[:, 0]).view(-1, count)  # the log-odds of the two-way softmax

    def read_out(self, accumulated: Tensor, real: Tensor, summaries: Tensor) -> Tensor:
        return last_states(accumulated, real)

    def losses(self, batch: Batch) -> Tensor:
        return even_cross_entropy(self(batch))


def _similarities(left: Tensor, right: Tensor, turns: Tensor, options: Tensor) -> Tensor:
    """[turns * options, the option's tokens, the turn's tokens]"""
    tokens, size = right.shape[1:]
    theirs = right.index_select(0, options.flatten()).view(len(turns), -1, size)
    return (theirs @ left.index_select(0, turns).transpose(1, 2)).view(-1, tokens, tokens)


class StaticSmn(Smn):
    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__(vocabulary, settings)
        self.position_weights = nn.Parameter(0.5 ** torch.arange(TURNS))  # by distance from the last turn

    def read_out(self, accumulated: Tensor, real: Tensor, summaries: Tensor) -> Tensor:
        distances = real.sum(1, keepdim=True) - real.cumsum(1)
        return (accumulated * (self.position_weights[distances] * real)[..., None]).sum(1)


class DynamicSmn(Smn):
    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__(vocabulary, settings)
        self.attention = nn.Sequential(nn.Linear(CELLS + MATCH, MATCH), nn.Tanh(), nn.Linear(MATCH, 1, bias=False))

    def read_out(self, accumulated: Tensor, real: Tensor, summaries: Tensor) -> Tensor:
        energies = self.attention(torch.cat([summaries, accumulated], 2))
        return (accumulated * energies.masked_fill(~real[..., None], -torch.inf).softmax(1)).sum(1)
