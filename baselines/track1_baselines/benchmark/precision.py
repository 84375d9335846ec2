"""What the number format in use costs in quality, against fp32."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import tqdm

from track1.evaluation.scores import score
from track1.formats.labels import Label
from track1.formats.split import Split
from track1.formats.tasks import Task
from track1.runner.loading import Model

SEEDS = 5


def compare(folder: Path | None, config: Path | None, split: Split) -> dict[str, Any]:
    exact = Model(folder, config)
    exact.settings = exact.settings.model_copy(update={"precision": "fp32"})
    fp32, tuned = _quality(exact, split), _quality(Model(folder, config), split)
    return {"fp32": fp32, "tuned": tuned, "loss": {name: fp32[name] - tuned[name] for name in ("f1", "r@1", "bleu-4")}}


def _quality(model: Model, split: Split) -> dict[str, Any]:
    """Only generation depends on the seed."""

    def labels(tasks: Sequence[Task], earlier: Sequence[Label], seed: int = 0) -> list[Label]:
        return [outcome.label for outcome in model.stages(split.knowledge, tasks, seed).run(split.logs, earlier)]

    selected = labels([Task.DETECTION, Task.SELECTION], [])
    seeds = tqdm(range(SEEDS), model.settings.precision)
    scores = [score(split.labels, labels([Task.GENERATION], selected, seed), None) for seed in seeds]
    by_seed = [each["generation"]["bleu-4"] for each in scores]
    return {
        "f1": scores[0]["detection"]["f1"],
        "r@1": scores[0]["selection"]["r@1"],
        "bleu-4": fmean(by_seed),
        "bleu-4 by seed": by_seed,
    }
