"""A base model's token embeddings, which stay in its file."""

import json
import threading
import weakref
from pathlib import Path

import torch
from torch import Tensor, nn

from track1.backbones.weights import read_weights, weight_files
from track1.errors import Track1Error


class TokenTable(nn.Module):
    """It is half of a small model, and a run needs few of its rows, so each lookup reads just those.

    safetensors would map the file, and a mapping keeps some twenty rows in memory for each one that was read.
    """

    def __init__(self, folder: Path, module: str) -> None:
        super().__init__()
        found = ((path, *each) for path in weight_files(folder) for each in read_weights(path).items())
        if not (table := next((each for each in found if each[1].endswith(f"{module}.weight")), None)):
            raise Track1Error(f"{folder}: the base model cannot be read: it has no {module}")
        self._path, self._key, stored = table
        self._dtype, self._row_bytes = stored.dtype, stored[0].nbytes
        self.num_embeddings, self.embedding_dim = stored.shape
        self._on_gpu: dict[torch.device, Tensor] = {}
        self._lock, self._file = threading.Lock(), self._path.open("rb", buffering=0)
        weakref.finalize(self, self._file.close)
        header = json.loads(self._file.read(int.from_bytes(self._file.read(8), "little")))
        self._start = self._file.tell() + header[self._key]["data_offsets"][0]

    def whole(self) -> nn.Embedding:
        return nn.Embedding.from_pretrained(read_weights(self._path)[self._key].float())

    def forward(self, ids: Tensor) -> Tensor:
        if not ids.is_cpu:  # reading the ids would wait for the GPU at each step, so it holds the whole table
            if ids.device not in self._on_gpu:
                with torch.inference_mode(False):
                    self._on_gpu[ids.device] = self.whole().weight.detach().to(ids.device)
            return nn.functional.embedding(ids, self._on_gpu[ids.device])
        tokens, places = ids.unique(return_inverse=True)
        rows = torch.empty(len(tokens), self._row_bytes, dtype=torch.uint8)
        with self._lock:
            for token, row in zip(tokens.tolist(), rows.numpy(), strict=True):
                if not 0 <= token < self.num_embeddings:
                    raise Track1Error(f"{self._path}: its tokenizer gives the token {token}, which its weights lack")
                self._file.seek(self._start + token * self._row_bytes)
                self._file.readinto(row)
        return nn.functional.embedding(places, rows.view(self._dtype).float())
