"""ROUGE as most papers report it: the F of the rouge-score package, stemmed."""

from collections.abc import Sequence
from statistics import fmean

from rouge_score.rouge_scorer import RougeScorer
from rouge_score.tokenizers import DefaultTokenizer

_VARIANTS = {"rouge1": "rouge_1", "rouge2": "rouge_2", "rougeL": "rouge_l"}  # with DSTC11's names
# Without a tokenizer of ours, the scorer logs a line and so installs a handler on the root logger.
_SCORER = RougeScorer(list(_VARIANTS), tokenizer=DefaultTokenizer(use_stemmer=True))


def stemmed_rouge_scores(reference: str, hypothesis: str) -> dict[str, float]:
    return {_VARIANTS[name]: score.fmeasure for name, score in _SCORER.score(reference, hypothesis).items()}


def stemmed_rouge(references: Sequence[str], hypotheses: Sequence[str]) -> dict[str, float]:
    scores = [*map(stemmed_rouge_scores, references, hypotheses, strict=True)]
    return {name: fmean(score[key] for score in scores) if scores else 0.0 for name, key in _VARIANTS.items()}
