"""METEOR by today's NLTK. The NLTK of 2020 counted some matches twice, so published figures are higher."""

import nltk
from nltk.corpus import wordnet
from nltk.translate.meteor_score import single_meteor_score

WITHOUT_WORDNET = "meteor is missing because it needs WordNet. To get it: python -m nltk.downloader wordnet"
WITH_WORDNET = f"meteor is that of NLTK {nltk.__version__}, not of 2020: rescore other systems before comparing it"


def has_wordnet() -> bool:
    try:
        wordnet.ensure_loaded()
    except LookupError:
        return False
    return True


def meteor_scores(reference: list[str], hypothesis: list[str]) -> dict[str, float]:
    return {"meteor": float(single_meteor_score(reference, hypothesis))}
