"""What the pipeline returns for one turn of a live dialogue."""

from dataclasses import dataclass
from enum import StrEnum

from track1.dialogue.results import ScoredSnippet
from track1.formats.knowledge import Entity

MAX_NAMES_IN_MESSAGE = 10
MAX_TITLE_CHARS = 150  # in a message


class Status(StrEnum):
    ANSWERED = "answered"
    NOT_KNOWLEDGE_SEEKING = "not_knowledge_seeking"  # the bot's own business
    NO_ANSWER = "no_answer"  # the knowledge base does not cover the question
    AMBIGUOUS = "ambiguous"  # several entities fit, and the dialogue does not say which


@dataclass(frozen=True, slots=True)
class Answer:
    status: Status
    response: str | None = None  # only when answered
    snippets: tuple[ScoredSnippet, ...] = ()  # the best five, best first
    entity: Entity | None = None  # what the response is about
    candidates: tuple[Entity, ...] = ()  # the entities that fit, when ambiguous
    confidence: float = 0.0  # the probability that the first snippet answers the turn
    suggestions: tuple[ScoredSnippet, ...] = ()  # what to offer in place of an answer

    @property
    def message(self) -> str:
        """What to say: the response, or else why there is none."""
        match self.status:
            case Status.ANSWERED:
                return self.response or ""
            case Status.NOT_KNOWLEDGE_SEEKING:
                return "That is not a question for the FAQ."
            case Status.NO_ANSWER if self.suggestions:
                titles = [f'"{_shortened(each.snippet.title or each.snippet.body)}"' for each in self.suggestions]
                return f"I am not sure. Do you mean {' or '.join(dict.fromkeys(titles))}?"
            case Status.NO_ANSWER:
                return "The FAQ does not cover that."
            case Status.AMBIGUOUS:
                return _which_one(self.candidates)


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= MAX_TITLE_CHARS else f"{text[:MAX_TITLE_CHARS]}..."


def _which_one(candidates: tuple[Entity, ...]) -> str:
    names = [entity.name or entity.domain for entity in candidates[:MAX_NAMES_IN_MESSAGE]]
    labels = [
        f"{name} ({entity.city or entity.domain})" if names.count(name) > 1 else name
        for name, entity in zip(names, candidates, strict=False)
    ]
    if len(candidates) > len(labels):
        labels.append(f"one of {len(candidates) - len(labels)} more")
    if len(labels) < 2:
        return f"Do you mean {labels[0]}? Please give the name." if labels else "Which one do you mean?"
    return f"Which one do you mean: {', '.join(labels[:-1])} or {labels[-1]}?"
