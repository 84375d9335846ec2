"""Which stages of an output can be scored against which labels."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

from track1.errors import Track1Error
lazy from track1.formats.labels import Label


class Task(StrEnum):
    DETECTION = "detection"
    SELECTION = "selection"
    GENERATION = "generation"


FIELDS = {Task.DETECTION: "target", Task.SELECTION: "knowledge", Task.GENERATION: "response"}


def first_gap(labels: Sequence[Label], task: Task) -> int | None:
    """The position of the first knowledge-seeking entry that lacks the task's field."""
    return next((i for i, label in enumerate(labels) if label.target and getattr(label, FIELDS[task]) is None), None)


def tasks_held(*files: Sequence[Label]) -> list[Task]:
    return [task for task in Task if all(first_gap(labels, task) is None for labels in files)]


def tasks_to_score(
    gold: Sequence[Label],
    predicted: Sequence[Label],
    task: Task | str | None,
    gold_source: str | Path = "gold labels",
    predicted_source: str | Path = "output",
) -> list[Task]:
    """Detection, which weights the other stages, and `task`; without one, every stage that the gold labels hold."""
    if len(gold) != len(predicted):
        raise Track1Error(f"{predicted_source}: has {len(predicted)} entries, but {gold_source} has {len(gold)}")
    tasks = tasks_held(gold) if task is None else [each for each in Task if each in (Task.DETECTION, Task(task))]
    for each in tasks:
        missing = f"target is true, but `{FIELDS[each]}` is missing"
        if (gap := first_gap(gold, each)) is not None:
            raise Track1Error(f"{gold_source}: at [{gap}]: {missing}, so {each} cannot be scored")
        if (gap := first_gap(predicted, each)) is not None:
            raise Track1Error(f"{predicted_source}: at [{gap}]: {missing}; `score --task` takes one stage's output")
    return tasks
