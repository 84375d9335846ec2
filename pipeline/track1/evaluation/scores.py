"""The score file: the official figures under the official keys, and others under keys of their own."""

from collections.abc import Mapping, Sequence
from typing import Any

from track1.evaluation.statistics import Figure, TurnStatistics, cites_sets, turn_statistics
from track1.formats.labels import Label
from track1.formats.tasks import FIELDS, Task, tasks_to_score
lazy from track1.evaluation.metrics import meteor
lazy from track1.evaluation.metrics.corpus_bleu import corpus_bleu
lazy from track1.evaluation.metrics.stemmed_rouge import stemmed_rouge


def score(gold: Sequence[Label], predicted: Sequence[Label], task: Task | str | None = None) -> dict[str, Any]:
    """Score detection and `task`; without one, every stage that the gold labels hold."""
    tasks = tasks_to_score(gold, predicted, task)
    notes = [
        f"{left_out} is not scored, because the gold labels lack `{FIELDS[left_out]}` on knowledge-seeking turns"
        for left_out in Task
        if task is None and left_out not in tasks
    ]
    with_meteor, sets = False, cites_sets(gold)
    if Task.GENERATION in tasks:
        with_meteor = meteor.has_wordnet()
        official = "the official Java one" if sets else "of 2020"
        notes.append(meteor.WITH_WORDNET.format(official) if with_meteor else meteor.WITHOUT_WORDNET)

    statistics = turn_statistics(gold, predicted, tasks, with_meteor)
    scores: dict[str, Any] = {stage.value: _totals(figures) for stage, figures in statistics.official().items()}
    scores["counts"] = _counts(statistics)
    scores["detection_accuracy"] = statistics.accuracy().total()
    if Task.SELECTION in tasks and not sets:
        scores["selection_unweighted"] = _totals(statistics.unweighted(Task.SELECTION))
    if Task.GENERATION in tasks:
        scores["generation"].setdefault("meteor", None)
        scores |= {} if sets else _library_text_scores(gold, predicted)
    return scores | {"notes": notes}


def _totals(figures: Mapping[str, Figure]) -> dict[str, float]:
    return {name: ratio.total() for name, ratio in figures.items()}


def _counts(statistics: TurnStatistics) -> dict[str, int]:
    true_positives = int(statistics.true_positives.sum())
    return {
        "turns": len(statistics.gold_targets),
        "true_positives": true_positives,
        "false_positives": int(statistics.predicted_targets.sum()) - true_positives,
        "false_negatives": int(statistics.gold_targets.sum()) - true_positives,
    }


def _library_text_scores(gold: Sequence[Label], predicted: Sequence[Label]) -> dict[str, Any]:
    pairs = [(label, output) for label, output in zip(gold, predicted, strict=True) if label.target and output.target]
    references = [label.response or "" for label, _ in pairs]
    hypotheses = [output.response or "" for _, output in pairs]
    return {"sacrebleu": corpus_bleu(references, hypotheses), "rouge_score": stemmed_rouge(references, hypotheses)}
