"""Responses beside the snippets that they cite, and their sentences."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.labels import Label

_SENTENCE_BREAK = re.compile(r"(?<=[.!?؟])\s+|(?<=[。！？])")


@dataclass(frozen=True, slots=True)
class GroundedResponse:
    text: str
    snippet: Snippet


def grounded_responses(outputs: Sequence[Label], knowledge: KnowledgeBase) -> list[GroundedResponse]:
    """Every response with its first cited snippet. False alarms count too: a user would have been told them."""
    return [
        GroundedResponse(output.response, knowledge[output.knowledge[0]])
        for output in outputs
        if output.target and output.knowledge and output.response is not None
    ]


def sentences(text: str) -> list[str]:
    return [sentence for piece in _SENTENCE_BREAK.split(text) if (sentence := piece.strip())]


def is_question(sentence: str) -> bool:
    return sentence.endswith(("?", "？", "؟"))


def without_questions(text: str) -> str:
    return " ".join(sentence for sentence in sentences(text) if not is_question(sentence))
