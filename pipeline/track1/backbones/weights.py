"""Reading a base model's config, weights and tokenizer from its folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
lazy import transformers

from track1.errors import Track1Error
from track1.formats.files import read_json


def base_config(folder: Path) -> dict[str, Any]:
    return read_json(folder / "config.json")


def weight_files(folder: Path) -> list[Path]:
    whole, index = folder / "model.safetensors", folder / "model.safetensors.index.json"
    if whole.exists() or not index.exists():
        return [whole]
    return sorted({folder / shard for shard in read_json(index)["weight_map"].values()})


def read_weights(*paths: Path) -> dict[str, Tensor]:
    """Mapped, so that only what is used takes memory."""
    weights: dict[str, Tensor] = {}
    for path in paths:
        try:
            weights |= load_file(path)
        except (OSError, SafetensorError) as error:
            raise Track1Error(f"{path}: the base model cannot be read: {error}") from error
    return weights


def base_tokenizer(folder: Path) -> Tokenizer:
    path = folder / "tokenizer.json"
    try:
        if path.exists():
            tokenizer = Tokenizer.from_file(str(path))
        else:
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False).backend_tokenizer
    except Exception as error:  # the library raises no narrower kind
        raise Track1Error(f"{path}: the base model cannot be read: {error}") from error
    if tokenizer.get_vocab_size(with_added_tokens=False) <= len(tokenizer.get_added_tokens_decoder()):
        raise Track1Error(f"{path}: is missing")  # transformers makes up a tokenizer that knows no word
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True  # a user's "<|endoftext|>" or "[SEP]" is text
    return tokenizer


def assign_weights(model: nn.Module, weight: Callable[[str], Tensor], folder: Path) -> None:
    """Only linear layers stay mapped, until they are converted: one view of a file keeps every page read of it."""
    matrices = {f"{name}.weight" for name, module in model.named_modules() if isinstance(module, nn.Linear)}
    try:
        weights = {key: weight(key).to(torch.float32, copy=key not in matrices) for key in model.state_dict()}
    except KeyError as error:
        raise Track1Error(f"{folder}: the base model cannot be read: it has no {error.args[0]}") from error
    model.load_state_dict(weights, assign=True)
