"""Can the start of an answer still pass the guard? A word that cannot is not drawn, which saves whole samples."""

import re
from collections import Counter
from functools import cache, lru_cache

from track1.formats.knowledge import Snippet
from track1.text import english
from track1.text.words import words

_OPEN_WORD = re.compile(r"[\w'’]*$")
_REGRET = re.compile(r"\b(?:unfortunately|sadly|sorry|afraid)\b", re.IGNORECASE)
_content = lru_cache(maxsize=20_000)(english.content)


def _starts(text: str) -> set[str]:
    return {word[:end] for word in re.findall(r"\w+", text) for end in range(1, len(word))}


def _folded(text: str) -> str:
    return re.sub(r"['’]", "", text.lower())


_COMMON_STARTS = _starts(" ".join(english.FUNCTION_WORDS | english.NEGATIONS))


class Steering:
    """It knows the guard's chief rules alone: every content word, no other, in order, and no new denial or regret."""

    def __init__(self, snippet: Snippet, body: str, subject: set[str], in_order: bool) -> None:
        whole = f"{snippet.entity.name or ''} {snippet.body}"
        self._subject, self._in_order = subject, in_order
        self._may_deny = english.is_negated(whole)
        self._may_regret = self._may_deny or bool(_REGRET.search(whole))
        self._needed = self._stems(body)
        self._counts = Counter(self._needed)
        self._starts = _starts(_folded(whole))
        self._inner_stops = whole.rstrip(". ").count(".")
        self._left = cache(self._left_after)

    def _stems(self, text: str) -> list[str]:
        return [stem for word in words(text) for stem in _content(word) if stem not in self._subject]

    def _left_after(self, text: str) -> int | None:
        """How many content words are still to be said, or None if one is wrong."""
        said = self._stems(text)
        fits = said == self._needed[: len(said)] if self._in_order else Counter(said) <= self._counts
        return len(self._needed) - len(said) if fits and (self._may_deny or not english.is_negated(text)) else None

    def allows(self, text: str) -> bool:
        """A line break ends the answer."""
        text = english.split_lead(text)[1]
        if "\ufffd" in text:  # half a character
            return True
        if not self._may_regret and _REGRET.search(text):
            return False
        if text.endswith("\n") or (text.endswith(".") and text.count(".") > self._inner_stops):
            return self._left(text) == 0
        if self._left(text) is not None:
            return "?" not in text
        last = _OPEN_WORD.search(text)
        assert last
        word = _folded(last[0])
        return (word in self._starts or word in _COMMON_STARTS) and self._left(text[: last.start()]) is not None
