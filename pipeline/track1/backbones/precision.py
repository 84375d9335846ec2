"""Linear layers in the number format that the hardware multiplies fastest. The rest of a model stays in fp32."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

import torch
from torch import Tensor, nn

from track1.backbones.batching import kernel_rows
from track1.backbones.device import has_fast_bf16, has_fast_int8
from track1.backbones.lora import LoraLinear, replace_modules
from track1.backbones.spec import Precision
from track1.errors import Track1Error

_STEP = 1 / 255.9  # of an int8 input, as a share of its token's range


def resolve_precision(precision: Precision, device: torch.device) -> Precision:
    if precision == "int8" and not has_fast_int8(device):
        raise Track1Error("the precision int8 needs an x86 CPU with AVX2; use auto, bf16 or fp32")
    if precision == "auto":
        precision = "bf16" if has_fast_bf16(device) else "int8" if has_fast_int8(device) else "fp32"
    return "fp32" if precision == "int8" and not _works(Int8Linear) else precision


@cache
def _works(kind: Callable[[nn.Linear], nn.Module]) -> bool:
    """oneDNN's packed products are not PyTorch's public API, so any release may drop or change them."""
    linear, inputs = nn.Linear(64, 8, device="meta"), torch.arange(3 * 64.0).view(3, 64).cos()
    linear.weight, linear.bias = nn.Parameter(torch.arange(8 * 64.0).view(8, 64).sin()), nn.Parameter(torch.ones(8))
    with suppress(AttributeError, RuntimeError, TypeError), torch.no_grad():
        return torch.allclose(kind(linear)(inputs).float(), linear(inputs), atol=0.3)
    return False


def _filled(rows: Tensor, dtype: torch.dtype) -> Tensor:
    count = rows.shape[0]
    if kernel_rows(count) == count:
        return rows.to(dtype).contiguous()
    filled = rows.new_empty(kernel_rows(count), rows.shape[1], dtype=dtype)
    filled[:count], filled[count:] = rows, 0
    return filled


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
        rows = inputs.flatten(0, -2)
        outputs = torch.ops.mkldnn._linear_pointwise.default(
            _filled(rows, torch.bfloat16), self.matrix, self.offset, "none", [], ""
        )
        return outputs[: rows.shape[0]].view(*inputs.shape[:-1], -1)


class Int8Linear(nn.Module):
    """Each token has its own range, so that GPT-2's outliers spoil no other token, and batching changes nothing."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach()
        self.scales = weight.abs().amax(1).clamp(min=1e-8) / _top_weight_level()
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        levels = (weight / self.scales[:, None]).round_()
        self.matrix = torch.ops.onednn.qlinear_prepack(levels.to(torch.int8).contiguous(), None)
        self.sums = levels.sum(1) * self.scales
        self.centring = self.sums * _STEP / 2  # inputs are rounded down, so a level stands for the middle of its step
        self.offset = torch.zeros(len(weight)) if linear.bias is None else linear.bias.detach()

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2)
        low = rows.amin(1, keepdim=True)
        raised = rows - low
        span = raised.amax(1, keepdim=True).clamp_(min=1e-6)
        levels = _filled(raised.div_(span * _STEP), torch.uint8)
        outputs = _int8_product(levels, _STEP, self.matrix, self.scales, self.zeros, self.centring)[: rows.shape[0]]
        torch.addcmul(self.offset, outputs, span, out=outputs).addcmul_(low, self.sums)
        return outputs.view(*inputs.shape[:-1], -1)


def _int8_product(
    levels: Tensor, step: float, matrix: Tensor, scales: Tensor, zeros: Tensor, offset: Tensor | None
) -> Tensor:
    return torch.ops.onednn.qlinear_pointwise.default(
        levels, step, 0, matrix, scales, zeros, offset, 1.0, 0, torch.float32, "none", [], ""
    )


@cache
def _top_weight_level() -> int:
    """Without VNNI, pairs of products are summed in 16 bits, which 8-bit weights could overflow."""
    matrix = torch.ops.onednn.qlinear_prepack(torch.full((64, 64), 127, dtype=torch.int8), None)
    levels = torch.full((4, 64), 255, dtype=torch.uint8)
    products = _int8_product(levels, 1.0, matrix, torch.ones(64), torch.zeros(64, dtype=torch.long), None)
    return 127 if (products == 64 * 127 * 255).all() else 63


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

    def convert(layer: nn.Linear | LoraLinear) -> nn.Module:
        linear = layer.merged() if isinstance(layer, LoraLinear) else layer
        if precision == "fp32" or type(linear) not in (nn.Linear, StockLinear):
            return linear
        packs = linear.weight.is_cpu and has_fast_bf16(linear.weight.device) and _works(PackedBf16Linear)
        converted = (Int8Linear if precision == "int8" else PackedBf16Linear if packs else Bf16Linear)(linear)
        if not isinstance(linear, StockLinear):
            return converted
        linear.converted = converted
        return linear

    replace_modules(backbone, (LoraLinear, nn.Linear), convert)
    if precision != "fp32":
        # GPT-2's tanh form is four times slower on a CPU, and differs by less than these formats round away.
        replace_modules(backbone, nn.GELU, lambda _: nn.GELU())
