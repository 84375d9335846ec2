"""BM25 over a few candidates."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from rank_bm25 import BM25Plus

from track1.text.english import CHATTER, FUNCTION_WORDS, stem
from track1.text.words import search_terms, words


@lru_cache(maxsize=4_000)
def _terms(document: str) -> list[str]:
    return search_terms(document) or [""]


@lru_cache(maxsize=4_000)
def _trigrams(text: str) -> list[str]:
    """They run across words, since a recogniser splits and joins them."""
    said = f" {' '.join(word for word in words(text) if word not in FUNCTION_WORDS and stem(word) not in CHATTER)} "
    return [said[start : start + 3] for start in range(len(said) - 2)] or [""]


def _scores(questions: Sequence[list[str]], corpus: Sequence[list[str]]) -> np.ndarray:
    # BM25+ without its bonus is Okapi with an IDF that stays positive, however few the documents are.
    bm25 = BM25Plus(corpus, delta=0)
    return np.mean([bm25.get_scores(sorted(bm25.idf.keys() & each)) for each in questions], 0)


def bm25_scores(question: str, documents: Sequence[str]) -> np.ndarray:
    return _scores([search_terms(question)], [*map(_terms, documents)])


def spelling_scores(readings: Sequence[str], documents: Sequence[str]) -> np.ndarray:
    """Over runs of three letters, of which a misheard word keeps some."""
    return _scores([*map(_trigrams, readings)], [*map(_trigrams, documents)])
