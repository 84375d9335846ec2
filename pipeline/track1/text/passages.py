"""Cutting an answer into passages, and a turn into its questions."""

import re

from track1.text.words import is_latin

PASSAGE_WORDS = 40
PASSAGE_CHARS = 80  # in a script without spaces
MAX_QUESTIONS = 3

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")
_OPENING = r"(?:how|what|when|where|which|who|why|can|could|do|does|is|are|will)\b"
_QUESTION_BREAK = re.compile(rf"(?<=[?？])\s*(?:(?:and|also)\b,?\s*)*|,?\s+and\s+(?:also\s+)?(?={_OPENING})", re.I)


def passages(text: str) -> list[str]:
    """Whole sentences, packed to a length that one vector can stand for. A very long sentence is cut."""
    unspaced = not is_latin(text) and len(text) > 20 * len(text.split())
    size, joint = (PASSAGE_CHARS, "") if unspaced else (PASSAGE_WORDS, " ")
    found: list[list[str]] = [[]]
    for sentence in _SENTENCE_BREAK.split(text):
        units = list(sentence) if unspaced else sentence.split()
        step = size if len(units) > 2 * size else 2 * size
        for start in range(0, len(units), step):
            if len(found[-1]) + len(piece := units[start : start + step]) > size:
                found.append([])
            found[-1] += piece
    return [joint.join(units) for units in found if units]


def questions(text: str) -> list[str]:
    """The questions of a turn that asks several, or else none."""
    parts = [part.strip() for part in _QUESTION_BREAK.split(text) if len(part.split()) > 2]
    asked = [part for part in parts if part.endswith(("?", "？")) or re.match(_OPENING, part, re.I)]
    return asked[:MAX_QUESTIONS] if len(asked) > 1 else []
