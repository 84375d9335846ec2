"""Outputs side by side, with bootstrap intervals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from tabulate import tabulate

from track1.evaluation.headline import HEADLINE, headline_figures
from track1.evaluation.statistics import Figure, Floats, turn_statistics
from track1.formats.labels import Label
from track1.formats.tasks import tasks_held

RESAMPLES = 2000
RESAMPLES_AT_ONCE = 100  # bounds the memory, which is this times the number of turns


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% percentile interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Comparison:
    name: str
    figures: dict[str, Estimate]
    differences: dict[str, Estimate]  # this output minus the first, on the same resampled turns


def compare(gold: Sequence[Label], outputs: Mapping[str, Sequence[Label]], seed: int = 0) -> list[Comparison]:
    """Each output gets the figures of the stages that both it and the gold labels hold."""
    ratios = [headline_figures(turn_statistics(gold, each, tasks_held(gold, each))) for each in outputs.values()]
    draws = _bootstrap(ratios, len(gold), seed)
    first = draws[0]
    return [
        Comparison(
            name,
            figures={title: _estimate(values) for title, values in drawn.items()},
            differences={
                title: _estimate(values - first[title])
                for title, values in drawn.items()
                if drawn is not first and title in first
            },
        )
        for name, drawn in zip(outputs, draws, strict=True)
    ]


def format_comparisons(comparisons: Sequence[Comparison]) -> str:
    """Markdown tables: the figures, then their differences to the first output."""
    first, *others = comparisons
    text = _table({each.name: each.figures for each in comparisons}, ".3f")
    if others:
        differences = _table({each.name: each.differences for each in others}, "+.3f")
        text += f"\n\nMinus {first.name}, paired:\n\n{differences}"
    return f"{text}\n\nIn brackets: 95% intervals from {RESAMPLES} resamples of the turns."


def _bootstrap(ratios: Sequence[Mapping[str, Figure]], turns: int, seed: int) -> list[dict[str, Floats]]:
    """Each figure as [1 + RESAMPLES]: on the turns as they are, then on resamples that all outputs share."""
    random = np.random.default_rng(seed % 2**64)  # numpy refuses a negative seed
    draws = [{title: [np.array([ratio.total()])] for title, ratio in figures.items()} for figures in ratios]
    for _ in range(RESAMPLES // RESAMPLES_AT_ONCE):
        picks = random.integers(turns, size=(RESAMPLES_AT_ONCE, turns))
        weights = np.array([np.bincount(row, minlength=turns) for row in picks], dtype=np.float64)
        for figures, drawn in zip(ratios, draws, strict=True):
            for title, ratio in figures.items():
                drawn[title].append(ratio.weighted(weights))
    return [{title: np.concatenate(chunks) for title, chunks in drawn.items()} for drawn in draws]


def _estimate(values: Floats) -> Estimate:
    low, high = np.percentile(values[1:], [2.5, 97.5])
    return Estimate(float(values[0]), float(low), float(high))


def _table(rows: Mapping[str, Mapping[str, Estimate]], spec: str) -> str:
    def cell(estimate: Estimate | None) -> str:
        return f"{estimate.value:{spec}} [{estimate.low:{spec}}, {estimate.high:{spec}}]" if estimate else "-"

    titles = [title for title in HEADLINE if any(title in row for row in rows.values())]
    lines = [[name, *(cell(row.get(title)) for title in titles)] for name, row in rows.items()]
    return tabulate(lines, ["Output", *titles], tablefmt="github", disable_numparse=True)
