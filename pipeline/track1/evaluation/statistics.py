"""Each turn's part in each official figure. Totals, breakdowns and bootstrap intervals all derive from these."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from track1.evaluation.metrics.ranking import ranking_scores
from track1.evaluation.metrics.tokens import official_tokens
from track1.formats.labels import Label
from track1.formats.tasks import Task
lazy from track1.evaluation.metrics.bleu import bleu_scores
lazy from track1.evaluation.metrics.corpus_bleu import bleu_counts, bleu_of_counts
lazy from track1.evaluation.metrics.meteor import meteor_scores
lazy from track1.evaluation.metrics.rouge import rouge_scores
lazy from track1.evaluation.metrics.stemmed_rouge import stemmed_rouge_scores

type Floats = NDArray[np.float64]


class Figure(ABC):
    @abstractmethod
    def weighted(self, weights: Floats) -> Floats:
        """The figure for each row of `weights` [samples, turns], which says how often each turn counts."""

    @abstractmethod
    def total(self) -> float: ...


@dataclass(frozen=True)
class Ratio(Figure):
    """A figure that is one sum over the turns divided by another, and zero where that other is zero."""

    numerators: Floats  # [turns]
    denominators: Floats  # [turns]

    def weighted(self, weights: Floats) -> Floats:
        above, below = weights @ self.numerators, weights @ self.denominators
        return np.divide(above, below, out=np.zeros_like(above), where=below > 0)

    def total(self) -> float:
        return float(self.weighted(np.ones((1, len(self.numerators))))[0])


@dataclass(frozen=True)
class CorpusBleu(Figure):
    counts: Floats  # [turns, 10]
    scale: Ratio

    def weighted(self, weights: Floats) -> Floats:
        return np.array([bleu_of_counts(row) for row in weights @ self.counts]) * self.scale.weighted(weights)

    def total(self) -> float:
        return bleu_of_counts(self.counts.sum(0)) * self.scale.total()


@dataclass(frozen=True)
class TurnStatistics:
    """DSTC9's."""

    gold_targets: Floats  # [turns], 0 or 1
    predicted_targets: Floats  # [turns], 0 or 1
    scores: dict[Task, dict[str, Floats]]  # each [turns], and zero but on true positives

    @property
    def true_positives(self) -> Floats:
        return self.gold_targets * self.predicted_targets

    def official(self) -> dict[Task, dict[str, Figure]]:
        """Selection and generation are weighted as F1 is: 2 * sum / (2 TP + FP + FN)."""
        positives = self.gold_targets + self.predicted_targets
        detection: dict[str, Figure] = {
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


@dataclass(frozen=True)
class SetStatistics(TurnStatistics):
    """DSTC11's, whose selection is a set and whose BLEU is the corpus's."""

    items: Floats | None  # [turns, 3]: how many are in both sets, in the output's, and in the gold one
    bleu_counts: Floats | None

    def official(self) -> dict[Task, dict[str, Figure]]:
        figures = super().official()
        if self.items is not None:
            both, predicted, gold = self.items.T
            either = (predicted + gold > 0).astype(np.float64)
            selection: dict[str, Figure] = {
                "prec": Ratio(both, predicted),
                "rec": Ratio(both, gold),
                "f1": Ratio(2 * both, predicted + gold),
                "em_acc": Ratio(either * (2 * both == predicted + gold), either),
            }
            figures[Task.SELECTION] = selection
        if self.bleu_counts is not None:
            bleu = CorpusBleu(
                self.bleu_counts, Ratio(2 * self.true_positives, self.gold_targets + self.predicted_targets)
            )
            figures[Task.GENERATION] = {"bleu": bleu, **figures.pop(Task.GENERATION)}
        return figures


def cites_sets(labels: Sequence[Label]) -> bool:
    """Are they DSTC11's?"""
    return any(ref.doc_type for label in labels for ref in label.knowledge or ())


def turn_statistics(
    gold: Sequence[Label], predicted: Sequence[Label], tasks: Collection[Task], with_meteor: bool = False
) -> TurnStatistics:
    pairs = list(zip(gold, predicted, strict=True))
    if cites_sets(gold):
        return _set_statistics(pairs, tasks, with_meteor)
    scores = {}
    if Task.SELECTION in tasks:
        scores[Task.SELECTION] = _score_true_positives(pairs, _selection_scores)
    if Task.GENERATION in tasks:
        scores[Task.GENERATION] = _score_true_positives(pairs, _generation_scorer(with_meteor))
    return TurnStatistics(_targets(gold), _targets(predicted), scores)


def _set_statistics(pairs: Sequence[tuple[Label, Label]], tasks: Collection[Task], with_meteor: bool) -> SetStatistics:
    def text_scores(gold: Label, predicted: Label) -> dict[str, float]:
        texts = gold.response or "", predicted.response or ""
        return (meteor_scores(*map(official_tokens, texts)) if with_meteor else {}) | stemmed_rouge_scores(*texts)

    sets = [[set(label.knowledge or () if label.target else ()) for label in pair] for pair in pairs]
    items = np.array([[len(gold & predicted), len(predicted), len(gold)] for gold, predicted in sets], np.float64)
    scores, counts = {}, None
    if Task.GENERATION in tasks:
        scores[Task.GENERATION] = _score_true_positives(pairs, text_scores)
        answered = [(a.response or "", b.response or "") if a.target and b.target else ("", "") for a, b in pairs]
        counts = np.array([bleu_counts(*each) for each in answered], np.float64)
    targets = _targets([gold for gold, _ in pairs]), _targets([predicted for _, predicted in pairs])
    return SetStatistics(*targets, scores, items if Task.SELECTION in tasks else None, counts)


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
