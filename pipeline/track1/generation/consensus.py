"""Choosing among samples: the one that agrees most with the others, keeps the most, and is not a paste."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from track1.generation.english import split_lead
from track1.generation.guard import Guard
from track1.generation.sampling import Sample
from track1.knowledge.words import words

KEPT_WEIGHT = 0.5
LEAD_BONUS = 0.1
PASTE_PENALTY = 0.5


def grams(text: str) -> Counter[str | tuple[str, str]]:
    found = words(text)
    return Counter([*found, *pairwise(found)])


def overlap(first: Counter[str | tuple[str, str]], second: Counter[str | tuple[str, str]]) -> float:
    return 2 * (first & second).total() / max(first.total() + second.total(), 1)


def best_answer(answers: Sequence[str], samples: Sequence[Sample], guard: Guard) -> str:
    votes = [(grams(sample.text), sample.count / sum(each.count for each in samples)) for sample in samples]
    body = f" {' '.join(words(guard.snippet.body))} "

    def merit(answer: str) -> float:
        own = grams(answer)
        agreement = sum(share * overlap(own, other) for other, share in votes)
        pasted = body in f" {' '.join(words(answer))} "
        leads = split_lead(answer)[0] is not None
        return agreement + KEPT_WEIGHT * guard.kept(answer) + LEAD_BONUS * leads - PASTE_PENALTY * pasted

    return max(answers, key=merit)
