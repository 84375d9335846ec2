"""Finding and reading a base model's files: in a local folder, in the hub's cache, or on the hub."""

import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

import huggingface_hub
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn

from track1.errors import Track1Error
from track1.formats.files import read_json

_NEEDED = ("config.json", "model.safetensors", "tokenizer.json")
_FETCHED = ["config.json", "model*.safetensors*", "tokenizer*", "special_tokens_map.json", "vocab.*", "merges.txt"]


def base_folder(name: str) -> Path:
    """A cached model costs no request, so that everything works offline."""
    if Path(name, "config.json").is_file():
        return Path(name)
    try:
        cached = [huggingface_hub.try_to_load_from_cache(name, file) for file in _NEEDED]
        if all(isinstance(path, str) for path in cached):
            return Path(str(cached[0])).parent
        return Path(huggingface_hub.snapshot_download(name, allow_patterns=_FETCHED))
    except Exception as error:  # the hub's client raises many unrelated kinds
        cause = textwrap.shorten(str(error), 200)
        raise Track1Error(
            f"the base model {name} is not cached and cannot be fetched ({cause}). On a machine "
            f"that is online, run `hf download {name} {' '.join(_NEEDED)} tokenizer_config.json`, and copy its cache"
        ) from error


def base_fingerprint(name: str) -> str:
    """Changes when the base model's files do."""
    files = sorted(path for pattern in _FETCHED for path in base_folder(name).glob(pattern))
    return repr([(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in files])


def base_config(name: str) -> dict[str, Any]:
    return read_json(base_folder(name) / "config.json")


def weights_path(name: str) -> Path:
    return base_folder(name) / "model.safetensors"


def base_weights(name: str) -> dict[str, Tensor]:
    """Mapped, so that only what is used takes memory."""
    path = weights_path(name)
    try:
        return load_file(path)
    except (OSError, SafetensorError) as error:
        raise Track1Error(f"{path}: the base model {name} cannot be read: {error}") from error


def base_tokenizer(name: str) -> Tokenizer:
    path = base_folder(name) / "tokenizer.json"
    try:
        tokenizer = Tokenizer.from_file(str(path))
    except Exception as error:  # the library raises no narrower kind
        raise Track1Error(f"{path}: the base model {name} cannot be read: {error}") from error
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True  # a user's "<|endoftext|>" or "[SEP]" is text
    return tokenizer


def assign_weights(model: nn.Module, weight: Callable[[str], Tensor]) -> None:
    """Only linear layers stay mapped, until they are converted: one view of a file keeps every page read of it."""
    matrices = {f"{name}.weight" for name, module in model.named_modules() if isinstance(module, nn.Linear)}
    weights = {key: weight(key).to(torch.float32, copy=key not in matrices) for key in model.state_dict()}
    model.load_state_dict(weights, assign=True)
