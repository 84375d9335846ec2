"""Turning lists of token ids into tensors, and long lists into batches of similar length."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from track1.backbones.lanes import map_in_lanes


def padded(rows: Sequence[Sequence[int]], device: torch.device, fill: int = 0) -> tuple[Tensor, Tensor]:
    """The rows, filled on the right, and the mask of their real places."""
    lengths = np.array([len(row) for row in rows])
    mask = np.arange(lengths.max(initial=1)) < lengths[:, None]
    values = np.full(mask.shape, fill, dtype=np.int64)
    values[mask] = [*row for row in rows]
    return torch.from_numpy(values).to(device), torch.from_numpy(mask).to(device)


def kernel_rows(count: int) -> int:
    """`count`, rounded up. In bf16, a CPU compiles a kernel for each number of rows, which costs more than a few."""
    step = 64 if torch.is_grad_enabled() else 1 if count <= 4 else 4 if count <= 32 else 8 if count <= 128 else 32
    return count + -count % step


def batches_by_length(lengths: Sequence[int], tokens: int) -> Iterator[list[int]]:
    """Positions, shortest first, in batches that hold at most `tokens` once padded."""
    batch: list[int] = []
    for position in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[position] > tokens:
            yield batch
            batch = []
        batch.append(position)
    if batch:
        yield batch


def map_by_length[T, R](
    function: Callable[[list[T]], Sequence[R]], items: Sequence[T], lengths: Sequence[int], tokens: int
) -> list[R]:
    """Apply a batch function to batches of similar length, and return its results in the items' order."""
    batches = list(batches_by_length(lengths, tokens))
    done = map_in_lanes(lambda batch: function([items[position] for position in batch]), batches)
    results = {**dict(zip(batch, each, strict=True)) for batch, each in zip(batches, done, strict=True)}
    return [results[position] for position in range(len(items))]
