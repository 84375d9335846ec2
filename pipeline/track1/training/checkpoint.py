"""One safetensors file that holds all that the loop needs to go on from a step."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch import Tensor

from track1.store.tensors import read_tensors, write_tensors


@dataclass
class Progress:
    step: int = 0
    seconds: float = 0.0
    validation_losses: list[float] = field(default_factory=list)
    best_weights: dict[str, Tensor] = field(default_factory=dict)

    def record(self, validation_loss: float, weights: Mapping[str, Tensor]) -> None:
        if validation_loss < min(self.validation_losses, default=float("inf")):
            self.best_weights = {name: weight.detach().cpu().clone() for name, weight in weights.items()}
        self.validation_losses.append(validation_loss)

    def summary(self) -> dict[str, float | list[float]]:
        return {"step": self.step, "seconds": self.seconds, "validation_losses": self.validation_losses}


def save_checkpoint(
    path: Path, weights: Mapping[str, Tensor], optimizer: torch.optim.Optimizer, progress: Progress
) -> None:
    tensors = {f"weights/{name}": weight for name, weight in weights.items()}
    tensors |= {f"best/{name}": weight for name, weight in progress.best_weights.items()}
    for position, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{position}/{key}": value for key, value in state.items()}
    write_tensors(path, tensors, {"progress": json.dumps(progress.summary())})


@torch.no_grad()
def load_checkpoint(path: Path, weights: Mapping[str, Tensor], optimizer: torch.optim.Optimizer) -> Progress:
    tensors, metadata = read_tensors(path)

    def under(prefix: str) -> dict[str, Tensor]:
        return {name.removeprefix(prefix): tensor for name, tensor in tensors.items() if name.startswith(prefix)}

    for name, saved in under("weights/").items():
        weights[name].copy_(saved)
    state = {position: under(f"optimizer/{position}/") for position in range(len(weights))}
    optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
    return Progress(**json.loads(metadata["progress"]), best_weights=under("best/"))
