"""Choosing among safe samples: a likely one that agrees with the others, but is no paste."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from track1.formats.knowledge import Snippet
from track1.generation.sampling import Sample
from track1.text.words import words

LIKELIHOOD_WEIGHT = 0.1
PASTE_PENALTY = 1.5

type Grams = Counter[str | tuple[str, str]]


def grams(text: str) -> Grams:
    found = words(text)
    return Counter([*found, *pairwise(found)])


def overlap(first: Grams, second: Grams) -> float:
    return 2 * (first & second).total() / max(first.total() + second.total(), 1)


def is_paste(answer: str, snippet: Snippet) -> bool:
    return f" {' '.join(words(snippet.body))} " in f" {' '.join(words(answer))} "


def best_answer(safe: Sequence[Sample], samples: Sequence[Sample], snippet: Snippet) -> str:
    votes = [(grams(sample.text), sample.count / sum(each.count for each in samples)) for sample in samples]

    def merit(sample: Sample) -> float:
        own = grams(sample.text)
        return (
            sum(share * overlap(own, other) for other, share in votes)
            + LIKELIHOOD_WEIGHT * sample.log_probability
            - PASTE_PENALTY * is_paste(sample.text, snippet)
        )

    return max(safe, key=merit).text
