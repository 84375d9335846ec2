"""Low-rank adapters (Hu et al., 2021) on every linear layer of a backbone."""

from collections.abc import Callable

import torch
from torch import Tensor, nn


class LoraLinear(nn.Module):
    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Parameter(torch.randn(rank, base.in_features) * base.in_features**-0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, inputs: Tensor) -> Tensor:
        return self.base(inputs) + nn.functional.linear(nn.functional.linear(inputs, self.down), self.up)

    @torch.no_grad()
    def merged(self) -> nn.Linear:
        self.base.weight = nn.Parameter(torch.addmm(self.base.weight, self.up, self.down), requires_grad=False)
        return self.base


def replace_modules(root: nn.Module, kind: type[nn.Module], replacement: Callable[..., nn.Module]) -> None:
    for name, child in root.named_children():
        if isinstance(child, kind):
            setattr(root, name, replacement(child))
        else:
            replace_modules(child, kind, replacement)


def add_adapters(backbone: nn.Module, rank: int | None) -> None:
    """Leave only adapters to train. Rank 0 leaves nothing to train, and None leaves everything."""
    backbone.requires_grad_(rank is None)
    if rank:
        replace_modules(backbone, nn.Linear, lambda linear: LoraLinear(linear, rank))
