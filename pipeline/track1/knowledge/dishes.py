"""Which reviews speak of the dish that a question names."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from track1.formats.knowledge import Snippet
from track1.text.words import search_terms

MIN_SIMILARITY = 84


def _holds(text: Sequence[str], dish: str) -> bool:
    """Misspelt too, or with its words split or joined otherwise."""
    terms = search_terms(dish)
    runs = ("".join(text[n : n + size]) for n in range(len(text)) for size in range(len(terms) - 1, len(terms) + 2))
    return bool(terms) and any(fuzz.ratio(run, "".join(terms), score_cutoff=MIN_SIMILARITY) for run in runs)


def asked_dishes(question: str, snippets: Sequence[Snippet]) -> list[str]:
    """Those that the snippets' reviews list, longest first."""
    terms, listed = search_terms(question), dict.fromkeys(dish for each in snippets for dish in each.dishes)
    return sorted((dish for dish in listed if _holds(terms, dish)), key=lambda dish: -len(dish))


def cues(question: str, snippets: Sequence[Snippet]) -> list[list[float]]:
    """For each: is it an FAQ entry? Is a dish asked about? Does its review list that dish? Does it name it?"""
    dishes = asked_dishes(question, snippets)
    return [
        [
            float(each.kind == "faq"),
            float(bool(dishes)),
            float(any(dish in each.dishes for dish in dishes)),
            float(any(_holds(search_terms(each.body), dish) for dish in dishes)),
        ]
        for each in snippets
    ]
