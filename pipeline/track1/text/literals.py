"""What embeddings blur in a question: codes, numbers, symbols, and which way round two things stand."""

import unicodedata
from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import regex

from track1.text.english import FUNCTION_WORDS

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
_LETTER = rf"[[\p{{L}}\p{{M}}\d]--[{_UNSPACED}]]"
# A hyphen or a dot belongs to a token where a digit is beside it; + and # where they end a word.
_TOKEN = regex.compile(
    rf"[{_UNSPACED}]|{_LETTER}+(?:(?:(?<=\d)[-.,:](?=\d)|(?<=\d)-(?=\p{{L}}\p{{L}}?\b)|-(?=\d)){_LETTER}+)*"
    rf"(?:(?<!\d)[+#]+(?!{_LETTER}))?",
    regex.VERSION1,
)
_DROPPED = regex.compile(r"(?<=\p{Latin})\p{Mn}+|['’]")
_QUANTITY = regex.compile(r"(\d[\d.:]*)(\p{L}{2,}|[gmhl])")  # "200mg" is a number and its unit
_DETERMINERS = frozenset({"a", "an", "the", "my", "our", "your", "his", "her", "their"})
_SAME_MARKER = {"into": "to", "onto": "to"}


def tokens(text: str) -> list[str]:
    """Without case, accents and punctuation. "KX-200" is "kx200", and "C++" is not "C"."""
    found: list[str] = []
    for token in _TOKEN.findall(_DROPPED.sub("", unicodedata.normalize("NFKD", text.casefold()))):
        token = regex.sub(r"-|,(?=\d{3}\b)|[.:]00?$", "", token)
        found += quantity.groups() if (quantity := _QUANTITY.fullmatch(token)) else [token]
    return found


@dataclass(frozen=True)
class Literals:
    text: str

    @cached_property
    def tokens(self) -> list[str]:
        return tokens(self.text)

    @cached_property
    def marks(self) -> set[str]:
        """The tokens that hold a digit or a symbol."""
        return {token for token in self.tokens if regex.search(r"[\d+#]", token)}

    @cached_property
    def said(self) -> set[str]:
        """Its tokens, and the codes that it may have spelled in two, as in "E 101"."""
        return {*self.tokens, *(a + b for a, b in pairwise(self.tokens) if b[0].isdigit())}

    def lacking(self, other: Literals) -> set[str]:
        """Our marks that the other does not have, however either spaced them."""
        joined = {b for a, b in pairwise(self.tokens) if a + b in other.said and a + b in other.marks}
        return self.marks - other.said - joined

    def neighbours(self, mark: str) -> set[str]:
        pairs = list(pairwise(self.tokens))
        return ({a for a, b in pairs if b == mark} | {b for a, b in pairs if a == mark}) - FUNCTION_WORDS

    @cached_property
    def markers(self) -> dict[str, str]:
        """The word before each word that occurs once, such as its preposition."""
        kept = [_SAME_MARKER.get(token, token) for token in self.tokens if token not in _DETERMINERS]
        return {word: marker for marker, word in pairwise(["", *kept]) if kept.count(word) == 1}


def differ_in_marks(asked: Literals, entry: Literals, telling: Set[str], excused: Set[str]) -> bool:
    """Has each a code, number or symbol where the other has another?

    Of the entry's marks only the `telling` count, and of the question's not the `excused`.
    """
    ours, theirs = asked.lacking(entry) - excused, entry.lacking(asked) & telling
    if any(mark.rstrip("+#") in asked.said - entry.said for mark in theirs):
        return True
    if any(mark.rstrip("+#") in entry.said - asked.said for mark in ours):
        return True
    return any(_same_kind(a, b) or asked.neighbours(a) & entry.neighbours(b) for a in ours for b in theirs)


def _same_kind(first: str, second: str) -> bool:
    if first[-1] in "+#" or second[-1] in "+#":
        return first.rstrip("+#") == second.rstrip("+#")
    return is_code(first) and is_code(second)


def is_code(mark: str) -> bool:
    """Letters with digits, or a long number."""
    return bool(regex.search(r"\p{L}\d|\d\p{L}|\d{3}", mark))


def reversed_in(asked: Literals, entry: Literals) -> bool:
    """Have two words changed places, as in "from savings to checking"?"""
    ours, theirs = asked.markers, entry.markers
    changes = {(ours[word], theirs[word]) for word in ours.keys() & theirs.keys() - FUNCTION_WORDS}
    if any(first != second and "" not in (first, second) and (second, first) in changes for first, second in changes):
        return True
    both_ways = {"from", "to"} <= {*ours.values()} or {"from", "to"} <= {*theirs.values()}
    return both_ways and not changes.isdisjoint({("from", "to"), ("to", "from")})


def shared_words(first: str, second: str) -> float:
    """From 0 to 1."""
    ours, theirs = set(tokens(first)), set(tokens(second))
    return 2 * len(ours & theirs) / max(len(ours) + len(theirs), 1)
