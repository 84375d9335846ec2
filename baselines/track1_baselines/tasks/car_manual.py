"""Questions about a manual: which passage answers each? For measuring only."""

from itertools import groupby
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from track1.errors import Track1Error
from track1.formats.files import read_json, validate
from track1.formats.knowledge import Snippet
from track1.formats.logs import Text
from track1.selection.choice import Choice
from track1_baselines.tasks.eval_set import EvalSet
from track1_baselines.tasks.next_turn import NOBODY
from track1_baselines.text.files import read_text

PASSAGE_LINES = 5


class Question(BaseModel):
    question: Text
    keywords: list[Text]


def read_passages(path: Path) -> list[Snippet]:
    """The file holds `chapter|sentence` lines. A passage is five of one chapter, which is its title."""
    lines = [line.partition("|") for line in read_text(path).splitlines()]
    passages: list[Snippet] = []
    for chapter, group in groupby(lines, lambda line: line[0]):
        sentences = [sentence for _, _, sentence in group]
        for at in range(0, len(sentences), PASSAGE_LINES):
            passages.append(Snippet(NOBODY, len(passages), chapter, "\n".join(sentences[at : at + PASSAGE_LINES])))
    return passages


def read_eval_set(manual: Path, questions: Path) -> EvalSet:
    """A passage is right when it holds half of the keywords. Questions that no passage answers are left out."""
    passages = read_passages(manual)
    choices, answers = [], []
    for each in validate(TypeAdapter(list[Question]), read_json(questions), questions):
        held = [sum(keyword in passage.body for keyword in each.keywords) for passage in passages]
        if right := {place for place, count in enumerate(held) if count and 2 * count >= len(each.keywords)}:
            choices.append(Choice(each.question, passages))
            answers.append(right)
    if not choices:
        raise Track1Error(f"{manual}: no passage answers any question of {questions}")
    return EvalSet(choices, answers)
