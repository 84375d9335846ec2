"""Linear layers in the number format that the hardware multiplies fastest. The rest of a model stays in fp32."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache

import torch
from torch import Tensor, nn

from track1.backbones.batching import kernel_rows
from track1.backbones.device import has_fast_bf16, has_fast_int8, has_matrix_unit
from track1.backbones.lora import LoraLinear, replace_modules
from track1.backbones.spec import Precision
from track1.errors import Track1Error

_TOP_WEIGHT_LEVEL = 63  # without VNNI, pairs of products are summed in 16 bits, which 8-bit weights could overflow


def resolve_precision(precision: Precision, device: torch.device) -> Precision:
    if precision == "int8" and not has_fast_int8(device):
        raise Track1Error("the precision int8 needs an x86 CPU with AVX2; use auto, bf16 or fp32")
    if precision == "auto":
        floating: Precision = "bf16" if has_fast_bf16(device) else "fp32"
        return "int8" if runs_int8(device) and not has_matrix_unit(device) else floating
    return "fp32" if precision == "int8" and not runs_int8(device) else precision


def runs_int8(device: torch.device) -> bool:
    return has_fast_int8(device) and _works(Int8Linear)


@cache
def _works(kind: Callable[[nn.Linear], nn.Module]) -> bool:
    """Packed products are not PyTorch's public API, so any release may drop or change them."""
    linear, inputs = nn.Linear(64, 8, device="meta"), torch.arange(3 * 64.0).view(3, 64).cos()
    linear.weight, linear.bias = nn.Parameter(torch.arange(8 * 64.0).view(8, 64).sin()), nn.Parameter(torch.ones(8))
    with suppress(AttributeError, RuntimeError, TypeError), torch.no_grad():
        return torch.allclose(kind(linear)(inputs).float(), linear(inputs), atol=0.3)
    return False


class Bf16Linear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.matrix = linear.weight.detach().to(torch.bfloat16, memory_format=torch.contiguous_format)
        self.offset = None if linear.bias is None else linear.bias.detach().bfloat16()

    def forward(self, inputs: Tensor) -> Tensor:
        return nn.functional.linear(inputs.bfloat16(), self.matrix, self.offset)


class PackedBf16Linear(Bf16Linear):
    """Packed once, instead of at every call: twice as fast on the few rows of a decoding step."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__(linear)
        self.matrix = torch.ops.mkldnn._reorder_linear_weight(self.matrix, 256)

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2).bfloat16().contiguous()
        spare = kernel_rows(len(rows)) - len(rows)
        filled = nn.functional.pad(rows, (0, 0, 0, spare)) if spare else rows
        outputs = torch.ops.mkldnn._linear_pointwise.default(filled, self.matrix, self.offset, "none", [], "")
        return outputs[: len(rows)].view(*inputs.shape[:-1], -1)


class Int8Linear(nn.Module):
    """Each token has its own range, so that GPT-2's outliers spoil no other token, and batching changes nothing.

    FBGEMM packs the weights once. On the few rows of one turn, that is three times as fast as oneDNN's product.
    """

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach().contiguous()
        scales = weight.abs().amax(1).clamp(min=1e-8) / _TOP_WEIGHT_LEVEL
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # deprecated, with no successor as fast
            levels = torch.quantize_per_channel(weight, scales, torch.zeros_like(scales).long(), 0, torch.qint8)
        self.matrix = torch.ops.quantized.linear_prepack(levels, None)
        self.sums = levels.int_repr().sum(1, dtype=torch.float32) * scales
        self.offset = torch.zeros(len(weight)) if linear.bias is None else linear.bias.detach()
        self._product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default

    @classmethod
    def of(cls, weight: Tensor) -> Int8Linear:
        return cls(StockLinear(nn.Parameter(weight.float(), False), None))

    def forward(self, inputs: Tensor) -> Tensor:
        low = inputs.amin(-1, keepdim=True)
        raised = inputs - low
        span = raised.amax(-1, keepdim=True).clamp_(min=1e-6)
        outputs = self._product(raised.div_(span), 1 / 255, 0, self.matrix)
        return torch.addcmul(self.offset, outputs, span, out=outputs).addcmul_(low, self.sums)


class Joined(nn.ModuleList):
    """Linear layers of one input, each with its own adapter. For inference, they become one layer."""

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.cat([layer(inputs) for layer in self], -1)

    @torch.no_grad()
    def merged(self) -> nn.Linear:
        linear = nn.Linear(1, 1, device="meta")
        for name in ("weight", "bias"):
            setattr(linear, name, nn.Parameter(torch.cat([getattr(layer, name) for layer in self]), False))
        return linear


class StockLinear(nn.Linear):
    """A layer of a transformers model, whose code may read its `weight`, and expects the format that it put in."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__(weight.shape[1], weight.shape[0], device="meta")
        self.weight, self.bias = weight, bias  # type: ignore[assignment]
        self.converted: nn.Module | None = None

    def forward(self, inputs: Tensor) -> Tensor:
        if self.converted is None or inputs.dim() < 2 or not inputs.numel():
            return super().forward(inputs)
        return self.converted(inputs).to(inputs.dtype)


def convert_linears(backbone: nn.Module, precision: Precision) -> None:
    """Merge the adapters and convert the linear layers, one at a time so that no second fp32 model is ever held."""

    def convert(layer: nn.Linear | LoraLinear | Joined) -> nn.Module:
        linear = layer.merged() if isinstance(layer, LoraLinear | Joined) else layer
        if precision == "fp32" or type(linear) not in (nn.Linear, StockLinear):
            return linear
        packs = linear.weight.is_cpu and has_fast_bf16(linear.weight.device) and _works(PackedBf16Linear)
        converted = (Int8Linear if precision == "int8" else PackedBf16Linear if packs else Bf16Linear)(linear)
        if not isinstance(linear, StockLinear):
            return converted
        linear.converted = converted
        return linear

    replace_modules(backbone, (Joined, LoraLinear, nn.Linear), convert)
    if precision != "fp32":
        # GPT-2's tanh form is four times slower on a CPU, and differs by less than these formats round away.
        replace_modules(backbone, nn.GELU, lambda _: nn.GELU())
