"""The floors that learn nothing: BM25, dense retrieval, and copying the snippet."""

from collections.abc import Sequence

from track1.backbones.spec import Backbone
from track1.dialogue.query import Query
from track1.dialogue.results import Response
from track1.formats.knowledge import Snippet
from track1.knowledge.bm25 import bm25_scores
from track1.knowledge.encoder import Encoder
from track1.selection.choice import Choice
from track1_baselines.matchers.base import text_of

LOGITS_PER_COSINE = 20.0


class Bm25Ranker:
    def rank(self, choices: Sequence[Choice]) -> list[list[float]]:
        return [
            bm25_scores(choice.question, list(map(text_of, choice.options))).tolist() if choice.options else []
            for choice in choices
        ]


class DenseRanker:
    def __init__(self, base: str) -> None:
        self.encoder = Encoder(Backbone(base=base, rank=0)).for_inference()

    def rank(self, choices: Sequence[Choice]) -> list[list[float]]:
        questions = self.encoder.encode([choice.question for choice in choices])
        options = self.encoder.encode(
            [text_of(option) for choice in choices for option in choice.options], documents=True
        )
        by_choice = zip(options.split([len(choice.options) for choice in choices]), questions, strict=True)
        return [(LOGITS_PER_COSINE * some @ question).tolist() for some, question in by_choice]


class CopyingGenerator:
    def generate(self, queries: Sequence[Query], chosen: Sequence[Sequence[Snippet]]) -> list[Response]:
        return [Response(first.body) for first, *_ in chosen]
