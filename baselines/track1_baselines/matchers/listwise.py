"""B: a softmax over six options that are read together."""

import math
from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.training.schedule import Schedule
from track1_baselines.matchers.base import Batch, Matcher
from track1_baselines.matchers.dual_gru import DualGru
from track1_baselines.settings import Settings
from track1_baselines.text.vocabulary import PADDING, Vocabulary

SEATS, TOKENS, CELLS = 6, 30, 100

# Contexts [rows, size] and options [rows, 6, size] give logits [rows, 6].
type Head = Callable[[Tensor, Tensor], Tensor]


def tournament(head: Head, contexts: Tensor, options: Tensor) -> Tensor:
    """Logits for any number of options, six at a time: each group's winner plays on, and its group follows it."""
    rows, count, size = options.shape
    groups = math.ceil(count / SEATS)
    seats = torch.arange(groups * SEATS, device=options.device)
    seated = options[:, seats % count].view(rows, groups, SEATS, size)  # the first options fill the empty seats
    logits = head(contexts.repeat_interleave(groups, 0), seated.flatten(0, 1)).float().view(rows, -1)
    if groups > 1:
        logits = logits.masked_fill(seats >= count, -math.inf).view(rows, groups, SEATS)
        best, places = logits.max(2, keepdim=True)
        winners = seated.take_along_dim(places[..., None], 2).squeeze(2)
        logits = (logits - best + tournament(head, contexts, winners)[..., None]).flatten(1)
    return logits[:, :count]


def shuffled_cross_entropy(matcher: Matcher, batch: Batch) -> Tensor:
    """The true option gets a random seat, or the model would only learn that it comes first."""
    order = torch.rand(batch.options.shape).argsort(1)
    logits = matcher(Batch(batch.questions, batch.pool, batch.options.gather(1, order)))
    return functional.cross_entropy(logits, order.argmin(1).to(logits.device), reduction="none")


class ListwiseGru(Matcher):
    """As published: the seven vectors are joined, so the dense layers must discover how to compare them."""

    negatives = SEATS - 1
    schedule = Schedule(epochs=100, max_steps=1500, batch_size=128, learning_rate=5e-3)

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__(vocabulary, settings)
        self.context_gru, self.option_gru = (nn.GRU(self.size, CELLS, batch_first=True) for _ in range(2))
        hidden = nn.Linear((SEATS + 1) * CELLS, CELLS)
        # Small weights leave Swish nearly linear, and a linear layer cannot compare the context with an option.
        nn.init.normal_(hidden.weight, std=0.15)
        self.dense = nn.Sequential(hidden, nn.SiLU(), nn.Linear(CELLS, SEATS))

    def forward(self, batch: Batch) -> Tensor:
        contexts = self._read(self.context_gru, batch.questions, slice(-TOKENS, None))
        return tournament(self._head, contexts, self._read(self.option_gru, batch.texts, slice(TOKENS))[batch.options])

    def _read(self, layer: nn.GRU, texts: Sequence[str], part: slice) -> Tensor:
        rows = [self.vocabulary.ids(text)[part] for text in texts]
        ids = torch.tensor([[PADDING] * (TOKENS - len(row)) + row for row in rows], device=self.sharpness.device)
        return layer(self.embedding(ids))[0][:, -1]

    def _head(self, contexts: Tensor, options: Tensor) -> Tensor:
        return self.dense(torch.cat([contexts, options.flatten(1)], 1))

    def losses(self, batch: Batch) -> Tensor:
        return shuffled_cross_entropy(self, batch)


class WarmListwiseGru(DualGru):
    """Ours: it starts from the dual GRU, and the seats share a head that is given products and differences."""

    negatives = SEATS - 1
    schedule = Schedule(epochs=30, max_steps=700, batch_size=128, learning_rate=2e-3)
    starts_from = "dual-gru"

    def __init__(self, vocabulary: Vocabulary, settings: Settings) -> None:
        super().__init__(vocabulary, settings)
        self.judge = nn.Sequential(nn.Linear(3 * self.cells[-1], CELLS), nn.SiLU(), nn.Linear(CELLS, 1))

    def prepare(self, vectors: Tensor, lines: Sequence[str], parent: Matcher | None) -> None:
        assert parent is not None
        self.load_state_dict(parent.state_dict(), strict=False)

    def forward(self, batch: Batch) -> Tensor:
        contexts, pool = (functional.normalize(each.float(), dim=1) for each in self.encode(batch))
        return tournament(self._head, contexts, pool[batch.options])

    def _head(self, contexts: Tensor, options: Tensor) -> Tensor:
        scale = options.shape[-1] ** 0.5  # brings the features of unit vectors to about one
        products = contexts[:, None] * options * scale
        features = [products, (contexts[:, None] - options).abs(), options - options.mean(1, keepdim=True)]
        return products.sum(2) / 2 + self.judge(torch.cat(features, 2) * scale).squeeze(2)

    def losses(self, batch: Batch) -> Tensor:
        return shuffled_cross_entropy(self, batch)
