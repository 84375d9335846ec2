"""The few official figures that tables show."""

from track1.evaluation.statistics import Ratio, TurnStatistics
from track1.formats.tasks import Task

HEADLINE = {
    "F1": (Task.DETECTION, "f1"),
    "R@1": (Task.SELECTION, "r@1"),
    "R@5": (Task.SELECTION, "r@5"),
    "MRR@5": (Task.SELECTION, "mrr@5"),
    "BLEU-4": (Task.GENERATION, "bleu-4"),
    "ROUGE-L": (Task.GENERATION, "rouge_l"),
}


def headline_figures(statistics: TurnStatistics) -> dict[str, Ratio]:
    official = statistics.official()
    return {title: official[task][name] for title, (task, name) in HEADLINE.items() if task in official}
