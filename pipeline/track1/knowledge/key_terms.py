"""Terms that point at one entry by themselves, though they mean little to an encoder."""

from collections.abc import Iterable, Sequence

import regex

from track1.knowledge.entries import Entry
from track1.text.english import CHATTER, content
from track1.text.literals import Literals, is_code

MIN_CODES = 3  # fewer are no table to look a code up in
_NAME = regex.compile(r"(?<=[\p{Ll},] )\p{Lu}\w{2,}")


def _sole_holders(terms: Iterable[set[str]]) -> dict[str, int]:
    holders: dict[str, int] = {}
    for place, own in enumerate(terms):
        for term in own:
            holders[term] = -1 if term in holders else place
    return {term: place for term, place in holders.items() if place >= 0}


class KeyTerms:
    def __init__(self, entries: Sequence[Entry]) -> None:
        codes = _sole_holders({*filter(is_code, entry.marks)} for entry in entries)
        self._codes = codes if len(codes) >= MIN_CODES else {}
        self._topics = _sole_holders(content(entry.literals.text) for entry in entries)
        words = _sole_holders(content(f"{entry.literals.text} {entry.body}") for entry in entries)
        names = {*content(" ".join(_NAME.findall(entry.body))) for entry in entries}
        self._names = {word: place for word, place in words.items() if word in names}

    def holders(self, asked: Literals) -> list[int]:
        """Of its codes; of a name from an answer, if it asks little else; and of its word, if it is one word."""
        words = content(asked.text) - CHATTER
        found = [self._codes.get(token) for token in asked.said]
        found += map(self._names.get, words if len(words) <= 2 else ())
        found += map(self._topics.get, content(asked.text) if len(asked.tokens) == 1 else ())
        return sorted({place for place in found if place is not None})
