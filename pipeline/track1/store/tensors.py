"""Safetensors files that are written whole and carry a checksum, so that damage is never read as weights."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from track1.errors import Track1Error
from track1.formats.files import replacing


def write_tensors(path: Path, tensors: Mapping[str, Tensor], metadata: Mapping[str, str] | None = None) -> None:
    plain = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    notes = dict(metadata or {})
    with replacing(path) as scratch:
        scratch.write_bytes(save(plain, notes | {"checksum": _checksum(plain, notes)}))


def read_tensors(path: Path) -> tuple[dict[str, Tensor], dict[str, str]]:
    try:
        with safe_open(path, framework="pt") as file:
            # Copies, since Windows cannot replace or move a file that is still mapped.
            tensors = {name: file.get_tensor(name).clone() for name in file.keys()}  # noqa: SIM118 (not a dict)
            metadata = file.metadata() or {}
    except FileNotFoundError as error:
        raise Track1Error(f"{path}: is missing") from error
    except (SafetensorError, OSError) as error:
        raise Track1Error(f"{path}: is damaged: {error}") from error
    if metadata.pop("checksum", None) != _checksum(tensors, metadata):
        raise Track1Error(f"{path}: is damaged: its checksum does not match its content")
    return tensors, metadata


def _checksum(tensors: Mapping[str, Tensor], metadata: Mapping[str, str]) -> str:
    value = zlib.crc32(json.dumps([sorted(tensors), metadata], sort_keys=True).encode())
    for name in sorted(tensors):
        value = zlib.crc32(tensors[name].reshape(-1).view(torch.uint8).numpy().data, value)
    return f"{value:08x}"
