"""How a sentence encoder makes one vector of a text, as its sentence-transformers files say."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from track1.backbones.weights import base_config, read_weights
from track1.errors import Track1Error
from track1.formats.files import read_json

PLAIN_TOKENS = 256


def _mean(states: Tensor, weights: Tensor) -> Tensor:
    return (states * weights[..., None]).sum(1) / weights.sum(1, keepdim=True).clamp(min=1)


def _at(states: Tensor, columns: Tensor) -> Tensor:
    return states.take_along_dim(columns[:, None, None], 1).squeeze(1)


def _ranks(mask: Tensor) -> Tensor:
    return mask * torch.arange(1, mask.shape[1] + 1, device=mask.device)


# Name -> its name in older files, and [B, W, width], [B, W] -> [B, width]. Several are joined in this order.
_MODES: dict[str, tuple[str, Callable[[Tensor, Tensor], Tensor]]] = {
    "cls": ("cls_token", lambda states, mask: _at(states, mask.int().argmax(1))),
    "max": ("max_tokens", lambda states, mask: states.masked_fill(~mask[..., None], -torch.inf).amax(1)),
    "mean": ("mean_tokens", _mean),
    "mean_sqrt_len_tokens": (
        "mean_sqrt_len_tokens",
        lambda states, mask: _mean(states, mask) * mask.sum(1, True) ** 0.5,
    ),
    "weightedmean": ("weightedmean_tokens", lambda states, mask: _mean(states, _ranks(mask))),
    "lasttoken": ("lasttoken", lambda states, mask: _at(states, _ranks(mask).argmax(1))),
}


class _Dense(nn.Module):
    """Its weights are not trained, and not part of a model folder."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        config, weights = read_json(folder / "config.json"), read_weights(folder / "model.safetensors")
        activation = config["activation_function"].rpartition(".")[2]
        if config.get("use_residual") or not hasattr(nn, activation):
            raise Track1Error(f"{folder}: track1 does not implement this kind of dense layer")
        self.activation = getattr(nn, activation)()
        self.matrix = nn.Buffer(weights["linear.weight"].float())
        self.offset = nn.Buffer(weights.get("linear.bias", torch.zeros(len(self.matrix))).float())

    def forward(self, vectors: Tensor) -> Tensor:
        return self.activation(nn.functional.linear(vectors, self.matrix, self.offset))


class Pooling(nn.Module):
    """Without a folder, it is the plain mean."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__()
        self.modes, self.includes_prompt, self.layers = ["mean"], True, nn.Sequential()
        self.query_prompt = self.document_prompt = ""
        self.max_tokens, self.lower_case = PLAIN_TOKENS, False
        if folder:
            self._read(folder)

    def _read(self, folder: Path) -> None:
        def optional(pattern: str) -> Any:
            return next(map(read_json, sorted(folder.glob(pattern))), {})

        own, prompts = (
            optional("sentence_*config.json"),
            optional("config_sentence_transformers.json").get("prompts", {}),
        )
        limits = (
            optional("tokenizer_config.json").get("model_max_length"),
            base_config(folder).get("max_position_embeddings"),
        )
        known = [limit for limit in limits if limit and limit > 0]
        self.max_tokens = own.get("max_seq_length") or int(min([*known, 8192] if known else [512]))
        self.lower_case = own.get("do_lower_case", False)
        self.query_prompt = prompts.get("query") or ""
        self.document_prompt = next(filter(None, map(prompts.get, ("document", "passage", "corpus"))), "")
        for module in optional("modules.json"):
            match module["type"].rpartition(".")[2]:
                case "Pooling":
                    config = read_json(folder / module["path"] / "config.json")
                    flagged = [mode for mode, (flag, _) in _MODES.items() if config.get(f"pooling_mode_{flag}")]
                    modes = config.get("pooling_mode") or flagged or "mean"
                    self.modes = [modes] if isinstance(modes, str) else modes
                    self.includes_prompt = config.get("include_prompt", True)
                case "Dense":
                    self.layers.append(_Dense(folder / module["path"]))
                case "Transformer" | "Normalize":  # whoever compares the vectors normalises them
                    pass
                case other:
                    raise Track1Error(f"{folder / 'modules.json'}: track1 does not implement the module {other}")
        if unknown := set(self.modes) - set(_MODES):
            raise Track1Error(f"{folder}: track1 does not implement the pooling {unknown.pop()}")

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        return self.layers(torch.cat([_MODES[mode][1](states, mask) for mode in self.modes], 1))
