"""Any hub backbone as a reader of a text, or of a pair of texts, that gives one vector."""

import threading
from collections.abc import Sequence
from typing import Any, TypedDict

import torch
from safetensors import SafetensorError
from torch import Tensor, nn
lazy import transformers
lazy from transformers.pytorch_utils import Conv1D

from track1.errors import Track1Error
from track1.models.batching import batches_by_length, padded
from track1.models.bert import Bert, is_plain_bert, load_bert
from track1.models.hub import base_config, base_folder, base_tokenizer
from track1.models.lora import replace_modules

CHARS_PER_TOKEN = 12  # generous: text past `limit` times this would be cut after tokenising anyway

_TRUNCATION = threading.Lock()  # a tokenizer's limit is its state, and indexing may run beside answering


class Tokens(TypedDict):
    ids: list[int]
    second: int  # where the second text of a pair starts


class TextEncoder(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        config = base_config(name)
        model: Any = load_bert(name) if is_plain_bert(config) else _load_any(name)
        self.model = model
        self.width: int = config.get("hidden_size") or model.get_input_embeddings().embedding_dim
        self.padding_id: int = config.get("pad_token_id") or 0
        self.uses_types = config.get("type_vocab_size", 0) > 1
        self.tokenizer = base_tokenizer(name)

    def tokenize(self, texts: Sequence[str] | Sequence[tuple[str, str]], limit: int) -> list[Tokens]:
        most = limit * CHARS_PER_TOKEN
        clipped = [text[:most] if isinstance(text, str) else (text[0][:most], text[1][:most]) for text in texts]
        with _TRUNCATION:
            self.tokenizer.enable_truncation(limit)
            encodings = self.tokenizer.encode_batch_fast(clipped)
        return [Tokens(ids=encoding.ids, second=encoding.type_ids.count(0)) for encoding in encodings]

    def forward(self, texts: Sequence[Tokens]) -> Tensor:
        """The mean of each text's last states, [texts, width]."""
        device = next(self.parameters()).device
        # A CPU gains from little padding and from activations that fit its cache; a GPU from few calls.
        most = 65536 if device.type != "cpu" else 4096 if torch.is_grad_enabled() else 1024
        batches = list(batches_by_length([len(text["ids"]) for text in texts], most))
        if not batches:
            return torch.zeros(0, self.width, device=device)
        vectors = torch.cat([self._pooled([texts[position] for position in batch], device) for batch in batches])
        return vectors[torch.tensor([*batch for batch in batches]).argsort()]

    def _pooled(self, texts: Sequence[Tokens], device: torch.device) -> Tensor:
        ids, mask = padded([text["ids"] for text in texts], device, self.padding_id)
        seconds = torch.tensor([text["second"] for text in texts], device=device)
        types = (torch.arange(ids.shape[1], device=device) >= seconds[:, None]).long() * self.uses_types
        if isinstance(self.model, Bert):
            states = self.model(ids, mask, types)
        else:
            extra = {"token_type_ids": types} if self.uses_types else {}
            states = self.model(input_ids=ids, attention_mask=mask, **extra).last_hidden_state
        return (states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True).clamp(min=1)


def _load_any(name: str) -> nn.Module:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    folder = base_folder(name)
    try:
        model = transformers.AutoModel.from_pretrained(
            folder, dtype=torch.float32, use_safetensors=True, trust_remote_code=False
        )
    except (OSError, ValueError, SafetensorError) as error:
        raise Track1Error(f"{folder}: the base model {name} cannot be read: {error}") from error
    model = model.get_encoder() if model.config.is_encoder_decoder else model
    if hasattr(model, "pooler"):
        model.pooler = None
    replace_modules(model, Conv1D, _as_linear)
    return model


def _as_linear(layer: Any) -> nn.Linear:
    linear = nn.Linear(layer.weight.shape[0], layer.weight.shape[1], device="meta")
    linear.weight, linear.bias = nn.Parameter(layer.weight.t()), layer.bias
    return linear
