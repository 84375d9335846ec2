"""GPT-2 over packed tokens, so that no work is spent on padding or on samples that have ended."""

import re
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.backbones.batching import kernel_rows
from track1.backbones.decoding import DecodingTree
from track1.backbones.packing import Layout
from track1.backbones.token_table import TokenTable
from track1.backbones.weights import assign_weights, base_config, read_weights, weight_files

CACHED_TOKENS = 256  # their widest activations fit the cache of a CPU

# The options that change what GPT-2 computes, at their defaults.
_IMPLEMENTED = {
    "activation_function": "gelu_new",
    "layer_norm_epsilon": 1e-5,
    "scale_attn_weights": True,
    "scale_attn_by_inverse_layer_idx": False,
    "tie_word_embeddings": True,
}


class Block(nn.Module):
    def __init__(self, width: int, heads: int, layer: int) -> None:
        super().__init__()
        self.heads, self.layer = heads, layer
        self.ln_1, self.ln_2 = nn.LayerNorm(width), nn.LayerNorm(width)
        self.attn_c_attn, self.attn_c_proj = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.mlp_c_fc, self.mlp_c_proj = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)
        self.gelu = nn.GELU("tanh")

    def forward(self, x: Tensor, layout: Layout | DecodingTree, wanted: Tensor | None) -> Tensor:
        mixed = layout.attend(self.attn_c_attn(self.ln_1(x)).unflatten(1, (3, self.heads, -1)), self.layer)
        if wanted is not None:
            x, mixed = x[wanted], mixed[wanted]
        if x.is_cpu and not torch.is_grad_enabled() and len(x) > CACHED_TOKENS:
            return torch.cat(
                list(map(self._fed_forward, x.split(CACHED_TOKENS), mixed.split(CACHED_TOKENS), strict=True))
            )
        return self._fed_forward(x, mixed)

    def _fed_forward(self, x: Tensor, mixed: Tensor) -> Tensor:
        x = x + self.attn_c_proj(mixed)
        return x + self.mlp_c_proj(self.gelu(self.mlp_c_fc(self.ln_2(x))))


class Gpt2(nn.Module):
    def __init__(self, table: TokenTable, positions: int, width: int, heads: int, layers: int) -> None:
        super().__init__()
        self.width, self.heads = width, heads
        self.wte = table
        self.wpe = nn.Embedding.from_pretrained(torch.empty(positions, width))
        self.h = nn.ModuleList(Block(width, heads, layer) for layer in range(layers))
        self.ln_f = nn.LayerNorm(width)

    def forward(self, tokens: Tensor, layout: Layout | DecodingTree, wanted: Tensor | None = None) -> Tensor:
        """[N] -> [N, width]. With `wanted`, only those tokens' states, which saves most of the last layer."""
        x = self.wte(tokens) + self.wpe(layout.positions)
        if torch.is_grad_enabled():  # once here, and not in every layer
            x = functional.pad(x, (0, 0, 0, kernel_rows(len(x)) - len(x)))
        for block in self.h:
            x = block(x, layout, wanted if block is self.h[-1] else None)
        return self.ln_f(x[: len(tokens)] if wanted is None else x)

    def output_vectors(self, tokens: Tensor) -> Tensor:
        return self.wte(tokens)

    def decoding_tree(self, prompts: Layout) -> DecodingTree:
        return DecodingTree(prompts, len(self.h), self.heads, self.width)


def is_gpt2(config: dict[str, Any], plain: bool = False) -> bool:
    """Does `Gpt2` compute what transformers does with this config?"""
    if config.get("model_type") != "gpt2":
        return False
    usual = all(config.get(option, value) == value for option, value in _IMPLEMENTED.items())
    return plain or (usual and config.get("n_inner") in (None, 4 * config["n_embd"]))


def load_gpt2(folder: Path) -> Gpt2:
    config, table = base_config(folder), TokenTable(folder, "wte")
    with torch.device("meta"):
        model = Gpt2(table, *(config[key] for key in ("n_positions", "n_embd", "n_head", "n_layer")))
    assign_weights(model, _renamed(read_weights(*weight_files(folder))).__getitem__, folder)
    return model


def _renamed(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """The hub's files hold linear layers transposed, one module deeper."""
    return {
        re.sub(r"\.(?=c_)", "_", key.removeprefix("transformer.")): value.t() if ".c_" in key else value
        for key, value in weights.items()
    }
