"""A trained part of a model: a hub backbone with adapters, and heads of its own, in one safetensors file."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

import torch
from torch import Tensor, nn

from track1.backbones.device import pick_device
from track1.backbones.lora import add_adapters
from track1.backbones.precision import convert_linears, resolve_precision
from track1.backbones.spec import Backbone, Device, Precision
from track1.errors import Track1Error
from track1.formats.files import read_bytes
from track1.store.config import PartName
from track1.store.tensors import read_tensors, write_tensors


class Part(nn.Module):
    name: ClassVar[PartName | Literal["entailment"]]
    backbone: Any

    def __init__(self, spec: Backbone, backbone: nn.Module) -> None:
        super().__init__()
        self.spec = spec
        self.backbone = backbone
        self.notes: dict[str, Any] = {}  # what it learned that is not a weight
        self.checksum: str | None = None  # of the file that it was restored from
        add_adapters(backbone, spec.rank)
        self.eval()

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def _learned(self) -> dict[str, nn.Parameter]:
        return {name: weight for name, weight in self.named_parameters() if weight.requires_grad}

    def _make_room_for(self, weights: Mapping[str, Tensor]) -> None:
        """Add the optional heads that a file holds."""

    def save(self, folder: Path) -> None:
        weights = {name: weight.half() for name, weight in self._learned().items()}
        write_tensors(folder / f"{self.name}.safetensors", weights, {"notes": json.dumps(self.notes)})

    def restore(self, folder: Path) -> Self:
        path = folder / f"{self.name}.safetensors"
        weights, metadata = read_tensors(path)
        self._make_room_for(weights)
        if {name: w.shape for name, w in weights.items()} != {name: w.shape for name, w in self._learned().items()}:
            raise Track1Error(f"{path}: does not fit {self.spec.base} with adapters of rank {self.spec.rank}")
        self.load_state_dict(weights, strict=False)
        self.notes, self.checksum = json.loads(metadata["notes"]), hashlib.sha256(read_bytes(path)).hexdigest()
        return self

    def for_inference(self, precision: Precision = "auto", device: Device = "auto") -> Self:
        """Make it fast. It can no longer be trained or saved."""
        self.to(pick_device(device)).requires_grad_(False)
        convert_linears(self.backbone, resolve_precision(precision, self.device))
        return self
