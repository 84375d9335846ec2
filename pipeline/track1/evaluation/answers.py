"""How often a live bot answers right, answers wrong and declines, on questions whose answers are known."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.logs import Dialogue, Turn
from track1.formats.queries import LabelledQuestion
from track1.knowledge.entries import entries_of
from track1.runner.answer import Status
from track1.runner.live import Bot
from track1.runner.run import Outcome, Policy

FIGURES = ("first", "precision", "answered_right", "uncovered_answered", "reached", "calibration_error")
THRESHOLDS = [step / 100 for step in range(15, 101)]  # under them the detector has a say, which is not replayed
BINS = 10

type Figures = dict[str, float | None]  # None where no question counts


@dataclass(frozen=True)
class Verdict:
    question: LabelledQuestion
    outcome: Outcome
    covered: bool

    @property
    def confidence(self) -> float:
        return self.outcome.answer.confidence

    @property
    def first(self) -> Snippet:
        return self.outcome.answer.snippets[0].snippet

    @property
    def is_right(self) -> bool:
        return self.first in self.question.right

    def status(self, min_confidence: float) -> Status:
        """What it would have been at this threshold."""
        if self.outcome.selection is None or self.outcome.status is Status.NOT_KNOWLEDGE_SEEKING:
            return self.outcome.status
        return Policy(min_confidence, asks_which_entity=True).decide(self.outcome.selection)

    def reaches(self, min_confidence: float) -> bool:
        status, selection = self.status(min_confidence), self.outcome.selection
        if status is Status.NO_ANSWER and selection:
            return any(each.snippet in self.question.right for each in selection.suggestions)
        return status is Status.ANSWERED and self.is_right


def half_of(knowledge: KnowledgeBase) -> KnowledgeBase:
    """Questions for the other half are the hard uncovered ones: on the FAQ's subject, with no entry."""
    return KnowledgeBase(each for each in knowledge.snippets if zlib.crc32(each.title.encode()) % 2)


def with_same_answers(questions: list[LabelledQuestion], knowledge: KnowledgeBase) -> list[LabelledQuestion]:
    """A row with the same entity and answer as a right one is right too."""
    rows = {snippet: entry.snippets for entry in entries_of(knowledge) for snippet in entry.snippets}
    return [
        LabelledQuestion(each.text, tuple(dict.fromkeys([*rows[snippet] for snippet in each.right])))
        for each in questions
    ]


def ask(bot: Bot, questions: Sequence[LabelledQuestion], histories: Sequence[Dialogue] = ()) -> list[Verdict]:
    pairs = zip(histories or [()] * len(questions), questions, strict=True)
    outcomes, knowledge = bot.run([[*history, Turn("U", each.text)] for history, each in pairs]), bot.index.knowledge
    return [
        Verdict(question, outcome, any(snippet.ref in knowledge for snippet in question.right))
        for question, outcome in zip(questions, outcomes, strict=True)
    ]


def figures(whole: Sequence[Verdict], half: Sequence[Verdict], min_confidence: float) -> Figures:
    pooled = [(each, each.status(min_confidence) is Status.ANSWERED) for each in (*whole, *half)]
    return {
        "first": _share(each.is_right for each in whole if each.covered),
        "precision": _share(each.is_right for each, answered in pooled if answered),
        "answered_right": _share(answered and each.is_right for each, answered in pooled if each.covered),
        "uncovered_answered": _share(answered for each, answered in pooled if not each.covered),
        "reached": _share(each.reaches(min_confidence) for each, _ in pooled if each.covered),
        "calibration_error": calibration_error([*whole, *half]),
    }


def calibration_error(verdicts: Sequence[Verdict]) -> float:
    """The gap between confidence and accuracy, averaged over equal bins by their sizes."""
    sure, right = np.array([(each.confidence, each.is_right) for each in verdicts]).T
    return float(np.abs(np.bincount(np.minimum(sure * BINS, BINS - 1).astype(int), sure - right)).sum() / len(sure))


@dataclass(frozen=True)
class Point:
    min_confidence: float
    answered: int
    precision: float
    answered_right: float


def curve(verdicts: Sequence[Verdict]) -> list[Point]:
    """A point for each threshold at which something is answered."""
    covered = max(sum(each.covered for each in verdicts), 1)
    answerable = [(each.confidence, each.is_right) for each in verdicts if each.status(0) is Status.ANSWERED]
    answers = {threshold: [right for sure, right in answerable if sure >= threshold] for threshold in THRESHOLDS}
    return [
        Point(threshold, len(right), sum(right) / len(right), sum(right) / covered)
        for threshold, right in answers.items()
        if right
    ]


def _share(hits: Iterable[bool]) -> float | None:
    counted = list(hits)
    return sum(counted) / len(counted) if counted else None
