"""Texts as one run of tokens, so that linear layers spend nothing on padding. Only attention sees them as rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor
from torch.nn import functional

from track1.backbones.batching import padded


@dataclass(frozen=True)
class Grid:
    """Where N packed tokens stand, in reading order, among B rows of W columns."""

    rows: Tensor  # [N]
    columns: Tensor  # [N]
    shape: tuple[int, int]

    @classmethod
    def of(cls, mask: Tensor) -> Grid:
        rows, columns = mask.nonzero(as_tuple=True)
        return cls(rows, columns, (mask.shape[0], mask.shape[1]))

    @cached_property
    def is_full(self) -> bool:
        return len(self.rows) == self.shape[0] * self.shape[1]

    @cached_property
    def places(self) -> Tensor:
        """[N], among the B * W"""
        return self.rows * self.shape[1] + self.columns

    @cached_property
    def _sources(self) -> Tensor:
        """[B * W], among the N"""
        tokens = torch.arange(len(self.rows), device=self.rows.device)
        return tokens.new_zeros(self.shape[0] * self.shape[1]).index_copy_(0, self.places, tokens)

    def spread(self, packed: Tensor) -> Tensor:
        """[N, ...] -> [B, W, ...]"""
        if not self.is_full:
            empty = packed.new_zeros(self.shape[0] * self.shape[1], *packed.shape[1:])
            packed = empty.index_copy_(0, self.places, packed)
        return packed.unflatten(0, self.shape)

    def spread_loosely(self, packed: Tensor) -> Tensor:
        """Much faster than `spread`, but empty places repeat the first token. Tokens past N are left out."""
        return packed.index_select(0, self._sources).unflatten(0, self.shape)

    def gather(self, spread: Tensor, count: int = 0) -> Tensor:
        """[B, W, ...] -> [N, ...], or [count, ...] with the first place repeated past N."""
        spare = max(count - len(self.rows), 0)
        if self.is_full and not spare:
            return spread.flatten(0, 1)
        return spread.flatten(0, 1).index_select(0, functional.pad(self.places, (0, spare)))


@dataclass(frozen=True)
class Layout:
    """Whole sequences, each token seeing those before it."""

    grid: Grid

    @property
    def positions(self) -> Tensor:
        return self.grid.columns

    def attend(self, projected: Tensor, layer: int) -> Tensor:
        return attend(projected, self.grid, None)


def pack(sequences: Sequence[Sequence[int]], device: torch.device) -> tuple[Tensor, Layout]:
    tokens, mask = padded(sequences, device)
    return tokens[mask], Layout(Grid.of(mask))


def attend(projected: Tensor, grid: Grid, visible: Tensor | None) -> Tensor:
    """Queries, keys and values, [N, 3, heads, head size] -> [N, width].

    `visible` is a mask or a bias, broadcast to [B, heads, W, W]. Without it, a token sees those up to its own.
    """
    spread = grid.spread_loosely(projected).permute(2, 0, 3, 1, 4)  # [3, B, heads, W, head size]
    if not (spread.is_cpu and spread.requires_grad):
        queries, keys, values = spread
        visible = visible.to(spread.dtype) if visible is not None and visible.is_floating_point() else visible
        mixed = functional.scaled_dot_product_attention(queries, keys, values, visible, is_causal=visible is None)
    else:  # on a CPU, the fused kernel's backward pass is several times slower on short texts
        visible = torch.ones(grid.shape[1], grid.shape[1], dtype=torch.bool).tril() if visible is None else visible
        queries, keys, values = spread.to(torch.float32, memory_format=torch.contiguous_format)
        with torch.autocast("cpu", enabled=False):
            bias = visible if visible.is_floating_point() else torch.where(visible, 0.0, -torch.inf)
            scores = bias.add(queries @ keys.mT, alpha=queries.shape[3] ** -0.5)
            mixed = scores.softmax(3) @ values
    mixed = mixed.transpose(1, 2).to(spread.dtype, memory_format=torch.contiguous_format)
    return grid.gather(mixed, projected.shape[0]).flatten(1)
