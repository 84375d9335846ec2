"""Encodings on disk, named by everything that they depend on, so that none is ever stale."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import torch
from platformdirs import user_cache_path
from torch import Tensor

from track1.errors import Track1Error
from track1.store.tensors import read_tensors, write_tensors

KEPT_FILES = 20
LENDING_FILES = 3


def cache_folder() -> Path:
    try:
        return Path(os.environ.get("TRACK1_CACHE") or user_cache_path("track1")) / "index"
    except RuntimeError as error:  # no home folder, as in many containers
        raise Track1Error(str(error)) from error


def read_cached(key: str) -> tuple[list[Any], Tensor] | None:
    """None if the file is absent or damaged: it is then made again."""
    try:
        tensors, _ = read_tensors(path := cache_folder() / f"{key}.safetensors")
    except Track1Error:
        return None
    with suppress(OSError):
        path.touch()
    return json.loads(tensors["texts"].numpy().tobytes()), tensors["vectors"]


def recent_keys(prefix: str) -> list[str]:
    with suppress(OSError, Track1Error):
        return [path.stem for path in _newest_first(prefix)[:LENDING_FILES]]
    return []


def _newest_first(prefix: str) -> list[Path]:
    return sorted(cache_folder().glob(f"{prefix}*.safetensors"), key=lambda path: -path.stat().st_mtime)


def write_cached(key: str, texts: list[Any], vectors: Tensor) -> None:
    """A cache that cannot be written only costs time. The folder is private, since it holds the user's text."""
    encoded = torch.frombuffer(bytearray(json.dumps(texts).encode()), dtype=torch.uint8)
    with suppress(OSError, Track1Error):
        cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        write_tensors(cache_folder() / f"{key}.safetensors", {"texts": encoded, "vectors": vectors})
        for old in _newest_first("")[KEPT_FILES:]:
            old.unlink()
