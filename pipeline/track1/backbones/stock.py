"""Any hub model by transformers' own forward pass, for those that we have no fast one for."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from torch import Tensor, nn
lazy import transformers
lazy from transformers.pytorch_utils import Conv1D

from track1.backbones.decoding import Node
from track1.backbones.lora import replace_modules
from track1.backbones.packing import Grid, Layout
from track1.backbones.precision import StockLinear
from track1.errors import Track1Error


def load_stock(folder: Path, kind: str = "AutoModel", dtype: torch.dtype = torch.float32) -> Any:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        model = getattr(transformers, kind).from_pretrained(
            folder, dtype=dtype, use_safetensors=True, trust_remote_code=False
        )
    except (OSError, ValueError, SafetensorError) as error:
        raise Track1Error(f"{folder}: the base model cannot be read: {str(error).splitlines()[0]}") from error
    replace_modules(model, Conv1D, lambda layer: StockLinear(nn.Parameter(layer.weight.t()), layer.bias))
    # A subclass may compute something else, or return more.
    replace_modules(model, nn.Linear, lambda old: StockLinear(old.weight, old.bias) if type(old) is nn.Linear else old)
    return model


def load_stock_encoder(folder: Path) -> Any:
    model = load_stock(folder)
    # By its class: the config of a T5 that was saved without its decoder says that it has none.
    model = model.get_encoder() if hasattr(model, "encoder") and hasattr(model, "decoder") else model
    if hasattr(model, "pooler"):
        model.pooler = None
    return model


def stock_states(model: Any, ids: Tensor, mask: Tensor, **inputs: Any) -> Tensor:
    """[B, W] each -> [B, W, width]"""
    try:
        return model(input_ids=ids, attention_mask=mask, **inputs).last_hidden_state
    except RuntimeError:
        if not torch.is_autocast_enabled(ids.device.type):
            raise
    with torch.autocast(ids.device.type, enabled=False):  # some, such as DeBERTa, cannot train in mixed precision
        return stock_states(model, ids, mask, **inputs)


class StockDecoding:
    """`DecodingTree`'s work, with one row of transformers' cache for each node, as in its beam search."""

    keeps_nodes = False  # but those of the last pass

    def __init__(self, prompts: Layout, prepare: Callable[..., dict[str, Any]]) -> None:
        self._prepare = prepare
        grid, lengths = prompts.grid, prompts.grid.rows.bincount()
        self._prompts = Grid(grid.rows, grid.columns + grid.shape[1] - lengths[grid.rows], grid.shape)  # filled left
        self._rows = {Node(row, ()): row for row in range(len(lengths))}
        self._parents: Tensor | None = None
        self._cache: Any = None

    def grow(self, nodes: Sequence[Node]) -> None:
        """Each is one token longer than a node of the last pass."""
        parents = [self._rows[Node(node.prompt, node.tokens[:-1])] for node in nodes]
        self._parents = torch.tensor(parents, device=self._prompts.rows.device)
        self._rows = {node: row for row, node in enumerate(nodes)}

    def read(self, model: Any, tokens: Tensor) -> Tensor:
        if self._parents is None:
            self._ids, self._mask = self._prompts.spread(tokens), self._prompts.spread(torch.ones_like(tokens))
        else:
            self._ids = torch.cat([self._ids[self._parents], tokens[:, None]], 1)
            self._mask = nn.functional.pad(self._mask[self._parents], (0, 1), value=1)
        if self._cache is not None:  # a model that keeps no such cache reads everything again
            self._cache.reorder_cache(self._parents)
        inputs = self._prepare(
            self._ids,
            next_sequence_length=None if self._cache is None else 1,
            is_first_iteration=self._cache is None,
            attention_mask=self._mask,
            position_ids=(self._mask.cumsum(1) - 1).clamp(min=0),
            cache=self._cache,
            use_cache=True,
        )
        outputs = model(**inputs)
        self._cache, states = getattr(outputs, "cache", None), outputs.last_hidden_state
        return self._prompts.gather(states) if self._parents is None else states[:, -1]


class StockCausal(nn.Module):
    """Any causal model, called as `Gpt2` is."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        whole = load_stock(folder, "AutoModelForCausalLM")
        self.model, self.output_table = whole.base_model, whole.get_output_embeddings().weight
        self._prepare = whole.prepare_inputs_for_generation
        self.width: int = self.output_table.shape[1]

    def forward(self, tokens: Tensor, layout: Layout | StockDecoding, wanted: Tensor | None = None) -> Tensor:
        if isinstance(layout, StockDecoding):
            return layout.read(self.model, tokens)
        ids, mask = layout.grid.spread(tokens), layout.grid.spread(torch.ones_like(tokens))
        states = layout.grid.gather(stock_states(self.model, ids, mask, use_cache=False))
        return states if wanted is None else states[wanted]

    def output_vectors(self, tokens: Tensor) -> Tensor:
        return self.output_table[tokens]

    def decoding_tree(self, prompts: Layout) -> StockDecoding:
        return StockDecoding(prompts, self._prepare)
