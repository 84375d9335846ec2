"""Linear layers in the number format that the hardware multiplies fastest. The rest of a model stays in fp32."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from track1.errors import Track1Error
from track1.models.config import Precision
from track1.models.device import has_fast_bf16, has_fast_int8
from track1.models.lora import LoraLinear, replace_modules


def resolve_precision(precision: Precision, device: torch.device) -> Precision:
    if precision == "int8" and not has_fast_int8(device):
        raise Track1Error("the precision int8 needs an x86 CPU with AVX2; use auto, bf16 or fp32")
    if precision != "auto":
        return precision
    return "bf16" if has_fast_bf16(device) else "int8" if has_fast_int8(device) else "fp32"


def _filled(rows: Tensor, dtype: torch.dtype) -> Tensor:
    """A CPU compiles a kernel for each new number of rows, which costs more than a few spare ones."""
    count = len(rows)
    filled = rows.new_empty(
        count if count <= 16 else count + -count % (8 if count < 256 else 32), rows.shape[1], dtype=dtype
    )
    filled[:count], filled[count:] = rows, 0
    return filled


class Bf16Linear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.matrix = linear.weight.detach().to(torch.bfloat16, memory_format=torch.contiguous_format)
        self.offset = None if linear.bias is None else linear.bias.detach().bfloat16()
        if self.matrix.is_cpu and has_fast_bf16(self.matrix.device):
            # Packed once, instead of at every call: twice as fast on the few rows of a decoding step.
            self.matrix = torch.ops.mkldnn._reorder_linear_weight(self.matrix, 256)

    def forward(self, inputs: Tensor) -> Tensor:
        if not self.matrix.is_mkldnn:
            return nn.functional.linear(inputs.bfloat16(), self.matrix, self.offset)
        rows = inputs.flatten(0, -2)
        outputs = torch.ops.mkldnn._linear_pointwise(
            _filled(rows, torch.bfloat16), self.matrix, self.offset, "none", [], ""
        )
        return outputs[: len(rows)].unflatten(0, inputs.shape[:-1])


class Int8Linear(nn.Module):
    """Each token has its own range, so that GPT-2's outliers spoil no other token, and batching changes nothing."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach()
        # Without VNNI, pairs of products are summed in 16 bits, which 8-bit weights could overflow.
        self.scales = weight.abs().amax(1).clamp(min=1e-8) / (127 if torch.cpu._is_vnni_supported() else 63)
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        levels = (weight / self.scales[:, None]).round()
        self.matrix = torch.ops.onednn.qlinear_prepack(levels.to(torch.int8).contiguous(), None)
        self.sums = levels.sum(1) * self.scales
        self.offset = torch.zeros(len(weight)) if linear.bias is None else linear.bias.detach()

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2)
        low = rows.amin(1, keepdim=True)
        step = (rows.amax(1, keepdim=True) - low).div_(255).clamp_(min=1e-8)
        levels = _filled((rows - low).div_(step).add_(0.5), torch.uint8)
        products = torch.ops.onednn.qlinear_pointwise(
            levels, 1.0, 0, self.matrix, self.scales, self.zeros, None, 1.0, 0, torch.float32, "none", [], ""
        )
        outputs = products[: len(rows)].mul_(step).add_(self.offset).addcmul_(low, self.sums)
        return outputs.unflatten(0, inputs.shape[:-1])


_CONVERSIONS: dict[Precision, Callable[[nn.Linear], nn.Module]] = {
    "fp32": lambda linear: linear,
    "bf16": Bf16Linear,
    "int8": Int8Linear,
}


def tune(backbone: nn.Module, precision: Precision) -> None:
    """Merge the adapters and convert the linear layers, one at a time so that no second fp32 model is ever held."""
    convert = _CONVERSIONS[precision]
    replace_modules(backbone, LoraLinear, lambda adapted: convert(adapted.merged()))
    replace_modules(backbone, nn.Linear, convert)
