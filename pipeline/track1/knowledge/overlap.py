"""The spelling of an FAQ: which entries hold a question's letters and words, and which word a typo stands for."""

import math
import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from track1.text.words import character_grams

_WORD = re.compile(r"\b[^\W\d_]{4,30}\b")
PRIOR_ENTRIES = 10  # a tiny FAQ says little of how rare a gram is


class Overlap:
    def __init__(self, texts: Sequence[str]) -> None:
        self._count = len(texts)
        holders: dict[str, array[int]] = defaultdict(lambda: array("i"))
        self._words: Counter[str] = Counter()
        for place, text in enumerate(texts):
            for gram in character_grams(text):
                holders[gram].append(place)
            self._words.update(_WORD.findall(text.lower()))
        self._holders = {gram: np.asarray(places) for gram, places in holders.items()}
        self._by_initial: dict[str, list[str]] = {}
        for word, _ in self._words.most_common():
            self._by_initial.setdefault(word[0], []).append(word)

    def coverage(self, question: str) -> np.ndarray:
        """The share of the question's grams that each text holds, rare ones counting for more."""
        found, total = np.zeros(self._count, np.float32), 1e-6
        for gram in sorted(character_grams(question)):
            holders = self._holders.get(gram, np.zeros(0, int))
            rarity = math.log((self._count + PRIOR_ENTRIES) / (len(holders) + 0.5))
            found[holders] += rarity
            total += rarity
        return found / total

    def respelled(self, question: str, is_word: Callable[[str], bool]) -> str:
        """What is no word, but one slip away from a word of the FAQ, becomes that word."""

        def corrected(found: re.Match[str]) -> str:
            word = found[0].lower()
            if word in self._words or is_word(word):
                return found[0]
            near = process.extractOne(word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=1)
            return near[0] if near else found[0]

        return _WORD.sub(corrected, question)
