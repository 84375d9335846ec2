"""What a chat remembers between turns. The server's chat page follows the same rules."""

import re
from collections.abc import Callable

from track1.formats.knowledge import Entity
from track1.runner.answer import Answer, Status

MAX_HISTORY_TURNS = 40
MAX_HISTORY_CHARS = 1_000  # a turn

_FILLERS = frozenset({"the", "one", "i", "mean", "meant", "at", "in", "for", "please"})

type Turns = list[dict[str, str]]


class Conversation:
    def __init__(self, respond: Callable[[Turns], Answer]) -> None:
        self._respond = respond
        self._turns: Turns = []
        self._pending: tuple[str, tuple[Entity, ...]] | None = None  # an ambiguous question and its candidates

    def say(self, text: str) -> Answer:
        """A turn that raises an error leaves no trace."""
        turns, answer = self._exchange(text)
        if answer.status is Status.AMBIGUOUS:
            self._pending = (turns[-1]["text"], answer.candidates)
        elif answer.status is not Status.NOT_KNOWLEDGE_SEEKING:
            self._pending = None
        # "Which one do you mean: ..." stays out of the history, where each name in it would count as mentioned.
        if answer.response:
            turns = [*turns, {"speaker": "S", "text": answer.response}]
        self._turns = [turn | {"text": turn["text"][:MAX_HISTORY_CHARS]} for turn in turns[-MAX_HISTORY_TURNS:]]
        return answer

    def _exchange(self, text: str) -> tuple[Turns, Answer]:
        turns = [*self._turns, {"speaker": "U", "text": text}]
        if self._pending is None:
            return turns, self._respond(turns)
        question, candidates = self._pending
        again = [*turns, {"speaker": "U", "text": question}]
        if _is_only_a_name(text, candidates):
            return again, self._respond(again)
        answer = self._respond(turns)
        if answer.status is Status.NOT_KNOWLEDGE_SEEKING:  # no new question, so perhaps a name in other words
            retried = self._respond(again)
            if retried.status is not Status.AMBIGUOUS:
                return again, retried
        return turns, answer


def _is_only_a_name(text: str, candidates: tuple[Entity, ...]) -> bool:
    said = _words(text) - _FILLERS
    return bool(said) and any(
        said <= _words(" ".join([entity.name or "", entity.city or "", entity.domain, *entity.aliases]))
        for entity in candidates
    )


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
