"""What the objectives share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from random import Random

from torch import Tensor, nn

from track1.formats.knowledge import Snippet
from track1.knowledge.encoder import Encoder
from track1.knowledge.index import KnowledgeIndex, question_text
from track1.knowledge.mentions import MentionFinder
from track1.store.part import Part
from track1.training.corpus import Corpus, Example
from track1.training.loop import Row
from track1.training.recipe import Recipe
from track1.training.speech import Speech

SAME_TOPIC = 0.8  # the cosine from which two snippets may answer the same question


class Objective[P: Part](ABC):
    """`encoder` gives the encoder as it stands: the trained one, except in its own objective."""

    def __init__(
        self,
        part: P,
        corpus: Corpus,
        recipe: Recipe,
        finder: MentionFinder,
        encoder: Callable[[], Encoder],
        random: Random,
    ) -> None:
        self.part = part
        self.corpus = corpus
        self.recipe = recipe
        self.random = random
        self.speech = Speech(finder.lexicon.information, random)
        self.finder = finder
        self._encoder = encoder

    @property
    def trained(self) -> nn.Module:
        return self.part

    @abstractmethod
    def training_rows(self) -> Iterable[Row]: ...

    @abstractmethod
    def validation_rows(self) -> Iterable[Row]: ...

    @abstractmethod
    def losses(self, rows: list[Row]) -> Tensor: ...

    @cached_property
    def index(self) -> KnowledgeIndex:
        return KnowledgeIndex(self.corpus.knowledge, self._encoder(), self.finder)

    @cached_property
    def row_of(self) -> dict[Snippet, int]:
        return {snippet: row for row, snippet in enumerate(self.corpus.knowledge.snippets)}

    def peers(self, snippet: Snippet) -> list[int]:
        """The index rows of its entity's snippets."""
        return [self.row_of[each] for each in self.corpus.knowledge.by_entity[snippet.entity]]

    def other_topics(self, rows: Sequence[int], gold: int) -> list[int]:
        vectors = self.index.vectors[[gold, *rows]]
        vectors = vectors / vectors.norm(dim=1, keepdim=True)
        return [
            row for row, cosine in zip(rows, (vectors[1:] @ vectors[0]).tolist(), strict=True) if cosine < SAME_TOPIC
        ]

    def question(self, example: Example) -> str:
        return question_text(example.text, self.finder)

    def varied(self, text: str) -> str:
        return self.speech(text) if self.random.random() < self.recipe.spoken_share else text

    def sample[T](self, items: Sequence[T], most: int) -> list[T]:
        return self.random.sample(items, min(most, len(items)))
