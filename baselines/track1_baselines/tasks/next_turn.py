"""Next-turn selection: given one to four turns, which option was said next?"""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, NonNegativeInt, TypeAdapter, model_validator

from track1.errors import Track1Error
from track1.formats.files import parse_json, validate
from track1.formats.knowledge import Entity, Snippet
from track1.formats.logs import Text, Turn
from track1.selection.choice import Choice
from track1_baselines.tasks.eval_set import EvalSet
from track1_baselines.tasks.training_set import TrainingSet
from track1_baselines.text.files import read_text

MOST_TURNS = 4
NOBODY = Entity("", 0)


class Question(BaseModel):
    context: Annotated[list[Text], Field(min_length=1)]
    options: Annotated[list[Text], Field(min_length=2)]
    answer: NonNegativeInt

    @model_validator(mode="after")
    def _answer_is_an_option(self) -> Self:
        if self.answer >= len(self.options):
            raise ValueError(f"the answer is {self.answer}, but the options count from 0 to {len(self.options) - 1}")
        return self


QUESTIONS = TypeAdapter(Annotated[list[Question], Field(min_length=1)])
TURN = TypeAdapter(Turn)
DIALOGUES = TypeAdapter(list[list[Turn]])


def as_choice(context: Sequence[str], options: Sequence[str]) -> Choice:
    """A line a turn in the question, and each option as a snippet without a title."""
    question = "\n".join(turn.replace("\n", " ") for turn in context)
    return Choice(question, [Snippet(NOBODY, 0, "", option) for option in options])


def read_eval_set(path: Path) -> EvalSet:
    questions = validate(QUESTIONS, parse_json(read_text(path), path), path)
    return EvalSet([as_choice(each.context, each.options) for each in questions], [{each.answer} for each in questions])


def read_conversations(path: Path) -> list[list[Turn]]:
    """JSON dialogues, or plain lines in spoken order with an empty line between conversations."""
    text = read_text(path)
    if ".json" in path.suffixes:
        return validate(DIALOGUES, parse_json(text, path), path)
    conversations: list[list[Turn]] = [[]]
    for line in map(str.strip, text.splitlines()):
        if line:
            conversations[-1].append(validate(TURN, {"speaker": "S", "text": line}, path))
        else:
            conversations.append([])
    return conversations


def read_training_set(paths: Sequence[Path], seed: int) -> TrainingSet:
    """In dialogues only the system's turns are predicted; in plain lines, every one."""
    draw = random.Random(seed)
    examples: list[Choice] = []
    passages = []
    for path in paths:
        before = len(examples)
        for turns in read_conversations(path):
            lines = [turn.text for turn in turns]
            passages.append(lines)
            examples += [
                as_choice(lines[max(at - draw.randint(1, MOST_TURNS), 0) : at], [turn.text])
                for at, turn in enumerate(turns)
                if at and turn.speaker == "S"
            ]
        if len(examples) - before < 2:
            raise Track1Error(f"{path}: holds fewer than two turns that follow another, so there is nothing to learn")
    return TrainingSet(examples, passages)
