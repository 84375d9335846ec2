"""Linear layers in the number format that the hardware multiplies fastest. The rest of a model stays in fp32."""

import torch
from torch import Tensor, nn

from track1.models.config import Precision
from track1.models.device import has_fast_bf16
from track1.models.lora import LoraLinear, replace_modules


def resolve_precision(precision: Precision, device: torch.device) -> Precision:
    if precision != "auto":
        return precision
    return "bf16" if has_fast_bf16(device) else "fp32"


class Bf16Linear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.matrix = linear.weight.detach().to(torch.bfloat16, memory_format=torch.contiguous_format)
        self.offset = None if linear.bias is None else linear.bias.detach().bfloat16()
        if self.matrix.is_cpu and has_fast_bf16(self.matrix.device):
            # Packed once, instead of at every call: twice as fast on the few rows of a decoding step.
            self.matrix = torch.ops.mkldnn._reorder_linear_weight(self.matrix, 256)

    def forward(self, inputs: Tensor) -> Tensor:
        if self.matrix.is_mkldnn:
            return torch.ops.mkldnn._linear_pointwise(inputs.bfloat16(), self.matrix, self.offset, "none", [], "")
        return nn.functional.linear(inputs.bfloat16(), self.matrix, self.offset)


def tune(backbone: nn.Module, precision: Precision) -> None:
    """Merge the adapters and convert the linear layers, one at a time so that no second fp32 model is ever held."""
    convert = {"fp32": lambda linear: linear, "bf16": Bf16Linear}[precision]
    replace_modules(backbone, LoraLinear, lambda adapted: convert(adapted.merged()))
    replace_modules(backbone, nn.Linear, convert)
