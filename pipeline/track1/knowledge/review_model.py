"""The part that reads reviews: an encoder of clauses, with heads for a set's edge and for opinions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.backbones.spec import Backbone
from track1.backbones.text_encoder import Tokens
from track1.knowledge.encoder import NO_MATCH, SCALE, Encoder

MAX_TOKENS = 96  # of a sentence
CUES = 4
HEAD_SCALE = 10.0  # unit vectors have small coordinates
ABSENT = -12.0  # the logit of a neighbour that does not exist

type Stance = Literal["negative", "neutral", "positive"]
STANCES: tuple[Stance, ...] = ("negative", "neutral", "positive")


@dataclass(frozen=True)
class Candidates:
    """One entity's N snippets, in reading order, with their C clauses."""

    vectors: Tensor  # [C, width]
    owners: Tensor  # [C]: each clause's snippet
    documents: Tensor  # [N]: the sentences of one review share a number

    @cached_property
    def joined(self) -> Tensor:
        """[N - 1]: is the next snippet of the same review?"""
        return self.documents[1:] == self.documents[:-1]

    def best(self, values: Tensor) -> Tensor:
        """[Q, C] -> [Q, N]"""
        return grouped(values, self.owners, len(self.documents), "amax")


def grouped(values: Tensor, groups: Tensor, count: int, how: str) -> Tensor:
    empty = values.new_zeros(len(values), count)
    return empty.scatter_reduce(1, groups.expand_as(values), values, how, include_self=False)


class ReviewModel(Encoder):
    """`notes["aspects"]` holds what a summary can call things."""

    name = "reviews"

    def __init__(self, spec: Backbone) -> None:
        super().__init__(spec)
        self.stance_head = nn.Linear(self.backbone.width, len(STANCES))
        self.opinion_head = nn.Linear(self.backbone.width, 1)
        self.edge_head = nn.Sequential(nn.Linear(8 + CUES, 48), nn.GELU(), nn.Linear(48, 1))

    def tokenize_clauses(self, sentences: Sequence[Sequence[str]], contexts: Sequence[str]) -> list[Tokens]:
        return self.backbone.tokenize_clauses(sentences, contexts, MAX_TOKENS)

    def clause_vectors(self, sentences: Sequence[Tokens]) -> list[Tensor]:
        return [functional.normalize(each, dim=-1) for each in self.backbone.clause_vectors(sentences)]

    def stance_logits(self, clauses: Tensor) -> Tensor:
        """[C, width] -> [C, STANCES]"""
        return self.stance_head(HEAD_SCALE * clauses.to(self.device))

    def opinion_logits(self, questions: Tensor) -> Tensor:
        """Does each ask what people think, and not for a fact?"""
        return self.opinion_head(HEAD_SCALE * questions.to(self.device)).squeeze(1)

    def relevance(self, questions: Tensor, candidates: Candidates, cues: Tensor) -> tuple[Tensor, Tensor]:
        """[Q, width] and [Q, N, CUES] -> logits, [Q, N]: of each snippet alone, and with the others in view."""
        by_clause = SCALE * (questions @ candidates.vectors.T - NO_MATCH)
        alone = candidates.best(by_clause)
        shares, top = alone.sigmoid(), alone.amax(1, keepdim=True).expand_as(alone)
        documents = candidates.documents
        in_review = grouped(shares, documents, int(documents.max()) + 1, "sum")[:, documents] - shares
        # How like the clauses that match is each snippet?
        feedback = functional.normalize(functional.logsigmoid(by_clause).softmax(1) @ candidates.vectors, dim=-1)
        features = [
            alone / 4,
            top / 4,
            functional.pad(alone[:, :-1].where(candidates.joined, ABSENT), (1, 0), value=ABSENT) / 4,
            functional.pad(alone[:, 1:].where(candidates.joined, ABSENT), (0, 1), value=ABSENT) / 4,
            alone.softmax(1),
            in_review,
            (shares.sum(1, keepdim=True) - shares).clamp(min=0).log1p(),
            4 * (candidates.best(feedback @ candidates.vectors.T) - NO_MATCH),
        ]
        return alone, alone + 4 * self.edge_head(torch.cat([torch.stack(features, 2).detach(), cues], 2)).squeeze(2)
