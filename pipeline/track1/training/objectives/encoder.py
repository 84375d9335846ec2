"""The encoder learns to put a question nearest to its snippet among its entity's, or else far from them all."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from track1.formats.knowledge import Entity
from track1.knowledge.encoder import NO_MATCH, SCALE, Encoder, snippet_views
from track1.training.corpus import Example
from track1.training.loop import Row
from track1.training.objectives.objective import Objective

QUESTIONS = 12  # in a group, which share its snippets
OPTIONS = 18
ORDINARY = 3
MAX_PER_SNIPPET = 12  # in one pass, so that a few popular snippets do not fill it


class EncoderObjective(Objective[Encoder]):
    def training_rows(self) -> Iterator[Row]:
        ordinary = [
            [each for each in source if not each.target] for source in (self.corpus.examples, self.corpus.written)
        ]
        for _ in range(self.recipe.encoder.repeats):
            for group in self._groups([*self.corpus.examples, *self.corpus.written]):
                others = [*self.sample(source, ORDINARY) for source in ordinary]
                yield self._row(group, self.sample(others, ORDINARY), augment=True)

    def validation_rows(self) -> Iterator[Row]:
        return (self._row(group, [], augment=False) for group in self._groups(self.corpus.validation))

    def _groups(self, examples: Sequence[Example]) -> Iterator[list[Example]]:
        by_snippet = defaultdict(list)
        by_entity: dict[Entity, list[Example]] = defaultdict(list)
        for example in examples:
            if example.snippet:
                by_snippet[example.snippet].append(example)
        for snippet, asked in by_snippet.items():
            by_entity[snippet.entity] += self.sample(asked, MAX_PER_SNIPPET)
        for asked in by_entity.values():
            self.random.shuffle(asked)
            count = math.ceil(len(asked) / QUESTIONS)
            yield from (asked[start::count] for start in range(count))

    def _row(self, group: list[Example], ordinary: list[Example], augment: bool) -> Row:
        snippets = [each.snippet for each in group if each.snippet]
        golds = [self.row_of[snippet] for snippet in snippets]
        options = list(dict.fromkeys([*golds, *self.sample(self.peers(snippets[0]), OPTIONS)]))[:OPTIONS]
        questions = [self.question(each) for each in (*group, *ordinary)]
        # A second term hides the gold snippet and its like: the question must then match nothing.
        unrelated = [set(self.other_topics(options, gold)) for gold in golds]
        return {
            "questions": self.part.tokenize([self.varied(text) if augment else text for text in questions]),
            "views": self.part.tokenize([*snippet_views(*self.index.texts[row]) for row in options], documents=True),
            "answers": [options.index(gold) for gold in golds] + [len(options)] * len(ordinary),
            "unrelated": [[row in rows for row in options] for rows in unrelated],
            "weight": float(len(questions)),
        }

    def losses(self, rows: list[Row]) -> Tensor:
        texts = [row[key] for row in rows for key in ("questions", "views")]
        vectors = self.part([*each for each in texts]).split([len(each) for each in texts])
        with torch.autocast(self.part.device.type, enabled=False):
            return torch.stack([_loss(*each) for each in zip(rows, vectors[::2], vectors[1::2], strict=True)])


def _loss(row: Row, questions: Tensor, views: Tensor) -> Tensor:
    logits = SCALE * (questions @ views.unflatten(0, (-1, 2)).mean(1).T - NO_MATCH)
    answers, unrelated = (torch.tensor(row[key], device=logits.device) for key in ("answers", "unrelated"))
    hidden = logits[: len(unrelated)].masked_fill(~unrelated, -torch.inf)
    matches_nothing = functional.pad(hidden, (0, 1)).logsumexp(1).mean()
    return functional.cross_entropy(functional.pad(logits, (0, 1)), answers) + 0.2 * matches_nothing
