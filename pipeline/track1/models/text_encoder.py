"""Any hub backbone as a reader of a text, or of a pair of texts, that gives one vector."""

from collections.abc import Sequence
from typing import TypedDict

import torch
import transformers
from safetensors import SafetensorError
from torch import Tensor, nn
from transformers.pytorch_utils import Conv1D

from track1.errors import Track1Error
from track1.models.batching import batches_by_length, padded
from track1.models.hub import base_folder
from track1.models.lora import replace_modules

CHARS_PER_TOKEN = 12  # generous: text past `limit` times this would be cut after tokenising anyway


class Tokens(TypedDict):
    ids: list[int]
    second: int  # where the second text of a pair starts


class TextEncoder(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        folder = base_folder(name)
        try:
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            model = transformers.AutoModel.from_pretrained(
                folder, dtype=torch.float32, use_safetensors=True, trust_remote_code=False
            )
        except (OSError, ValueError, SafetensorError) as error:
            raise Track1Error(f"{folder}: the base model {name} cannot be read: {error}") from error
        self.model = model.get_encoder() if model.config.is_encoder_decoder else model
        if hasattr(self.model, "pooler"):
            self.model.pooler = None
        replace_modules(self.model, Conv1D, _as_linear)
        self.width: int = model.config.hidden_size
        self.uses_types = "token_type_ids" in tokenizer.model_input_names
        self.padding_id: int = tokenizer.pad_token_id or 0
        self.tokenizer = tokenizer.backend_tokenizer
        self.tokenizer.no_padding()
        self.tokenizer.encode_special_tokens = True  # a user's "[SEP]" is text

    def tokenize(self, texts: Sequence[str] | Sequence[tuple[str, str]], limit: int) -> list[Tokens]:
        most = limit * CHARS_PER_TOKEN
        clipped = [text[:most] if isinstance(text, str) else (text[0][:most], text[1][:most]) for text in texts]
        self.tokenizer.enable_truncation(limit)
        return [
            Tokens(ids=encoding.ids, second=encoding.type_ids.count(0))
            for encoding in self.tokenizer.encode_batch_fast(clipped)
        ]

    def forward(self, texts: Sequence[Tokens]) -> Tensor:
        """The mean of each text's last states, [texts, width]."""
        device = self.model.get_input_embeddings().weight.device
        # A CPU gains from little padding and from activations that fit its cache; a GPU from few calls.
        batches = list(batches_by_length([len(text["ids"]) for text in texts], 1024 if device.type == "cpu" else 65536))
        if not batches:
            return torch.zeros(0, self.width, device=device)
        vectors = torch.cat([self._pooled([texts[position] for position in batch], device) for batch in batches])
        return vectors[torch.tensor([position for batch in batches for position in batch]).argsort()]

    def _pooled(self, texts: Sequence[Tokens], device: torch.device) -> Tensor:
        ids, mask = padded([text["ids"] for text in texts], device, self.padding_id)
        inputs = {"input_ids": ids, "attention_mask": mask}
        if self.uses_types:
            seconds = torch.tensor([text["second"] for text in texts], device=device)
            inputs["token_type_ids"] = (torch.arange(ids.shape[1], device=device) >= seconds[:, None]).long()
        states = self.model(**inputs).last_hidden_state.float()
        return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True).clamp(min=1)


def _as_linear(layer: Conv1D) -> nn.Linear:
    linear = nn.Linear(*layer.weight.shape, device="meta")
    linear.weight, linear.bias = nn.Parameter(layer.weight.t()), layer.bias
    return linear
