"""What each number format costs in quality, and gains in speed."""

from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import tqdm

from track1.evaluation.scores import score
from track1.evaluation.tasks import Task
from track1.formats.split import Split
from track1.model import Model
from track1_baselines.benchmark.timing import timed

SEEDS = 5


def compare(folder: Path | None, config: Path | None, split: Split) -> dict[str, Any]:
    """Only generation depends on the seed."""
    figures = {}
    for precision in ("fp32", "bf16", "int8"):
        model = Model(folder, config)
        model.settings = model.settings.model_copy(update={"precision": precision})
        seconds, outcomes = timed(model.stages(split.knowledge).run, split.logs)
        runs = [[outcome.label for outcome in outcomes]]
        for seed in tqdm(range(1, SEEDS), precision):
            generating = model.stages(split.knowledge, [Task.GENERATION], seed)
            runs.append([outcome.label for outcome in generating.run(split.logs, runs[0])])
        scores = [score(split.labels, labels, None) for labels in runs]
        figures[precision] = {
            "turns_a_second": len(split.logs) / seconds,
            "f1": scores[0]["detection"]["f1"],
            "r@1": scores[0]["selection"]["r@1"],
            "bleu-4": fmean(each["generation"]["bleu-4"] for each in scores),
        }
    return figures
