"""What the learned matchers share: batches, ranking, and the losses on true and random pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.backbones.batching import map_by_length, padded
from track1.formats.knowledge import Snippet
from track1.selection.choice import Choice
from track1.training.schedule import Schedule
from track1_baselines.settings import Settings, Units
from track1_baselines.text.vocabulary import PADDING, Vocabulary

OPTIONS_AT_ONCE = 256


@dataclass(frozen=True)
class Batch:
    """Questions that share a pool of options, so that each option is encoded once."""

    questions: list[str]  # a line a turn
    pool: list[Snippet]
    options: Tensor  # [questions, options], positions in the pool; in training the true one is first

    @classmethod
    def of(cls, choices: Sequence[Choice]) -> Batch:
        places: dict[Snippet, int] = {}
        options = [[places.setdefault(option, len(places)) for option in choice.options] for choice in choices]
        return cls([choice.question for choice in choices], list(places), torch.tensor(options))

    @property
    def texts(self) -> list[str]:
        return [text_of(option) for option in self.pool]


def text_of(option: Snippet) -> str:
    return f"{option.title} {option.body}".strip()


class Matcher(nn.Module):
    """`forward(batch)` gives scores [questions, options]."""

    units: ClassVar[Units] = Units.MIXED
    embedding_size: ClassVar[int] = 100
    negatives: ClassVar[int] = 15
    schedule: ClassVar[Schedule | None] = None  # None: nothing is learned beyond `prepare`
    starts_from: ClassVar[str | None] = None  # the name of a matcher whose weights it takes over

    sharpness: Tensor

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__()
        self.vocabulary = vocabulary
        self.size = settings.embedding_size or self.embedding_size
        self.embedding = nn.Embedding(len(vocabulary), self.size, padding_idx=PADDING)
        self.register_buffer("sharpness", torch.ones(()))  # turns scores such as cosines into logits

    @torch.no_grad()
    def prepare(self, vectors: Tensor, lines: Sequence[str], parent: Matcher | None) -> None:
        """Set the first weights from word2vec, the training text and the matcher that it starts from."""
        # Skip-gram vectors share a large mean, which would swamp every dot product.
        known = vectors.any(dim=1, keepdim=True)
        centred = (vectors - vectors.sum(0) / known.sum()) * known
        self.embedding.weight.copy_(functional.normalize(centred, dim=1) * self.size**0.5 / 2)

    def losses(self, batch: Batch) -> Tensor:
        raise NotImplementedError

    def ids(self, texts: Sequence[str], part: slice = slice(None)) -> tuple[Tensor, Tensor]:
        return padded([self.vocabulary.ids(text)[part] for text in texts], self.sharpness.device)

    @torch.no_grad()
    def rank(self, choices: Sequence[Choice]) -> list[list[float]]:
        counts = [len(choice.options) for choice in choices]
        return map_by_length(self._rank_some, choices, counts, OPTIONS_AT_ONCE)

    def _rank_some(self, choices: list[Choice]) -> list[list[float]]:
        logits: list[list[float]] = []
        for count, group in groupby(choices, lambda choice: len(choice.options)):
            same = list(group)
            logits += (self(Batch.of(same)) * self.sharpness).tolist() if count else [[] for _ in same]
        return logits


def cosines(questions: Tensor, pool: Tensor, options: Tensor) -> Tensor:
    """[questions, size] and [pool, size] give [questions, options]."""
    every_pair = functional.normalize(questions.float(), dim=-1) @ functional.normalize(pool.float(), dim=-1).T
    return every_pair.float().gather(1, options.to(every_pair.device))


def last_states(states: Tensor, mask: Tensor) -> Tensor:
    """Of [rows, places, size] filled on the right, the state at each row's last real place."""
    return states[torch.arange(len(states)), mask.sum(1) - 1]


def squared_error(scores: Tensor) -> Tensor:
    """True pairs should score one and random pairs zero. The two kinds count equally."""
    return (1 - scores[:, 0]) ** 2 + (scores[:, 1:] ** 2).mean(1)


def even_cross_entropy(logits: Tensor) -> Tensor:
    """Binary cross-entropy, with the true pair repeated until it is as frequent as the others."""
    logits = logits.float()
    return (functional.softplus(-logits[:, 0]) + functional.softplus(logits[:, 1:]).mean(1)) / 2
