"""Each turn's part in each official figure. Totals, breakdowns and bootstrap intervals all derive from these."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from track1.evaluation.metrics.ranking import ranking_scores
from track1.evaluation.metrics.tokens import official_tokens
from track1.formats.labels import Label
from track1.formats.tasks import Task
lazy from track1.evaluation.metrics.bleu import bleu_scores
lazy from track1.evaluation.metrics.meteor import meteor_scores
lazy from track1.evaluation.metrics.rouge import rouge_scores

type Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Ratio:
    """A figure that is one sum over the turns divided by another, and zero where that other is zero."""

    numerators: Floats  # [turns]
    denominators: Floats  # [turns]

    def weighted(self, weights: Floats) -> Floats:
        """The figure for each row of `weights` [samples, turns], which says how often each turn counts."""
        above, below = weights @ self.numerators, weights @ self.denominators
        return np.divide(above, below, out=np.zeros_like(above), where=below > 0)

    def total(self) -> float:
        return float(self.weighted(np.ones((1, len(self.numerators))))[0])


@dataclass(frozen=True)
class TurnStatistics:
    gold_targets: Floats  # [turns], 0 or 1
    predicted_targets: Floats  # [turns], 0 or 1
    scores: dict[Task, dict[str, Floats]]  # each [turns], and zero but on true positives

    @property
    def true_positives(self) -> Floats:
        return self.gold_targets * self.predicted_targets

    def official(self) -> dict[Task, dict[str, Ratio]]:
        """Selection and generation are weighted as F1 is: 2 * sum / (2 TP + FP + FN)."""
        positives = self.gold_targets + self.predicted_targets
        detection = {
            "prec": Ratio(self.true_positives, self.predicted_targets),
            "rec": Ratio(self.true_positives, self.gold_targets),
            "f1": Ratio(2 * self.true_positives, positives),
        }
        return {Task.DETECTION: detection} | {
            task: {name: Ratio(2 * values, positives) for name, values in scores.items()}
            for task, scores in self.scores.items()
        }

    def unweighted(self, task: Task) -> dict[str, Ratio]:
        """Plain means over the true positives."""
        return {name: Ratio(values, self.true_positives) for name, values in self.scores[task].items()}

    def accuracy(self) -> Ratio:
        return Ratio(1 - np.abs(self.gold_targets - self.predicted_targets), np.ones_like(self.gold_targets))


def turn_statistics(
    gold: Sequence[Label], predicted: Sequence[Label], tasks: Collection[Task], with_meteor: bool = False
) -> TurnStatistics:
    pairs = list(zip(gold, predicted, strict=True))
    scores = {}
    if Task.SELECTION in tasks:
        scores[Task.SELECTION] = _score_true_positives(pairs, _selection_scores)
    if Task.GENERATION in tasks:
        scores[Task.GENERATION] = _score_true_positives(pairs, _generation_scorer(with_meteor))
    return TurnStatistics(_targets(gold), _targets(predicted), scores)


type TurnScorer = Callable[[Label, Label], dict[str, float]]


def _targets(labels: Sequence[Label]) -> Floats:
    return np.array([label.target for label in labels], dtype=np.float64)


def _score_true_positives(pairs: Sequence[tuple[Label, Label]], scorer: TurnScorer) -> dict[str, Floats]:
    blank = Label(target=True)  # scored for the figures' names, which a file without true positives has too
    columns = {name: np.zeros(len(pairs)) for name in scorer(blank, blank)}
    for position, (gold, predicted) in enumerate(pairs):
        if gold.target and predicted.target:
            for name, value in scorer(gold, predicted).items():
                columns[name][position] = value
    return columns


def _selection_scores(gold: Label, predicted: Label) -> dict[str, float]:
    return ranking_scores(gold.knowledge or (), predicted.knowledge or ())


def _generation_scorer(with_meteor: bool) -> TurnScorer:
    metrics = [bleu_scores, meteor_scores, rouge_scores] if with_meteor else [bleu_scores, rouge_scores]

    def scorer(gold: Label, predicted: Label) -> dict[str, float]:
        reference, hypothesis = official_tokens(gold.response or ""), official_tokens(predicted.response or "")
        return {name: value for metric in metrics for name, value in metric(reference, hypothesis).items()}

    return scorer
