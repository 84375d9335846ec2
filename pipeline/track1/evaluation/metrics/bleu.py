"""The official BLEU: NLTK's unsmoothed sentence BLEU."""

import warnings

from nltk.translate.bleu_score import sentence_bleu

_WEIGHTS = {f"bleu-{order}": (1 / order,) * order for order in (1, 2, 3, 4)}


def bleu_scores(reference: list[str], hypothesis: list[str]) -> dict[str, float]:
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # NLTK advises smoothing at every zero
        scores = sentence_bleu([reference], hypothesis, list(_WEIGHTS.values()))
    # For zero, NLTK returns a root of the smallest float.
    return {name: float(score) if score > 1e-70 else 0.0 for name, score in zip(_WEIGHTS, scores, strict=True)}
