"""DeBERTa-v3 (He et al., 2021) as a classifier of short texts. transformers projects all 512 distances at each call."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.backbones.bert import BERT_NAMES, Layer
from track1.backbones.packing import Grid
from track1.backbones.precision import Joined
from track1.backbones.token_table import TokenTable
from track1.backbones.weights import assign_weights, base_config, read_weights, weight_files

MAX_TOKENS = 96  # under the 128 from which distances share buckets
_NAMES = {
    "norm": "deberta.embeddings.LayerNorm",
    "distances": "deberta.encoder.rel_embeddings",
    "distance_norm": "deberta.encoder.LayerNorm",
    "pooler": "pooler.dense",
    "classifier": "classifier",
}


class DisentangledLayer(Layer):
    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__(config)
        width = config["hidden_size"]
        self.projected: Any = Joined(nn.Linear(width, width) for _ in range(3))

    def distance_vectors(self, distances: Tensor) -> Tensor:
        """[D, width] -> queries and keys, [2, heads, head size, D]"""
        return self.projected(distances).float().unflatten(1, (3, self.heads, -1))[:, :2].permute(1, 2, 3, 0)

    def attend(self, x: Tensor, grid: Grid, hidden: Tensor, distances: Tensor, places: Tensor) -> Tensor:
        """`places` says, for each query and key, which of the `distances` lies between them."""
        spread = grid.spread_loosely(self.projected(x).float()).unflatten(2, (3, self.heads, -1))
        queries, keys, values = spread.permute(2, 0, 3, 1, 4)
        scale = (3 * queries.shape[3]) ** -0.5
        to_keys, to_queries = (
            torch.einsum("bhwd,hdr->bhwr", *each) for each in ((queries, distances[1]), (keys, distances[0]))
        )
        by_distance = to_keys.gather(3, places) + to_queries.gather(3, places.mT).mT
        bias = hidden.add(by_distance, alpha=scale)
        mixed = functional.scaled_dot_product_attention(queries, keys, values, bias, scale=scale)
        return grid.gather(mixed.transpose(1, 2)).flatten(1)


class Deberta(nn.Module):
    def __init__(self, table: TokenTable, config: dict[str, Any]) -> None:
        super().__init__()
        width, eps = config["hidden_size"], config["layer_norm_eps"]
        self.word_embeddings, self.norm = table, nn.LayerNorm(width, eps)
        self.distances = nn.Embedding.from_pretrained(torch.empty(2 * config["position_buckets"], width))
        self.distance_norm = nn.LayerNorm(width, eps)
        self.layers: Any = nn.ModuleList(DisentangledLayer(config) for _ in range(config["num_hidden_layers"]))
        self.pooler, self.classifier = nn.Linear(width, width), nn.Linear(width, len(config["label2id"]))
        self._known: list[Tensor] = []

    def _distance_vectors(self) -> list[Tensor]:
        """Each layer's, from 1 - MAX_TOKENS up."""
        known = self._known if torch.is_inference_mode_enabled() else []
        if not known:
            zero = self.distances.num_embeddings // 2
            distances = self.distance_norm(self.distances.weight[zero + 1 - MAX_TOKENS : zero + MAX_TOKENS])
            known[:] = [layer.distance_vectors(distances).contiguous() for layer in self.layers]
        return known

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        """[B, W] each -> logits, [B, labels]"""
        grid, width = Grid.of(mask), mask.shape[1]
        steps = torch.arange(width, device=ids.device)
        places = (steps[:, None] - steps + width - 1).expand(len(ids), self.layers[0].heads, -1, -1)
        hidden = torch.where(mask[:, None, None], 0.0, -torch.inf)
        x, near = self.norm(self.word_embeddings(grid.gather(ids))), slice(MAX_TOKENS - width, MAX_TOKENS + width - 1)
        for layer, distances in zip(self.layers, self._distance_vectors(), strict=True):
            mixed = layer.attend(x, grid, hidden, distances[..., near], places)
            wanted = grid.columns == 0 if layer is self.layers[-1] else slice(None)
            x = layer.fed_forward(x[wanted], mixed[wanted])
        return self.classifier(functional.gelu(self.pooler(x)))


def load_deberta(folder: Path) -> Deberta:
    hub, table = read_weights(*weight_files(folder)), TokenTable(folder, "word_embeddings")
    with torch.device("meta"):
        model = Deberta(table, base_config(folder))

    def weight(key: str) -> Tensor:
        match key.split("."):
            case ["layers", layer, "projected", part, kind]:
                return hub[f"deberta.encoder.layer.{layer}.{BERT_NAMES['projected'][int(part)]}_proj.{kind}"]
            case ["layers", layer, module, kind]:
                return hub[f"deberta.encoder.layer.{layer}.{BERT_NAMES[module][0]}.{kind}"]
        module, kind = key.split(".")
        return hub[f"{_NAMES[module]}.{kind}"]

    assign_weights(model, weight, folder)
    return model
