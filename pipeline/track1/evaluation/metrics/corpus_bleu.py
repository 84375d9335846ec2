"""sacrebleu's corpus BLEU, from 0 to 100."""

from collections.abc import Iterable, Sequence

from sacrebleu.metrics import BLEU


def corpus_bleu(references: Sequence[str], hypotheses: Sequence[str]) -> dict[str, float | str | None]:
    if not hypotheses:
        return {"bleu": 0.0, "signature": None}
    metric = BLEU(force=True)  # or it warns of responses that end in " ."
    return {"bleu": metric.corpus_score(hypotheses, [references]).score, "signature": str(metric.get_signature())}


_COUNTER = BLEU(force=True, effective_order=True)


def bleu_counts(reference: str, hypothesis: str) -> list[int]:
    """Matched and all n-grams of each order, then both lengths. Their sums over turns give the corpus's BLEU."""
    score = _COUNTER.sentence_score(hypothesis, [reference])
    return [*score.counts, *score.totals, score.sys_len, score.ref_len]


def bleu_of_counts(counts: Iterable[float]) -> float:
    """From 0 to 1."""
    whole = [round(each) for each in counts]
    return BLEU.compute_bleu(whole[:4], whole[4:8], whole[8], whole[9], smooth_method="exp").score / 100
