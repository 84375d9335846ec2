"""The key-value cache for decoding many answers to each prompt, as branches of a tree."""

import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from track1.backbones.device import release_memory
from track1.backbones.packing import Layout

MANY_TOKENS = 512
ROOM, MIN_ROOM = 3, 256  # slots at first: for each token of the prompts, and besides

# The one sparse product below is tested against dense attention.
warnings.filterwarnings("ignore", "Sparse (CSR tensor support|invariant checks)", module=__name__)


class Node(NamedTuple):
    """The start of an answer."""

    prompt: int  # its place in the batch
    tokens: tuple[int, ...]


class DecodingTree:
    """Each token's key and value are stored once, and a node is the list of its tokens' slots.

    So a branch splits or ends without a copy, and attention reads nothing that a node cannot see.
    The first pass through the model reads the prompts. After each `grow`, a pass reads the new nodes' last tokens.
    """

    keeps_nodes = True

    def __init__(self, prompts: Layout, layers: int, heads: int, width: int) -> None:
        self.positions = prompts.positions
        self._prompts, self._heads, self._device = prompts, heads, prompts.positions.device
        self._new = slice(0, len(self.positions))  # the slots of this pass's tokens
        ends = prompts.grid.rows.bincount().cumsum(0).tolist()
        paths = np.split(np.arange(self._new.stop), ends[:-1])
        self._paths = {Node(prompt, ()): path for prompt, path in enumerate(paths)}
        self._pairs: Tensor | None = None  # which keys each query meets
        self.sparse = self._device.type == "cpu"  # a GPU is faster with one masked product, and MPS has no other
        self._tidy()
        self._table = self._zeros(layers, 2, ROOM * self._new.stop + MIN_ROOM, heads, width // heads)

    def _tidy(self) -> None:
        """Before and after a long first pass, as the table is about to be filled."""
        if self._pairs is None and len(self.positions) > MANY_TOKENS:
            release_memory()

    def _zeros(self, *shape: int) -> Tensor:
        """In fp32, as the sparse product takes no other format. Slots that stay unused take no memory on a CPU, where
        NumPy asks for huge pages, which are faster to fill.
        """
        return torch.from_numpy(np.zeros(shape, np.float32)) if self.sparse else torch.zeros(shape, device=self._device)

    def _make_room(self, slots: int) -> None:
        if slots > self._table.shape[2]:
            full, self._table = self._table, self._zeros(len(self._table), 2, 2 * slots, *self._table.shape[3:])
            self._table[:, :, : full.shape[2]] = full

    def grow(self, nodes: Sequence[Node]) -> None:
        """Each is one token longer than an earlier node, which may be among these."""
        self._tidy()
        self._new = slice(self._new.stop, self._new.stop + len(nodes))
        for slot, node in enumerate(nodes, self._new.start):
            self._paths[node] = np.concatenate([self._paths[Node(node.prompt, node.tokens[:-1])], [slot]])
        lengths = np.array([len(self._paths[node]) for node in nodes])
        self.positions = torch.as_tensor(lengths - 1, device=self._device)
        self._make_room(self._new.stop + int(lengths.max()))
        if not self.sparse:
            visible = np.zeros((len(nodes), self._new.stop), bool)
            visible[np.arange(len(nodes)).repeat(lengths), np.concatenate([self._paths[node] for node in nodes])] = True
            self._pairs = torch.from_numpy(visible).to(self._device)
            return
        # A sparse row's columns must rise, so short paths are filled with the empty slots that come next.
        seen = np.arange(lengths.max()) < lengths[:, None]
        paths = np.tile(np.arange(seen.shape[1]) + self._new.stop, (len(nodes), 1))
        paths[seen] = np.concatenate([self._paths[node] for node in nodes])
        keys = paths[:, None] * self._heads + np.arange(self._heads)[:, None]  # [nodes, heads, longest path]
        self._pairs = torch.sparse_csr_tensor(
            torch.arange(0, keys.size + 1, keys.shape[2]),
            torch.from_numpy(keys).flatten(),
            torch.where(torch.from_numpy(seen), 0.0, -torch.inf)[:, None].expand(keys.shape).flatten(),
            (len(nodes) * self._heads, self._table.shape[2] * self._heads),
        )

    def attend(self, projected: Tensor, layer: int) -> Tensor:
        """[at least N, 3, heads, head size] -> [as many, width]"""
        count = self._new.stop - self._new.start
        self._table[layer, :, self._new] = projected[:count, 1:].transpose(0, 1)
        if self._pairs is None:
            return self._prompts.attend(projected, layer)
        queries = projected[:count, 0].float()
        if self.sparse:
            mixed = self._attend_sparsely(queries.flatten(0, 1), self._pairs, layer)
        else:
            keys, values = self._table[layer, :, : self._new.stop].transpose(1, 2)
            mixed = functional.scaled_dot_product_attention(queries.transpose(0, 1), keys, values, self._pairs)
            mixed = mixed.transpose(0, 1)
        return functional.pad(mixed.reshape(count, -1), (0, 0, 0, projected.shape[0] - count))

    def _attend_sparsely(self, queries: Tensor, pairs: Tensor, layer: int) -> Tensor:
        keys, values = self._table[layer].flatten(1, 2)  # [slots * heads, head size]
        scores = torch.sparse.sampled_addmm(pairs, queries, keys.T, alpha=keys.shape[1] ** -0.5)
        shares = scores.values().view(len(queries), -1).softmax(1)
        slots = pairs.col_indices().view_as(shares)
        return functional.embedding_bag(slots, values, mode="sum", per_sample_weights=shares)
