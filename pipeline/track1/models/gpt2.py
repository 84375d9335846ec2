"""GPT-2 over packed tokens, so that no work is spent on padding or on samples that have ended."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from track1.errors import Track1Error
from track1.models.batching import padded
from track1.models.hub import base_folder


@dataclass(frozen=True)
class Grid:
    """Where N packed tokens stand, in reading order, among B rows of W columns."""

    rows: Tensor  # [N]
    columns: Tensor  # [N]
    shape: tuple[int, int]

    @classmethod
    def of(cls, mask: Tensor) -> "Grid":
        rows, columns = mask.nonzero(as_tuple=True)
        return cls(rows, columns, (mask.shape[0], mask.shape[1]))

    @property
    def is_full(self) -> bool:
        return len(self.rows) == self.shape[0] * self.shape[1]

    def spread(self, packed: Tensor) -> Tensor:
        """[N, ...] -> [B, W, ...]"""
        if self.is_full:
            return packed.unflatten(0, self.shape)
        return packed.new_zeros(*self.shape, *packed.shape[1:]).index_put_((self.rows, self.columns), packed)

    def gather(self, spread: Tensor) -> Tensor:
        """[B, W, ...] -> [N, ...]"""
        return spread.flatten(0, 1) if self.is_full else spread[self.rows, self.columns]


@dataclass(frozen=True)
class Layout:
    grid: Grid
    positions: Tensor  # [N], for the position embedding
    visible: Tensor  # [B, W, S]: which of S keys each place may see


def pack(sequences: Sequence[Sequence[int]], device: torch.device) -> tuple[Tensor, Layout]:
    """Whole sequences, each token seeing those before it."""
    tokens, mask = padded(sequences, device)
    grid = Grid.of(mask)
    causal = torch.ones(mask.shape[1], mask.shape[1], dtype=torch.bool, device=device).tril()
    return tokens[mask], Layout(grid, grid.columns, causal.expand(len(mask), -1, -1))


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
        mixed = functional.scaled_dot_product_attention(projected[0], keys, values, layout.visible[:, None])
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
    folder = base_folder(name)
    try:
        config = json.loads((folder / "config.json").read_bytes())
        if config.get("model_type") != "gpt2":
            raise Track1Error(f"{name}: is not a GPT-2 model")
        # The file is mapped twice. Little of the token table is ever read, and it must not keep the rest in memory.
        weights, table = (_renamed(load_file(folder / "model.safetensors")) for _ in range(2))
    except (OSError, ValueError, SafetensorError) as error:
        raise Track1Error(f"{folder}: the base model {name} cannot be read: {error}") from error
    weights["wte.weight"] = table["wte.weight"]
    with torch.device("meta"):
        model = Gpt2(*(config[key] for key in ("vocab_size", "n_positions", "n_embd", "n_head", "n_layer")))
    model.load_state_dict({key: weights[key].float() for key in model.state_dict()}, assign=True)
    return model


def _renamed(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """The hub's files hold linear layers transposed, one module deeper."""
    return {
        re.sub(r"\.(?=c_)", "_", key.removeprefix("transformer.")): value.t() if ".c_" in key else value
        for key, value in weights.items()
    }


@cache
def load_gpt2_tokenizer(name: str) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(base_folder(name) / "tokenizer.json"))
    tokenizer.encode_special_tokens = True  # a user's "<|endoftext|>" is text
    return tokenizer
