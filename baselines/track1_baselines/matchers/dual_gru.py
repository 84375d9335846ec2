"""B: one GRU for the context and another for the option, compared by cosine."""

from collections.abc import Sequence
from itertools import pairwise
from typing import ClassVar

import torch
from torch import Tensor, nn

from track1.training.schedule import Schedule
from track1_baselines.matchers.base import Batch, Matcher, cosines, last_states, squared_error
from track1_baselines.settings import Settings
from track1_baselines.text.vocabulary import Vocabulary

CONTEXT, OPTION = slice(-40, None), slice(30)


def gru(inputs: int, cells: int) -> nn.GRU:
    """A GRU whose update gates start out remembering for 2 to 30 steps; otherwise it sees only the last few tokens."""
    layer = nn.GRU(inputs, cells, batch_first=True)
    with torch.no_grad():
        layer.get_parameter("bias_hh_l0")[cells : 2 * cells] = torch.empty(cells).uniform_(1, 29).log()
    return layer


class DualGru(Matcher):
    schedule = Schedule(epochs=30, max_steps=2000, batch_size=128, learning_rate=5e-3)
    cells: ClassVar[tuple[int, ...]] = (128,)

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__(vocabulary, settings)
        self.context_layers, self.option_layers = (
            nn.ModuleList(gru(*sizes) for sizes in pairwise((self.size, *self.cells))) for _ in range(2)
        )
        width = self.cells[-1]
        self.dense = nn.Sequential(nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width))

    def encode(self, batch: Batch) -> tuple[Tensor, Tensor]:
        contexts = self._read(self.context_layers, batch.questions, CONTEXT)
        return self.dense(contexts), self._read(self.option_layers, batch.texts, OPTION)

    def _read(self, layers: nn.ModuleList, texts: Sequence[str], part: slice) -> Tensor:
        ids, mask = self.ids(texts, part)
        states = self.embedding(ids)
        for layer in layers:
            states, _ = layer(states)
        return last_states(states, mask)

    def forward(self, batch: Batch) -> Tensor:
        return cosines(*self.encode(batch), batch.options)

    def losses(self, batch: Batch) -> Tensor:
        return squared_error(self(batch))


class DeepDualGru(DualGru):
    cells = (128, 64)
