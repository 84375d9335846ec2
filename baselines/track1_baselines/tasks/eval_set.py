"""Questions with known answers, and a ranker's accuracy on them."""

import time
from collections.abc import Sequence, Set
from dataclasses import dataclass
from statistics import NormalDist

from pydantic import BaseModel

from track1.selection.choice import Choice, Ranking


class Accuracy(BaseModel):
    accuracy: float
    interval: tuple[float, float]
    questions: int
    ms_per_turn: float  # of CPU time


@dataclass(frozen=True)
class EvalSet:
    choices: Sequence[Choice]
    answers: Sequence[Set[int]]  # the positions of the right options; none where the candidates miss the answer

    def evaluate(self, ranker: Ranking) -> Accuracy:
        started = time.process_time()
        logits = ranker.rank(self.choices)
        seconds = time.process_time() - started
        count = len(self.choices)
        accuracy = sum(_credit(row, right) for row, right in zip(logits, self.answers, strict=True)) / count
        return Accuracy(
            accuracy=accuracy, interval=wilson(accuracy, count), questions=count, ms_per_turn=1000 * seconds / count
        )


def _credit(logits: Sequence[float], right: Set[int]) -> float:
    """A tie earns what a random pick among the tied would, so the options' order tells a ranker nothing."""
    top = max(logits)
    best = {position for position, logit in enumerate(logits) if logit == top}
    return len(best & right) / len(best)


def wilson(share: float, count: int) -> tuple[float, float]:
    """The 95% Wilson interval."""
    weight = NormalDist().inv_cdf(0.975) ** 2 / count
    reach = (weight * share * (1 - share) + weight**2 / 4) ** 0.5
    return (share + weight / 2 - reach) / (1 + weight), (share + weight / 2 + reach) / (1 + weight)
