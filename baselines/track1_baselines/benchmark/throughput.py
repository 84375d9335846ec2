"""How near each stage runs to the rate of a bare matrix product in its number format."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from track1.backbones.precision import Bf16Linear, Int8Linear
from track1.detection.classifier import DetectorModel
from track1.formats.knowledge import KnowledgeBase
from track1.formats.labels import Label
from track1.formats.logs import Dialogue
from track1.formats.tasks import Task
from track1.generation.pointer import GeneratorModel
from track1.knowledge.encoder import Encoder
from track1.runner.loading import Model
from track1.selection.domains import DomainClassifier
from track1.selection.ranker import Ranker
from track1.store.part import Part
from track1_baselines.benchmark.scale import uncached_index
from track1_baselines.benchmark.timing import timed

ROWS = 1024
PROBES = 40
_LAYERS = (nn.Linear, Bf16Linear, Int8Linear)


@torch.inference_mode()
def measure(model: Model, knowledge: KnowledgeBase, logs: Sequence[Dialogue]) -> dict[str, Any]:
    index, encoder = model.index(knowledge), model.part(Encoder)
    figures: dict[str, Any] = {"indexing": rates([encoder], partial(uncached_index, model, knowledge))[0]}
    parts: dict[Task, list[Part]] = {
        Task.DETECTION: [model.part(DetectorModel), encoder],
        Task.SELECTION: [model.part(Ranker), model.part(DomainClassifier), encoder],
        Task.GENERATION: [model.part(GeneratorModel)],
    }
    labels: list[Label] = []
    for task in Task:
        figures[task], outcomes = rates(parts[task], partial(model.stages(index, [task]).run, logs, labels))
        labels = [outcome.label for outcome in outcomes]
        if not any(label.target for label in labels):
            break
    return figures


def rates(parts: Sequence[Part], run: Callable[[], Any]) -> tuple[dict[str, float], Any]:
    """The backbones' linear work over the stage's whole time, beside the best rate of their widest layer alone."""
    layers = [module for part in parts for module in part.backbone.modules() if isinstance(module, _LAYERS)]
    work: list[int] = []
    shapes: dict[nn.Module, tuple[int, int]] = {}

    def count(layer: nn.Module, inputs: tuple[Tensor], outputs: Tensor) -> None:
        work.append(2 * inputs[0].numel() * outputs.shape[-1])
        shapes[layer] = outputs.shape[-1], inputs[0].shape[-1]

    hooks = [layer.register_forward_hook(count) for layer in layers]
    seconds, result = timed(run)
    for hook in hooks:
        hook.remove()
    widest = max(shapes, key=shapes.__getitem__)
    inputs = torch.randn(ROWS, shapes[widest][1], device=parts[0].device)
    alone = min(timed(lambda: float(widest(inputs)[0, 0]))[0] for _ in range(PROBES))
    stage, bare = sum(work) / seconds / 1e9, 2 * inputs.numel() * shapes[widest][0] / alone / 1e9
    return {"seconds": seconds, "gflops": stage, "bare_gflops": bare, "share": stage / bare}, result
