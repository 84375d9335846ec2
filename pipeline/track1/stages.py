"""The three stages' protocols and results. A stage is bound to its knowledge base when it is made."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from track1.answer import ScoredSnippet, Status
from track1.formats.knowledge import Entity, Snippet
from track1.formats.logs import Dialogue
from track1.formats.trace import SelectionTrace


@dataclass(frozen=True, slots=True)
class Selection:
    snippets: tuple[ScoredSnippet, ...]  # the best five, best first
    covered: bool = True  # does the first one answer the question?
    rivals: tuple[Entity, ...] = ()  # the entities that fit, if the dialogue leaves it open which is meant
    trace: SelectionTrace | None = None

    @property
    def status(self) -> Status:
        return Status.NO_ANSWER if not self.covered else Status.AMBIGUOUS if self.rivals else Status.ANSWERED


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    fell_back: bool = False  # no sample was safe, so the text is the snippet's own


class Detecting(Protocol):
    def detect(self, dialogues: Sequence[Dialogue]) -> list[bool]: ...


class Selecting(Protocol):
    def select(self, dialogues: Sequence[Dialogue]) -> list[Selection]: ...


class Generating(Protocol):
    def generate(self, dialogues: Sequence[Dialogue], snippets: Sequence[Snippet]) -> list[Reply]: ...


@dataclass(frozen=True, slots=True)
class Choice:
    """A question and the snippets that may answer it."""

    question: str
    options: Sequence[Snippet]


class Ranking(Protocol):
    """The last step of selection. Entity names have been taken out of the questions and the snippets."""

    def rank(self, choices: Sequence[Choice]) -> list[list[float]]:
        """One logit an option."""
        ...
