"""Any hub backbone as a reader of a text, or of a pair of texts, that gives one vector."""

import threading
from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

import torch
from torch import Tensor, nn

from track1.backbones.batching import batches_by_length, padded
from track1.backbones.bert import Bert, is_bert, load_bert
from track1.backbones.hub import base_folder
from track1.backbones.pooling import Pooling
from track1.backbones.spec import Backbone
from track1.backbones.stock import load_stock_encoder, stock_states
from track1.backbones.weights import base_config, base_tokenizer

CHARS_PER_TOKEN = 12  # generous: text past `limit` times this would be cut after tokenising anyway

_TRUNCATION = threading.Lock()  # a tokenizer's limit is its state, and indexing may run beside answering


class Tokens(TypedDict):
    ids: list[int]
    second: int  # where the second text of a pair starts
    unpooled: NotRequired[int]  # the length of a prompt that pooling leaves out


class TextEncoder(nn.Module):
    """With `own_pooling`, as a sentence encoder; without, the mean of the last states, for a head to be trained on."""

    def __init__(self, spec: Backbone, own_pooling: bool = False) -> None:
        super().__init__()
        own_pooling = own_pooling and not spec.plain
        self.folder = base_folder(spec, own_pooling)
        config = base_config(self.folder)
        model: Any = load_bert(self.folder) if is_bert(config, spec.plain) else load_stock_encoder(self.folder)
        self.model, self.pooling = model, Pooling(self.folder if own_pooling else None)
        self.width: int = config.get("hidden_size") or model.get_input_embeddings().embedding_dim
        self.padding_id: int = config.get("pad_token_id") or 0
        self.uses_types = config.get("type_vocab_size", 0) > 1
        self.tokenizer = base_tokenizer(self.folder)

    def tokenize_sentences(self, texts: Sequence[str], prompt: str) -> list[Tokens]:
        texts = [(prompt + text).lower() if self.pooling.lower_case else prompt + text for text in texts]
        found = self.tokenize(texts, self.pooling.max_tokens)
        if prompt and not self.pooling.includes_prompt:
            with _TRUNCATION:
                special = self.tokenizer.encode(prompt).special_tokens_mask
            for tokens in found:
                tokens["unpooled"] = len(special) - special[-1]
        return found

    def tokenize(self, texts: Sequence[str] | Sequence[tuple[str, str]], limit: int) -> list[Tokens]:
        most = limit * CHARS_PER_TOKEN
        clipped = [text[:most] if isinstance(text, str) else (text[0][:most], text[1][:most]) for text in texts]
        with _TRUNCATION:
            self.tokenizer.enable_truncation(limit)
            encodings = self.tokenizer.encode_batch_fast(clipped)
        return [Tokens(ids=encoding.ids, second=encoding.type_ids.count(0)) for encoding in encodings]

    def forward(self, texts: Sequence[Tokens]) -> Tensor:
        """[texts, width]"""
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
        columns = torch.arange(ids.shape[1], device=device)
        types = (columns >= seconds[:, None]).long() * self.uses_types
        if isinstance(self.model, Bert):
            states = self.model(ids, mask, types)
        else:
            states = stock_states(self.model, ids, mask, **{"token_type_ids": types} if self.uses_types else {})
        unpooled = torch.tensor([text.get("unpooled", 0) for text in texts], device=device)
        return self.pooling(states.float(), mask & (columns >= unpooled[:, None]))
