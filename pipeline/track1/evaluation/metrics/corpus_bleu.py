"""sacrebleu's corpus BLEU, from 0 to 100."""

from collections.abc import Sequence

from sacrebleu.metrics import BLEU


def corpus_bleu(references: Sequence[str], hypotheses: Sequence[str]) -> dict[str, float | str | None]:
    if not hypotheses:
        return {"bleu": 0.0, "signature": None}
    metric = BLEU(force=True)  # or it warns of responses that end in " ."
    return {"bleu": metric.corpus_score(hypotheses, [references]).score, "signature": str(metric.get_signature())}
