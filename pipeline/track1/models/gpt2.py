"""GPT-2 over packed tokens, so that no work is spent on padding or on samples that have ended."""

import re
from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.errors import Track1Error
from track1.models.hub import base_config, base_tokenizer, base_weights, owned
from track1.models.packing import Layout, attend


class KeyValueCache:
    """Each layer's keys and values. A step's tokens take the last W of its layout's S slots."""

    def __init__(self, spare_slots: int) -> None:
        self.spare_slots = spare_slots
        self.layers: dict[int, Tensor] = {}  # [2, B, heads, slots, head size]

    def extend(self, layer: int, new: Tensor, total: int) -> Tensor:
        start = total - new.shape[3]
        old = self.layers.get(layer)
        if old is None or old.shape[3] < total:
            self.layers[layer] = new.new_empty(*new.shape[:3], total + self.spare_slots, new.shape[4])
            if old is not None:
                self.layers[layer][:, :, :, :start] = old[:, :, :, :start]
        self.layers[layer][:, :, :, start:total] = new
        return self.layers[layer][:, :, :, :total]

    def keep(self, rows: Tensor) -> None:
        for layer, stored in self.layers.items():
            self.layers[layer] = stored.index_select(1, rows)


class Block(nn.Module):
    def __init__(self, width: int, heads: int, layer: int) -> None:
        super().__init__()
        self.heads, self.layer = heads, layer
        self.ln_1, self.ln_2 = nn.LayerNorm(width), nn.LayerNorm(width)
        self.attn_c_attn, self.attn_c_proj = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.mlp_c_fc, self.mlp_c_proj = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)

    def forward(self, x: Tensor, layout: Layout, past: KeyValueCache | None, wanted: Tensor | None) -> Tensor:
        projected = layout.grid.spread(self.attn_c_attn(self.ln_1(x)))  # [B, W, 3 * width]
        projected = projected.unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)  # [3, B, heads, W, head size]
        keys, values = past.extend(self.layer, projected[1:], layout.visible.shape[2]) if past else projected[1:]
        mixed = attend(projected[0], keys, values, layout.visible)
        mixed = layout.grid.gather(mixed.transpose(1, 2)).flatten(1)  # [N, width]
        if wanted is not None:
            x, mixed = x[wanted], mixed[wanted]
        x = x + self.attn_c_proj(mixed)
        return x + self.mlp_c_proj(functional.gelu(self.mlp_c_fc(self.ln_2(x)), approximate="tanh"))


class Gpt2(nn.Module):
    def __init__(self, vocabulary: int, positions: int, width: int, heads: int, layers: int) -> None:
        super().__init__()
        self.width = width
        self.wte = nn.Embedding.from_pretrained(torch.empty(vocabulary, width))
        self.wpe = nn.Embedding.from_pretrained(torch.empty(positions, width))
        self.h = nn.ModuleList(Block(width, heads, layer) for layer in range(layers))
        self.ln_f = nn.LayerNorm(width)

    def forward(
        self, tokens: Tensor, layout: Layout, past: KeyValueCache | None = None, wanted: Tensor | None = None
    ) -> Tensor:
        """[N] -> [N, width]. With `wanted`, only those tokens' states, which saves most of the last layer."""
        x = self.wte(tokens) + self.wpe(layout.positions)
        for block in self.h:
            x = block(x, layout, past, wanted if block is self.h[-1] else None)
        return self.ln_f(x)


def load_gpt2(name: str) -> Gpt2:
    config = base_config(name)
    if config.get("model_type") != "gpt2":
        raise Track1Error(f"{name}: is not a GPT-2 model")
    # The file is mapped twice. Little of the token table is ever read, and it must not keep the rest in memory.
    weights, table = (_renamed(base_weights(name)) for _ in range(2))
    weights |= {key: table[key] for key in ("wte.weight", "wpe.weight")}
    with torch.device("meta"):
        model = Gpt2(*(config[key] for key in ("vocab_size", "n_positions", "n_embd", "n_head", "n_layer")))
    model.load_state_dict({key: owned(weights[key].float()) for key in model.state_dict()}, assign=True)
    return model


def _renamed(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """The hub's files hold linear layers transposed, one module deeper."""
    return {
        re.sub(r"\.(?=c_)", "_", key.removeprefix("transformer.")): value.t() if ".c_" in key else value
        for key, value in weights.items()
    }


load_gpt2_tokenizer = cache(base_tokenizer)  # the detector and the generator share it
