"""BM25 over a few candidates."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from rank_bm25 import BM25Plus

from track1.text.words import search_terms


@lru_cache(maxsize=4_000)
def _terms(document: str) -> list[str]:
    return search_terms(document) or [""]


def bm25_scores(question: str, documents: Sequence[str]) -> np.ndarray:
    # BM25+ without its bonus is Okapi with an IDF that stays positive, however few the documents are.
    corpus = [_terms(document) for document in documents]
    present = {*document for document in corpus}
    return BM25Plus(corpus, delta=0).get_scores(sorted(present.intersection(search_terms(question))))
