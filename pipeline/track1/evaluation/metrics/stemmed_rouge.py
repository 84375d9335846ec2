"""ROUGE as most papers report it: the F of the rouge-score package, stemmed."""

from collections.abc import Sequence
from statistics import fmean

from rouge_score.rouge_scorer import RougeScorer
from rouge_score.tokenizers import DefaultTokenizer

_VARIANTS = ["rouge1", "rouge2", "rougeL"]


def stemmed_rouge(references: Sequence[str], hypotheses: Sequence[str]) -> dict[str, float]:
    # Without a tokenizer of ours, the scorer logs a line and so installs a handler on the root logger.
    scorer = RougeScorer(_VARIANTS, tokenizer=DefaultTokenizer(use_stemmer=True))
    scores = [scorer.score(*pair) for pair in zip(references, hypotheses, strict=True)]
    return {name: fmean(score[name].fmeasure for score in scores) if scores else 0.0 for name in _VARIANTS}
