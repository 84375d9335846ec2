"""Every comparison system by name. Nothing here imports torch, so that `list` and `--help` are quick."""

from collections.abc import Collection
from dataclasses import dataclass

from track1.errors import Track1Error


@dataclass(frozen=True)
class System:
    family: str
    summary: str


RANKERS = {
    "bm25": System("floor", "BM25 among the options"),
    "dense": System("floor", "Cosine of an untrained sentence encoder"),
    "sif": System("B", "Cosine of smooth inverse frequency vectors"),
    "dnn": System("B", "The context's SIF vector through three ReLU layers"),
    "dual-gru": System("B", "One GRU for the context and one for the option; cosine"),
    "dual-gru-deep": System("B", "The dual GRU with a second layer"),
    "listwise-gru": System("B", "Softmax over six options, from seven joined GRU vectors, as published"),
    "listwise-gru-warm": System("B", "Ours: starts from the dual GRU, with product and difference features"),
    "ensemble": System("B", "Mean probability of sif, dnn and the two dual GRUs, family by family"),
    "smn-last": System("C", "Sequential Matching Network; the last state"),
    "smn-static": System("C", "Sequential Matching Network; a learned weight a position"),
    "smn-dynamic": System("C", "Sequential Matching Network; attention"),
    "manual-hinge": System("D", "Character CNN and Bi-LSTM over three fields; pairwise hinge loss"),
    "manual-repeat": System("D", "The same, with positives repeated until the classes are even"),
    "manual-features": System("D", "Linear ranker on bigram overlap, word overlap and embedding cosine"),
    "ranker": System("product", "The product's multiple-choice ranker, trained on the same examples"),
}
PIPELINES = {
    "official": System("A", "The DSTC9 baseline: GPT-2 detects, ranks every snippet and generates"),
    "improved": System("A", "With TextCNN domains, BM25 top 50, ten negatives and a pointer network"),
    "copy": System("floor", "The product's detection and selection; the response is the snippet's body"),
}


def known(name: str | None, systems: Collection[str]) -> str:
    if name is None or name not in systems:
        problem = "no model is named" if name is None else f"there is no model {name!r} for this command"
        raise Track1Error(f"{problem}; give --model one of: {', '.join(systems)}")
    return name
