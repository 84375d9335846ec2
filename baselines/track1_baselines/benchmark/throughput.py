"""How near each stage runs to the rate of a bare matrix product in its number format."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from track1.formats.knowledge import KnowledgeBase
from track1.formats.logs import Dialogue
from track1.knowledge.index import KnowledgeIndex
from track1.model import Model
from track1.models.part import Part
from track1.models.precision import Bf16Linear, Int8Linear
from track1_baselines.benchmark.timing import timed

ROWS = 1024
PROBES = 40
_LAYERS = (nn.Linear, Bf16Linear, Int8Linear)


@torch.inference_mode()
def measure(model: Model, knowledge: KnowledgeBase, logs: Sequence[Dialogue]) -> dict[str, Any]:
    index = model.index(knowledge)
    detector, selector, generator = model.detector(index), model.selector(index), model.generator()
    figures: dict[str, Any] = {}
    figures["indexing"], _ = rates([model.encoder], lambda: KnowledgeIndex(knowledge, model.encoder, model.lexicon))
    figures["detection"], targets = rates([model.detector_model, model.encoder], lambda: detector.detect(logs))
    if asked := [dialogue for dialogue, target in zip(logs, targets, strict=True) if target]:
        figures["selection"], found = rates([model.ranker, model.domain_classifier], lambda: selector.select(asked))
        snippets = [each.snippets[0].snippet for each in found]
        figures["generation"], _ = rates([model.generator_model], lambda: generator.generate(asked, snippets))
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
