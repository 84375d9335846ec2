"""BERT over packed tokens. It needs no transformers, whose import alone takes longer than most runs."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.models.hub import base_config, base_weights, owned
from track1.models.packing import Grid, attend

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
        queries, keys, values = grid.spread(self.projected(x)).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        mixed = grid.gather(attend(queries, keys, values, mask[:, None]).transpose(1, 2)).flatten(1)
        x = self.attended_norm(x + self.attended(mixed))
        return self.down_norm(x + self.down(functional.gelu(self.up(x))))


class Bert(nn.Module):
    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__()
        self.word_embeddings, self.position_embeddings, self.token_type_embeddings = (
            nn.Embedding.from_pretrained(torch.empty(config[rows], config["hidden_size"]))
            for rows in ("vocab_size", "max_position_embeddings", "type_vocab_size")
        )
        self.norm = nn.LayerNorm(config["hidden_size"], config["layer_norm_eps"])
        self.layers = nn.ModuleList(Layer(config) for _ in range(config["num_hidden_layers"]))

    def forward(self, ids: Tensor, mask: Tensor, types: Tensor) -> Tensor:
        """[B, W] each -> [B, W, width]"""
        grid = Grid.of(mask)
        x = self.word_embeddings(grid.gather(ids)) + self.token_type_embeddings(grid.gather(types))
        x = self.norm(x + self.position_embeddings(grid.columns))
        for layer in self.layers:
            x = layer(x, grid, mask)
        return grid.spread(x)


def is_plain_bert(config: dict[str, Any]) -> bool:
    kind = config.get("model_type"), config.get("hidden_act"), config.get("position_embedding_type", "absolute")
    return kind == ("bert", "gelu", "absolute")


def load_bert(name: str) -> Bert:
    # The file is mapped twice: the token table, of which little is read, must not keep the rest in memory.
    hub, table = ({_plain(key): value for key, value in base_weights(name).items()} for _ in range(2))
    with torch.device("meta"):
        model = Bert(base_config(name))

    def weight(key: str) -> Tensor:
        match key.split("."):
            case ["layers", layer, "projected", kind]:
                return torch.cat(
                    [hub[f"encoder.layer.{layer}.attention.self.{each}.{kind}"] for each in ("query", "key", "value")]
                )
            case ["layers", layer, module, kind]:
                return hub[f"encoder.layer.{layer}.{_HUB_NAMES[module]}.{kind}"]
        return table[f"embeddings.{key.replace('norm', 'LayerNorm')}"]

    model.load_state_dict({key: owned(weight(key).float()) for key in model.state_dict()}, assign=True)
    return model


def _plain(key: str) -> str:
    return key.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias")
