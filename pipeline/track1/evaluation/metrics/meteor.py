"""METEOR by today's NLTK. The NLTK of 2020 counted some matches twice, so published figures are higher."""

import warnings

import nltk
from nltk.corpus.reader import WordNetCorpusReader
from nltk.corpus.util import LazyCorpusLoader
from nltk.translate.meteor_score import single_meteor_score

WITHOUT_WORDNET = "meteor is missing because it needs WordNet. To get it: python -m nltk.downloader wordnet"
WITH_WORDNET = f"meteor is that of NLTK {nltk.__version__}, not {{}}: rescore other systems before comparing it"


class _EnglishWordNet(WordNetCorpusReader):
    def map_wn(self, version: str = "wordnet") -> None:
        """Skips the table that only other languages use, and that takes half of the time to load."""


_wordnet = LazyCorpusLoader("wordnet", _EnglishWordNet, omw_reader=None)


def has_wordnet() -> bool:
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # that other languages are missing
            _wordnet.ensure_loaded()
    except LookupError:
        return False
    return True


def meteor_scores(reference: list[str], hypothesis: list[str]) -> dict[str, float]:
    return {"meteor": float(single_meteor_score(reference, hypothesis, wordnet=_wordnet))}
