"""Texts as one run of tokens, so that linear layers spend nothing on padding. Only attention sees them as rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from track1.models.batching import padded


@dataclass(frozen=True)
class Grid:
    """Where N packed tokens stand, in reading order, among B rows of W columns."""

    rows: Tensor  # [N]
    columns: Tensor  # [N]
    shape: tuple[int, int]

    @classmethod
    def of(cls, mask: Tensor) -> "Grid":
        rows, columns = mask.nonzero(as_tuple=True)
        return cls(rows, columns, (mask.shape[0], mask.shape[1]))

    @property
    def is_full(self) -> bool:
        return len(self.rows) == self.shape[0] * self.shape[1]

    def spread(self, packed: Tensor) -> Tensor:
        """[N, ...] -> [B, W, ...]"""
        if self.is_full:
            return packed.unflatten(0, self.shape)
        return packed.new_zeros(*self.shape, *packed.shape[1:]).index_put_((self.rows, self.columns), packed)

    def gather(self, spread: Tensor) -> Tensor:
        """[B, W, ...] -> [N, ...]"""
        return spread.flatten(0, 1) if self.is_full else spread[self.rows, self.columns]


@dataclass(frozen=True)
class Layout:
    grid: Grid
    positions: Tensor  # [N], for the position embedding
    visible: Tensor  # [B, W, S]: which of S keys each place may see


def pack(sequences: Sequence[Sequence[int]], device: torch.device) -> tuple[Tensor, Layout]:
    """Whole sequences, each token seeing those before it."""
    tokens, mask = padded(sequences, device)
    grid = Grid.of(mask)
    causal = torch.ones(mask.shape[1], mask.shape[1], dtype=torch.bool, device=device).tril()
    return tokens[mask], Layout(grid, grid.columns, causal.expand(len(mask), -1, -1))


def attend(queries: Tensor, keys: Tensor, values: Tensor, visible: Tensor) -> Tensor:
    """[B, heads, W, head size] for queries of that shape, and `visible` of [B, 1 or W, S]."""
    if not (queries.is_cpu and queries.requires_grad):
        return functional.scaled_dot_product_attention(queries, keys, values, visible[:, None])
    # On a CPU, the fused kernel's backward pass is several times slower on short texts.
    with torch.autocast("cpu", enabled=False):
        scores = queries.float() @ keys.float().mT * queries.shape[3] ** -0.5
        return (scores.masked_fill(~visible[:, None], -torch.inf).softmax(3) @ values.float()).to(queries.dtype)
