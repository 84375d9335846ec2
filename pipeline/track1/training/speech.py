"""Making a typed turn look like a speech recogniser's output: fillers, restarts and misheard words."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from num2words import num2words
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

_FILLERS = ("uh", "uh", "umm", "um", "uhhh", "like", "you know", "ah", "hmm")
_REACTIONS = (
    *("ok", "ok", "okay", "oh", "yeah", "great", "awesome", "perfect", "cool", "alright", "got it", "i see", "sure"),
    *("oh nice", "sounds good", "that sounds great", "that works", "thanks", "thank you", "wonderful", "oh wow"),
)
_LINKS = ("and", "and", "so", "also", "and then", "actually", "oh and", "one more thing", "just wondering", "")
_TAGS = ("by any chance", "or not", "at all", "there", "please", "as well", "do you know", "or anything like that")
_HEDGES = ("do you know if", "do you happen to know if", "can you check if", "i was wondering if", "can you tell me if")
_INVERTED = re.compile(r"^(?:(?:do|does) (they|it|the \w+)|(is|are|can|will) (there|it|they|i|we))\b")
# Letters that a recogniser takes for each other.
_ALIKE = [*"aeiouy", "ea", "ee", "oo", "ou", "ai"], "bpv", "dt", "gkc", "mn", "fv", "sz", "lrw", ["sh", "ch", "j", "s"]
_SOUND = re.compile(r"sh|ch|[aeiouy]{1,2}|.")
MAX_ERROR_RATE = 0.55  # of the words of five letters or more, in the worst turns
MILD_ERROR_RATE = 0.2
READINGS = 3


class Speech:
    def __init__(self, vocabulary: Iterable[str], random: Random) -> None:
        self.random = random
        known = sorted(vocabulary)

        @cache
        def neighbours(word: str) -> list[str]:
            close = process.extract(word, known, scorer=Levenshtein.distance, score_cutoff=1 + len(word) // 6, limit=6)
            return [each for each, distance, _ in close if distance]

        self._neighbours = neighbours

    def __call__(self, text: str) -> str:
        return self.readings(text, MILD_ERROR_RATE)[0]

    def readings(self, text: str, most: float = MAX_ERROR_RATE) -> list[str]:
        """An n-best list. Its readings go wrong on the same words, each in its own way."""
        random = self.random
        text = re.sub(r"(?<!\d)\d{1,4}(?!\d)", lambda number: f" {num2words(int(number[0]))} ", text.lower())
        text = " ".join(re.findall(r"[\w']+", text))
        if random.random() < 0.4:
            text = _INVERTED.sub(lambda m: f"{random.choice(_HEDGES)} {m[1] or f'{m[3]} {m[2]}'}", text)
        opening = [*random.sample(_REACTIONS, random.choice((0, 1, 1, 2, 3))), random.choice(_LINKS)]
        closing = [random.choice(_TAGS)] if random.random() < 0.15 else []
        said, rate = self._hesitant(" ".join([*opening, text, *closing]).split()), random.uniform(0, most)
        heard = [
            self._misheard(word) if random.random() < rate * (1 if len(word) > 4 else 0.4) else [word] * READINGS
            for word in said
        ]
        return [" ".join(" ".join(each).split()) for each in zip(*heard, strict=True)] or [""]

    def _hesitant(self, said: list[str]) -> Iterator[str]:
        for word in said:
            draw = self.random.random()
            if draw < 0.125:
                yield self.random.choice(_FILLERS) if draw < 0.08 else word if draw < 0.11 else word[:2]
            yield word

    def _misheard(self, word: str) -> list[str]:
        first = self._garbled(word)
        return [first, *(self.random.choice([first, first, word, self._garbled(word)]) for _ in range(READINGS - 1))]

    def _garbled(self, word: str) -> str:
        """Some sounds change or go, the word may be cut in two, and each piece may become a word that is known."""
        random, sounds = self.random, _SOUND.findall(word)
        for place in random.sample(range(len(sounds)), min(random.choice((1, 1, 2)), len(sounds))):
            alike = next((group for group in _ALIKE if sounds[place] in [*group]), [""])
            sounds[place] = random.choice([*alike, ""])
        cut = random.randrange(2, len(sounds) - 1) if len(sounds) > 4 and random.random() < 0.45 else 0
        pieces = "".join(sounds[:cut]), "".join(sounds[cut:])
        return " ".join(
            random.choice(self._neighbours(each) or [each]) if len(each) > 3 and random.random() < 0.35 else each
            for each in pieces
        )
