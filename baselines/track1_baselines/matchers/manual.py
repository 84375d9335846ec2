"""D: question answering over a car manual (Qi et al.), and its floor on overlap features."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import regex
import torch
from torch import Tensor, nn

from track1.formats.knowledge import Snippet
from track1.training.schedule import Schedule
from track1_baselines.matchers.base import Batch, Matcher, cosines, even_cross_entropy, last_states
from track1_baselines.settings import Settings, Units
from track1_baselines.text.tokens import cut
from track1_baselines.text.vocabulary import Vocabulary

FILTERS, WIDTH, MARGIN = 500, 200, 0.5
QUESTION, FIELD = slice(-120, None), slice(100)
SENTENCE_END = regex.compile(r"(?<=[.!?])\s|(?<=[。！？\n])")


def fields_of(option: Snippet) -> tuple[str, str, str]:
    """Title, abstract and content. A bare line of dialogue is all three."""
    first_sentence = SENTENCE_END.split(option.body.strip(), maxsplit=1)[0]
    return option.title or option.body, f"{option.entity.name or ''} {first_sentence}".strip(), option.body


class Cnn(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.filters = nn.Linear(2 * size, FILTERS)  # a convolution of width two
        self.dense = nn.Linear(FILTERS, WIDTH)

    def forward(self, embedded: Tensor, mask: Tensor) -> Tensor:
        following = nn.functional.pad(embedded[:, 1:], (0, 0, 0, 1))
        windows = torch.cat([embedded, following], 2)
        # Padding repeats the first window, which leaves the maximum as it is and is cheaper than masking the maps.
        maps = self.filters(torch.where(mask[..., None], windows, windows[:, :1]))
        pooled = nn.functional.max_pool2d(maps.transpose(1, 2)[..., None], (maps.shape[1], 1))
        return self.dense(pooled.flatten(1).tanh())


class BiLstm(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.onward, self.backward = (nn.LSTM(size, WIDTH // 2, batch_first=True) for _ in range(2))

    def forward(self, embedded: Tensor, mask: Tensor) -> Tensor:
        # Each row is reversed by itself, so that neither direction reads padding first.
        mirrored = embedded.take_along_dim((mask.sum(1, keepdim=True) - mask.cumsum(1))[..., None], 1)
        states = torch.cat([self.onward(embedded)[0], self.backward(mirrored)[0]], 2)
        return last_states(states, mask)


class RepeatingManualModel(Matcher):
    units = Units.CHARACTERS
    embedding_size = 50
    schedule = Schedule(epochs=30, max_steps=900, batch_size=64, learning_rate=3e-3)

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__(vocabulary, settings)
        self.kinds = settings.field_encoders
        self.encoders = nn.ModuleDict({"cnn": Cnn(self.size)})
        if "lstm" in self.kinds:
            self.encoders["lstm"] = BiLstm(self.size)
        self.field_weights = nn.Parameter(torch.full((3,), 2.0))
        self.bias = nn.Parameter(torch.tensor(-2.0))

    def forward(self, batch: Batch) -> Tensor:
        questions = self._encode("cnn", batch.questions, QUESTION)
        fields = zip(self.kinds, zip(*map(fields_of, batch.pool), strict=True), strict=True)
        by_field = [cosines(questions, self._encode(kind, texts, FIELD), batch.options) for kind, texts in fields]
        return (torch.stack(by_field, 2) * self.field_weights).sum(2) + self.bias

    def _encode(self, kind: str, texts: Sequence[str], part: slice) -> Tensor:
        ids, mask = self.ids(texts, part)
        return self.encoders[kind](self.embedding(ids), mask)

    def losses(self, batch: Batch) -> Tensor:
        return even_cross_entropy(self(batch))


class HingeManualModel(RepeatingManualModel):
    def losses(self, batch: Batch) -> Tensor:
        scores = self(batch).sigmoid()
        return (MARGIN - scores[:, :1] + scores[:, 1:]).relu().mean(1)


@lru_cache(maxsize=2**14)
def _bigrams_and_words(text: str) -> tuple[set[Any], set[Any]]:
    return set(pairwise(cut(text, Units.MIXED))), set(cut(text, Units.WORDS))


class FeatureRanker(Matcher):
    """A linear ranker on bigram overlap, word overlap and the cosine of mean embeddings."""

    negatives = 5
    schedule = Schedule(epochs=30, max_steps=200, batch_size=64, learning_rate=0.2, weight_decay=0)

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__(vocabulary, settings)
        self.embedding.requires_grad_(False)
        self.linear = nn.Linear(3, 1)

    def forward(self, batch: Batch) -> Tensor:
        sides = batch.questions, batch.texts
        asked, offered = ([_bigrams_and_words(self.vocabulary.paraphrase(text)) for text in side] for side in sides)
        overlaps = [
            [[2 * len(a & b) / max(len(a) + len(b), 1) for a, b in zip(sets, offered[at], strict=True)] for at in row]
            for sets, row in zip(asked, batch.options.tolist(), strict=True)
        ]
        questions, pool = (self.embedding(self.ids(side, slice(-200, None))[0]).sum(1) for side in sides)
        cosine = cosines(questions, pool, batch.options)
        return self.linear(torch.cat([cosine.new_tensor(overlaps), cosine[..., None]], 2)).squeeze(2)

    def losses(self, batch: Batch) -> Tensor:
        return even_cross_entropy(self(batch))
