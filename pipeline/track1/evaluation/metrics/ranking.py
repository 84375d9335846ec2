"""Recall and reciprocal rank of one list of snippets."""

import math
from collections.abc import Sequence

from track1.formats.labels import SnippetRef


def ranking_scores(gold: Sequence[SnippetRef], ranked: Sequence[SnippetRef]) -> dict[str, float]:
    """Where several snippets are gold, the best placed one counts."""
    rank = next((rank for rank, ref in enumerate(ranked[:5], start=1) if ref in gold), math.inf)
    return {"mrr@5": 1 / rank, "r@1": float(rank == 1), "r@5": float(rank <= 5)}
