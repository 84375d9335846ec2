"""Encodings on disk, named by everything that they depend on, so that none is ever stale."""

import json
import os
from contextlib import suppress
from pathlib import Path

import torch
from platformdirs import user_cache_path
from torch import Tensor

from track1.errors import Track1Error
from track1.store.tensors import read_tensors, write_tensors

KEPT_FILES = 20

type Texts = list[tuple[str, str]]


def cache_folder() -> Path:
    return Path(os.environ.get("TRACK1_CACHE") or user_cache_path("track1")) / "index"


def read_cached(key: str) -> tuple[Texts, Tensor] | None:
    """None if the file is absent or damaged: it is then made again."""
    path = cache_folder() / f"{key}.safetensors"
    try:
        tensors, _ = read_tensors(path)
    except Track1Error:
        return None
    with suppress(OSError):
        path.touch()
    return [(title, body) for title, body in json.loads(tensors["texts"].numpy().tobytes())], tensors["vectors"]


def write_cached(key: str, texts: Texts, vectors: Tensor) -> None:
    """A cache that cannot be written only costs time. The folder is private, since it holds the user's text."""
    encoded = torch.frombuffer(bytearray(json.dumps(texts).encode()), dtype=torch.uint8)
    with suppress(OSError, Track1Error):
        cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        write_tensors(cache_folder() / f"{key}.safetensors", {"texts": encoded, "vectors": vectors})
        for old in sorted(cache_folder().glob("*.safetensors"), key=lambda path: -path.stat().st_mtime)[KEPT_FILES:]:
            old.unlink()
