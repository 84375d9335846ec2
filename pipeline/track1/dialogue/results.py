"""What selection and generation find for a query."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from track1.dialogue.query import Query
from track1.formats.knowledge import Entity, Snippet
from track1.formats.trace import SelectionTrace


@dataclass(frozen=True, slots=True)
class ScoredSnippet:
    """`score` is the snippet's share of the probability among the candidates."""

    snippet: Snippet
    score: float


@dataclass(frozen=True, slots=True)
class Selection:
    ranking: tuple[ScoredSnippet, ...]  # best first
    confidence: float = 1.0  # that the first one answers the question
    count: int = 1  # how many of the ranking the response draws on
    rivals: tuple[Entity, ...] = ()  # the entities that fit, if the dialogue leaves it open which is meant
    suggestions: tuple[ScoredSnippet, ...] = ()  # what to offer if the confidence is too low to answer
    evidence: Mapping[str, float] = field(default_factory=dict)  # what the confidence is computed from
    trace: SelectionTrace | None = None
    query: Query | None = None  # the question that it answers, if the turn stands for another than it says
    follows_up: bool = False  # the turn leans on an earlier question, and so is one itself
    partial: bool = False  # another question of the turn has no sure answer

    @property
    def chosen(self) -> tuple[Snippet, ...]:
        return tuple(scored.snippet for scored in self.ranking[: self.count])

    @property
    def entities(self) -> tuple[Entity, ...]:
        return tuple(dict.fromkeys(snippet.entity for snippet in self.chosen))


@dataclass(frozen=True, slots=True)
class Response:
    text: str
    fell_back: bool = False  # no sample was safe, so the text is the snippet's own
