"""BERT, RoBERTa and MPNet over packed tokens, without transformers, whose import takes longer than most runs."""

import math
import re
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.backbones.batching import kernel_rows
from track1.backbones.packing import Grid, attend
from track1.backbones.token_table import TokenTable
from track1.backbones.weights import assign_weights, base_config, read_weights, weight_files

BERT_NAMES = {
    "projected": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "attended": ("attention.output.dense",),
    "attended_norm": ("attention.output.LayerNorm",),
    "up": ("intermediate.dense",),
    "down": ("output.dense",),
    "down_norm": ("output.LayerNorm",),
}
_MPNET_NAMES = BERT_NAMES | {
    "projected": ("attention.attn.q", "attention.attn.k", "attention.attn.v"),
    "attended": ("attention.attn.o",),
    "attended_norm": ("attention.LayerNorm",),
}
_KIN = ("roberta", "xlm-roberta", "mpnet")


class Layer(nn.Module):
    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__()
        width, inner, eps = config["hidden_size"], config["intermediate_size"], config["layer_norm_eps"]
        self.heads: int = config["num_attention_heads"]
        self.projected, self.attended = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, inner), nn.Linear(inner, width)
        self.attended_norm, self.down_norm = nn.LayerNorm(width, eps), nn.LayerNorm(width, eps)

    def forward(self, x: Tensor, grid: Grid, visible: Tensor) -> Tensor:
        return self.fed_forward(x, attend(self.projected(x).unflatten(1, (3, self.heads, -1)), grid, visible))

    def fed_forward(self, x: Tensor, mixed: Tensor) -> Tensor:
        x = self.attended_norm(x + self.attended(mixed))
        return self.down_norm(x + self.down(functional.gelu(self.up(x))))


class Bert(nn.Module):
    def __init__(self, table: TokenTable, config: dict[str, Any]) -> None:
        super().__init__()
        self.word_embeddings = table
        kind, width = config["model_type"], config["hidden_size"]
        self.first_position = 0 if kind == "bert" else 2 if kind == "mpnet" else config.get("pad_token_id", 1) + 1
        self.position_embeddings = _table(config["max_position_embeddings"], width)
        self.token_type_embeddings = None if kind == "mpnet" else _table(config["type_vocab_size"], width)
        self.distance_bias = _table(32, config["num_attention_heads"]) if kind == "mpnet" else None
        self.norm = nn.LayerNorm(config["hidden_size"], config["layer_norm_eps"])
        self.layers = nn.ModuleList(Layer(config) for _ in range(config["num_hidden_layers"]))

    def forward(self, ids: Tensor, mask: Tensor, types: Tensor) -> Tensor:
        """[B, W] each -> [B, W, width], with anything where the mask is false."""
        grid = Grid.of(mask)
        count = kernel_rows(len(grid.rows)) * torch.is_grad_enabled()  # once here, and not in every layer
        positions = torch.arange(ids.shape[1], device=ids.device).expand_as(ids)
        ids, types, positions = (grid.gather(each, count) for each in (ids, types, positions))
        x = self.word_embeddings(ids)
        x = x if self.token_type_embeddings is None else x + self.token_type_embeddings(types)
        x = self.norm(x + self.position_embeddings(positions + self.first_position))
        visible = mask[:, None, None]
        if self.distance_bias is not None:
            bias = self.distance_bias(_distance_buckets(mask.shape[1], mask.device)).permute(2, 0, 1)
            visible = torch.where(visible, bias, -torch.inf)
        for layer in self.layers:
            x = layer(x, grid, visible)
        return grid.spread_loosely(x)


def _table(rows: int, width: int) -> nn.Embedding:
    return nn.Embedding.from_pretrained(torch.empty(rows, width))


def _distance_buckets(tokens: int, device: torch.device) -> Tensor:
    """MPNet's, [tokens, tokens]: for each direction, 8 exact distances and 8 on a log scale up to 128."""
    ahead = torch.arange(tokens, device=device) - torch.arange(tokens, device=device)[:, None]
    far = 8 + ((ahead.abs().clamp(min=8) / 8).log() / math.log(16) * 8).long()
    return 16 * (ahead > 0) + torch.where(ahead.abs() < 8, ahead.abs(), far.clamp(max=15))


def is_bert(config: dict[str, Any], plain: bool = False) -> bool:
    """Does `Bert` compute what transformers does with this config? Plain adapters of its kin fit only transformers."""
    if (config.get("hidden_act"), config.get("position_embedding_type", "absolute")) != ("gelu", "absolute"):
        return False
    kind = config.get("model_type")
    return kind == "bert" if plain else kind in ("bert", *_KIN) and not config.get("is_decoder")


def load_bert(folder: Path) -> Bert:
    hub = {_plain(key): value for key, value in read_weights(*weight_files(folder)).items()}
    table = TokenTable(folder, "word_embeddings")
    with torch.device("meta"):
        model = Bert(table, base_config(folder))
    names = BERT_NAMES if model.distance_bias is None else _MPNET_NAMES

    def weight(key: str) -> Tensor:
        match key.split("."):
            case ["layers", layer, module, kind]:
                pieces = [hub[f"encoder.layer.{layer}.{name}.{kind}"] for name in names[module]]
                return torch.cat(pieces) if len(pieces) > 1 else pieces[0]
            case ["distance_bias", _]:
                return hub["encoder.relative_attention_bias.weight"]
        return hub[f"embeddings.{key.replace('norm', 'LayerNorm')}"]

    assign_weights(model, weight, folder)
    return model


def _plain(key: str) -> str:
    return re.sub(r"^(bert|roberta|mpnet)\.", "", key).replace(".gamma", ".weight").replace(".beta", ".bias")
