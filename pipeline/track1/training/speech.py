"""Making a typed turn look like a speech recogniser's output: fillers, restarts and misheard words."""

import re
from collections.abc import Iterable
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
        random = self.random
        text = re.sub(r"(?<!\d)\d{1,4}(?!\d)", lambda number: f" {num2words(int(number[0]))} ", text.lower())
        text = " ".join(re.findall(r"[\w']+", text))
        if random.random() < 0.4:
            text = _INVERTED.sub(lambda m: f"{random.choice(_HEDGES)} {m[1] or f'{m[3]} {m[2]}'}", text)
        opening = [*random.sample(_REACTIONS, random.choice((0, 1, 1, 2, 3))), random.choice(_LINKS)]
        closing = [random.choice(_TAGS)] if random.random() < 0.15 else []
        return " ".join(self._heard(word) for word in " ".join([*opening, text, *closing]).split())

    def _heard(self, word: str) -> str:
        random, draw = self.random, self.random.random()
        if draw < 0.08:
            return f"{random.choice(_FILLERS)} {word}"
        if draw < 0.11:
            return f"{word} {word}"
        if draw < 0.125:
            return f"{word[:2]} {word}"
        if draw < 0.185:
            return random.choice(self._neighbours(word) or [word])
        return word
