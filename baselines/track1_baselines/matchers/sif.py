"""B: smooth inverse frequency vectors (Arora et al., 2017), alone and under a small network."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from track1.training.schedule import Schedule
from track1_baselines.matchers.base import Batch, Matcher, cosines, squared_error
from track1_baselines.settings import Settings
from track1_baselines.text.vocabulary import Vocabulary

SMOOTHING = 6e-4
LINES_FOR_COMPONENT = 5_000
MOST_TOKENS = 200
HIDDEN = 256


class Sif(Matcher):
    embedding_size = 1200

    component: Tensor

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__(vocabulary, settings)
        self.embedding.requires_grad_(False)
        self.register_buffer("component", torch.zeros(self.size))

    @torch.no_grad()
    def prepare(self, vectors: Tensor, lines: Sequence[str], parent: Matcher | None) -> None:
        self.embedding.weight.copy_(vectors * (SMOOTHING / (SMOOTHING + self.vocabulary.frequencies()))[:, None])
        sample = self.encode(lines[:: len(lines) // LINES_FOR_COMPONENT + 1])
        self.component.copy_(torch.linalg.eigh(sample.T @ sample).eigenvectors[:, -1])

    def encode(self, texts: Sequence[str]) -> Tensor:
        ids, _ = self.ids(texts, slice(-MOST_TOKENS, None))
        means = nn.functional.embedding_bag(ids, self.embedding.weight, padding_idx=self.embedding.padding_idx)
        return means - (means * self.component).sum(1, keepdim=True) * self.component

    def forward(self, batch: Batch) -> Tensor:
        return cosines(self.encode(batch.questions), self.encode(batch.texts), batch.options)


class Dnn(Sif):
    schedule = Schedule(epochs=30, max_steps=1500, batch_size=128, learning_rate=1e-3)

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__(vocabulary, settings)
        self.layers = nn.Sequential(
            *(layer for size in (self.size, HIDDEN, HIDDEN) for layer in (nn.Linear(size, HIDDEN), nn.ReLU())),
            nn.Linear(HIDDEN, self.size),
        )

    def forward(self, batch: Batch) -> Tensor:
        contexts = nn.functional.normalize(self.encode(batch.questions), dim=1) * self.size**0.5
        return cosines(self.layers(contexts), self.encode(batch.texts), batch.options)

    def losses(self, batch: Batch) -> Tensor:
        return squared_error(self(batch))
