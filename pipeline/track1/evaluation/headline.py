"""The few official figures that tables show."""

from track1.evaluation.statistics import Figure, TurnStatistics
from track1.formats.tasks import Task

HEADLINE = {
    "F1": (Task.DETECTION, "f1"),
    "R@1": (Task.SELECTION, "r@1"),
    "R@5": (Task.SELECTION, "r@5"),
    "MRR@5": (Task.SELECTION, "mrr@5"),
    "Selection F1": (Task.SELECTION, "f1"),
    "Exact match": (Task.SELECTION, "em_acc"),
    "BLEU-4": (Task.GENERATION, "bleu-4"),
    "BLEU": (Task.GENERATION, "bleu"),
    "ROUGE-L": (Task.GENERATION, "rouge_l"),
}


def headline_figures(statistics: TurnStatistics) -> dict[str, Figure]:
    """Those that the statistics' challenge has."""
    official = statistics.official()
    return {title: official[task][name] for title, (task, name) in HEADLINE.items() if name in official.get(task, ())}
