"""Low-rank adapters (Hu et al., 2021) on every linear layer of a backbone."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from track1.backbones.batching import kernel_rows
from track1.backbones.token_table import TokenTable


class _Adapted(torch.autograd.Function):
    """One product with the merged weight each way. Only the adapters' gradients need the two factors."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, frozen: Tensor, bias: Tensor | None, down: Tensor, up: Tensor) -> Tensor:
        merged = torch.addmm(frozen, up, down)
        context.save_for_backward(inputs, merged, down, up)
        return nn.functional.linear(inputs, merged, bias)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        (gradient,), (inputs, merged, down, up) = gradients, context.saved_tensors
        to_inputs = gradient @ merged if context.needs_input_grad[0] else None
        return to_inputs, None, None, (gradient @ up).T @ inputs, ((inputs @ down.T).T @ gradient).T


class LoraLinear(nn.Module):
    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Parameter(torch.randn(rank, base.in_features) * base.in_features**-0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, rank))
        self._frozen: Tensor | None = None  # the base's weight in the number format in use

    @property
    def weight(self) -> Tensor:
        """Some of transformers' models use a layer's weight and bias without calling it."""
        return torch.addmm(self.base.weight, self.up, self.down)

    @property
    def bias(self) -> Tensor | None:
        return self.base.bias

    def forward(self, inputs: Tensor) -> Tensor:
        device = inputs.device.type
        dtype = torch.get_autocast_dtype(device) if torch.is_autocast_enabled(device) else inputs.dtype
        if self._frozen is None or (self._frozen.dtype, self._frozen.device) != (dtype, inputs.device):
            self._frozen = self.base.weight.detach().to(dtype).contiguous()
        bias = None if self.base.bias is None else self.base.bias.to(dtype)
        rows = inputs.flatten(0, -2).to(dtype)
        spare = kernel_rows(len(rows)) - len(rows) if dtype == torch.bfloat16 else 0
        filled = nn.functional.pad(rows, (0, 0, 0, spare)) if spare else rows
        outputs = _Adapted.apply(filled, self._frozen, bias, self.down.to(dtype), self.up.to(dtype))
        return (outputs[: len(rows)] if spare else outputs).unflatten(0, inputs.shape[:-1])

    @torch.no_grad()
    def merged(self) -> nn.Linear:
        self.base.weight = nn.Parameter(self.weight, requires_grad=False)
        return self.base


def replace_modules(root: nn.Module, kind: type | tuple[type, ...], replacement: Callable[..., nn.Module]) -> None:
    for name, child in root.named_children():
        if isinstance(child, kind):
            setattr(root, name, replacement(child))
        else:
            replace_modules(child, kind, replacement)


def add_adapters(backbone: nn.Module, rank: int | None) -> None:
    """Leave only adapters to train. Rank 0 leaves nothing to train, and None leaves everything."""
    if rank is None:
        replace_modules(backbone, TokenTable, TokenTable.whole)
    backbone.requires_grad_(rank is None)
    if rank:
        replace_modules(backbone, nn.Linear, lambda linear: LoraLinear(linear, rank))
