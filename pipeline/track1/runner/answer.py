"""What the pipeline returns for one turn of a live dialogue."""

from dataclasses import dataclass
from enum import StrEnum

from track1.dialogue.results import ScoredSnippet
from track1.formats.knowledge import Entity


class Status(StrEnum):
    ANSWERED = "answered"
    NOT_KNOWLEDGE_SEEKING = "not_knowledge_seeking"  # the bot's own business
    NO_ANSWER = "no_answer"  # the knowledge base does not cover the question
    AMBIGUOUS = "ambiguous"  # several entities fit, and the dialogue does not say which


@dataclass(frozen=True, slots=True)
class Answer:
    status: Status
    response: str | None = None  # only when answered
    snippets: tuple[ScoredSnippet, ...] = ()  # the best five, best first; or all the sentences behind a summary
    entity: Entity | None = None  # what the response is about
    candidates: tuple[Entity, ...] = ()  # the entities that fit, when ambiguous
    confidence: float = 0.0  # the probability that the first snippet answers the turn
    suggestions: tuple[ScoredSnippet, ...] = ()  # what to offer in place of an answer
    message: str = ""  # what to say: the response, or else why there is none
    question: str | None = None  # what the turn was taken to ask, where that is not what it says
    small_talk: bool = False
    options: tuple[str, ...] = ()  # the replies that the message lists: its candidates or suggestions
