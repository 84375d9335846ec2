"""A base model's token embeddings, which stay in its file."""

import json
import threading
import weakref

import torch
from torch import Tensor, nn

from track1.errors import Track1Error
from track1.models.hub import base_weights, weights_path


class TokenTable(nn.Module):
    """It is half of a small model, and a run needs few of its rows, so each lookup reads just those.

    safetensors would map the file, and a mapping keeps some twenty rows in memory for each one that was read.
    """

    def __init__(self, name: str, module: str) -> None:
        super().__init__()
        weights = base_weights(name)
        key = next((key for key in weights if key.endswith(f"{module}.weight")), None)
        if key is None:
            raise Track1Error(f"{weights_path(name)}: the base model {name} cannot be read: it has no {module}")
        self._name, self._key, stored = name, key, weights[key]
        self._dtype, self._row_bytes = stored.dtype, stored[0].nbytes
        self.num_embeddings, self.embedding_dim = stored.shape
        self._lock, self._file = threading.Lock(), weights_path(name).open("rb", buffering=0)
        weakref.finalize(self, self._file.close)
        header = json.loads(self._file.read(int.from_bytes(self._file.read(8), "little")))
        self._start = self._file.tell() + header[key]["data_offsets"][0]

    def whole(self) -> nn.Embedding:
        return nn.Embedding.from_pretrained(base_weights(self._name)[self._key].float())

    def forward(self, ids: Tensor) -> Tensor:
        tokens, places = ids.unique(return_inverse=True)
        rows = torch.empty(len(tokens), self._row_bytes, dtype=torch.uint8)
        with self._lock:
            for token, row in zip(tokens.tolist(), rows.numpy(), strict=True):
                if not 0 <= token < self.num_embeddings:
                    raise Track1Error(f"{self._name}: its tokenizer gives the token {token}, which its weights lack")
                self._file.seek(self._start + token * self._row_bytes)
                self._file.readinto(row)
        return nn.functional.embedding(places, rows.view(self._dtype).to(ids.device, torch.float32))
