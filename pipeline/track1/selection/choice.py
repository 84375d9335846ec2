"""What a ranker is given, and its protocol."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from track1.formats.knowledge import Snippet


@dataclass(frozen=True, slots=True)
class Choice:
    """A question and the snippets that may answer it."""

    question: str
    options: Sequence[Snippet]
    other_readings: Sequence[str] = ()  # of a spoken question


class Ranking(Protocol):
    """The last step of selection. Entity names have been taken out of the questions and the snippets."""

    def rank(self, choices: Sequence[Choice]) -> list[list[float]]:
        """One logit an option."""
        ...
