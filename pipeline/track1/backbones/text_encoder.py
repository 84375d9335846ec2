"""Any hub backbone as a reader of a text, or of a pair of texts, that gives one vector."""

import threading
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, NotRequired, TypedDict

import torch
from torch import Tensor, nn

from track1.backbones.batching import map_by_length, padded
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
    clauses: NotRequired[list[int]]  # for each token, the clause that it is in, or -1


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

    def tokenize_clauses(self, texts: Sequence[Sequence[str]], contexts: Sequence[str], limit: int) -> list[Tokens]:
        """Each text is read whole, after its context, which is in no clause. A clause past the limit has no token."""
        pieces = [[context, *text] for context, text in zip(contexts, texts, strict=True)]
        with _TRUNCATION:
            self.tokenizer.enable_truncation(limit)
            encodings = self.tokenizer.encode_batch([" ".join(each)[: limit * CHARS_PER_TOKEN] for each in pieces])
        found = []
        for each, encoding in zip(pieces, encodings, strict=True):
            ends = list(accumulate(len(piece) + 1 for piece in each))
            clauses = list(accumulate((bisect_left(ends, end) - 1 for _, end in encoding.offsets), max))
            found.append(Tokens(ids=encoding.ids, second=len(clauses), clauses=[*clauses[:-1], max(clauses[-1], 0)]))
        return found

    def forward(self, texts: Sequence[Tokens]) -> Tensor:
        """[texts, width]"""
        vectors = self._read(texts, self._pooled)
        return torch.stack(vectors) if vectors else torch.zeros(0, self.width, device=next(self.parameters()).device)

    def clause_vectors(self, texts: Sequence[Tokens]) -> list[Tensor]:
        """For each text, [clauses, width]: the mean of each clause's states."""

        def pool(batch: Sequence[Tokens], states: Tensor, _mask: Tensor) -> list[Tensor]:
            clauses, _ = padded([text["clauses"] for text in batch], states.device, fill=-1)
            members = nn.functional.one_hot(clauses + 1)[..., 1:].mT.float()  # [B, clauses, W]
            means = members @ states / members.sum(2, keepdim=True).clamp(min=1)
            return [each[: text["clauses"][-1] + 1] for each, text in zip(means, batch, strict=True)]

        return self._read(texts, pool)

    def _read(
        self, texts: Sequence[Tokens], pool: Callable[[Sequence[Tokens], Tensor, Tensor], Sequence[Tensor]]
    ) -> list[Tensor]:
        device = next(self.parameters()).device
        # A CPU gains from little padding and from activations that fit its cache; a GPU from few calls.
        most = 65536 if device.type != "cpu" else 4096 if torch.is_grad_enabled() else 384
        lengths = [len(text["ids"]) for text in texts]
        return map_by_length(lambda batch: pool(batch, *self._states(batch, device)), texts, lengths, most)

    def _states(self, texts: Sequence[Tokens], device: torch.device) -> tuple[Tensor, Tensor]:
        ids, mask = padded([text["ids"] for text in texts], device, self.padding_id)
        seconds = torch.tensor([text["second"] for text in texts], device=device)
        types = (torch.arange(ids.shape[1], device=device) >= seconds[:, None]).long() * self.uses_types
        if isinstance(self.model, Bert):
            states = self.model(ids, mask, types)
        else:
            states = stock_states(self.model, ids, mask, **{"token_type_ids": types} if self.uses_types else {})
        return states.float(), mask

    def _pooled(self, texts: Sequence[Tokens], states: Tensor, mask: Tensor) -> Sequence[Tensor]:
        unpooled = torch.tensor([text.get("unpooled", 0) for text in texts], device=mask.device)
        columns = torch.arange(mask.shape[1], device=mask.device)
        return self.pooling(states, mask & (columns >= unpooled[:, None])).unbind()
