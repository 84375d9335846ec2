"""BERT over packed tokens. It needs no transformers, whose import alone takes longer than most runs."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.backbones.batching import kernel_rows
from track1.backbones.packing import Grid, attend
from track1.backbones.token_table import TokenTable
from track1.backbones.weights import assign_weights, base_config, read_weights, weight_files

_HUB_NAMES = {
    "attended": "attention.output.dense",
    "attended_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "down_norm": "output.LayerNorm",
}


class Layer(nn.Module):
    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__()
        width, inner, eps = config["hidden_size"], config["intermediate_size"], config["layer_norm_eps"]
        self.heads: int = config["num_attention_heads"]
        self.projected, self.attended = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, inner), nn.Linear(inner, width)
        self.attended_norm, self.down_norm = nn.LayerNorm(width, eps), nn.LayerNorm(width, eps)

    def forward(self, x: Tensor, grid: Grid, mask: Tensor) -> Tensor:
        mixed = attend(self.projected(x).unflatten(1, (3, self.heads, -1)), grid, mask)
        x = self.attended_norm(x + self.attended(mixed))
        return self.down_norm(x + self.down(functional.gelu(self.up(x))))


class Bert(nn.Module):
    def __init__(self, table: TokenTable, config: dict[str, Any]) -> None:
        super().__init__()
        self.word_embeddings = table
        self.position_embeddings, self.token_type_embeddings = (
            nn.Embedding.from_pretrained(torch.empty(config[rows], config["hidden_size"]))
            for rows in ("max_position_embeddings", "type_vocab_size")
        )
        self.norm = nn.LayerNorm(config["hidden_size"], config["layer_norm_eps"])
        self.layers = nn.ModuleList(Layer(config) for _ in range(config["num_hidden_layers"]))

    def forward(self, ids: Tensor, mask: Tensor, types: Tensor) -> Tensor:
        """[B, W] each -> [B, W, width], with anything where the mask is false."""
        grid = Grid.of(mask)
        count = kernel_rows(len(grid.rows))  # once here, so that no layer has to copy its input
        positions = torch.arange(ids.shape[1], device=ids.device).expand_as(ids)
        ids, types, positions = (grid.gather(each, count) for each in (ids, types, positions))
        x = self.norm(
            self.word_embeddings(ids) + self.token_type_embeddings(types) + self.position_embeddings(positions)
        )
        for layer in self.layers:
            x = layer(x, grid, mask)
        return grid.spread_loosely(x)


def is_bert(config: dict[str, Any], plain: bool = False) -> bool:
    """Does `Bert` compute what transformers does with this config?"""
    kind = config.get("model_type"), config.get("hidden_act"), config.get("position_embedding_type", "absolute")
    return kind == ("bert", "gelu", "absolute") and (plain or not config.get("is_decoder"))


def load_bert(folder: Path) -> Bert:
    hub = {_plain(key): value for key, value in read_weights(*weight_files(folder)).items()}
    table = TokenTable(folder, "word_embeddings")
    with torch.device("meta"):
        model = Bert(table, base_config(folder))

    def weight(key: str) -> Tensor:
        match key.split("."):
            case ["layers", layer, "projected", kind]:
                return torch.cat(
                    [hub[f"encoder.layer.{layer}.attention.self.{each}.{kind}"] for each in ("query", "key", "value")]
                )
            case ["layers", layer, module, kind]:
                return hub[f"encoder.layer.{layer}.{_HUB_NAMES[module]}.{kind}"]
        return hub[f"embeddings.{key.replace('norm', 'LayerNorm')}"]

    assign_weights(model, weight, folder)
    return model


def _plain(key: str) -> str:
    return key.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias")
