"""How much each word tells."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

from track1.text.words import words

MAX_INFORMATION = 11.0
LETTER_INFORMATION = 4.0  # speakers spell codes out


class Lexicon:
    """The surprise, in nats, of meeting each common word in a turn. A word that it lacks is taken to be rare."""

    def __init__(self, information: Mapping[str, float]) -> None:
        self.information = dict(information)

    @classmethod
    def count(cls, texts: Iterable[str]) -> Lexicon:
        turns = [set(words(text)) for text in texts]
        counts = Counter(word for turn in turns for word in turn if not word.isdigit())
        surprise = {word: round(math.log(len(turns) / count), 1) for word, count in sorted(counts.items()) if count > 2}
        return cls({word: nats for word, nats in surprise.items() if nats < MAX_INFORMATION})

    def __getitem__(self, word: str) -> float:
        if len(word) == 1 and word.isascii():
            return min(self.information.get(word, LETTER_INFORMATION), LETTER_INFORMATION)
        return self.information.get(word, MAX_INFORMATION)
