"""The ranker learns to pick a question's snippet among negatives, or "none of these" where it is absent."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from track1.selection.choice import Choice
from track1.selection.ranker import Ranker, pairs_of
from track1.training.corpus import Example
from track1.training.loop import Row
from track1.training.objectives.objective import Objective

MAX_PER_SNIPPET = 12  # so that a few popular snippets do not fill the objective
ABSENT_SHARE = 0.2
SURE_SIMILARITY = 0.65  # of a pseudo-label
SURE_MARGIN = 0.05
HARDNESS = 20.0  # an entity's other snippets are drawn by the softmax of this times their similarity

type Pair = tuple[str, int, Tensor]  # a question, its snippet's row in the index, and its vector


class RankerObjective(Objective[Ranker]):
    def training_rows(self) -> Iterator[Row]:
        by_snippet = defaultdict(list)
        for example in self.corpus.examples:
            by_snippet[example.snippet].append(example)
        unlabelled = by_snippet.pop(None, [])
        labelled = self._pairs([*self.sample(asked, MAX_PER_SNIPPET) for asked in by_snippet.values()])
        pairs = self.recipe.ranker.repeats * (labelled + self._pairs(self.corpus.written))
        pairs += self._pseudo_labelled(unlabelled)
        self.part.notes["readings"] = True
        share = self.recipe.ranker.spoken_share
        heard = [self.speech.readings(text) if self.random.random() < share else [text] for text, _, _ in pairs]
        # The negatives are those that the prefilter takes the question for, as it is heard.
        vectors = self.index.encoder.encode([readings[0] for readings in heard])
        for (first, *others), (_, gold, _), vector in zip(heard, pairs, vectors, strict=True):
            yield self._row(first, gold, vector, self.random.random() < ABSENT_SHARE, others)

    def validation_rows(self) -> Iterator[Row]:
        return (self._row(*pair, absent=False) for pair in self._pairs(self.corpus.validation))

    def _pairs(self, examples: Sequence[Example]) -> list[Pair]:
        questions = [self.question(each) for each in examples if each.snippet]
        golds = [self.row_of[each.snippet] for each in examples if each.snippet]
        return list(zip(questions, golds, self.index.encoder.encode(questions), strict=True))

    def _pseudo_labelled(self, examples: Sequence[Example]) -> Iterator[Pair]:
        """Questions without a snippet, and other entities' titles, put to an entity where the encoder is sure."""
        own, count = self.corpus.own_knowledge, self.recipe.ranker.pseudo_labels
        by_domain = defaultdict(list)
        for snippet in own.snippets:
            by_domain[snippet.entity.domain].append(snippet)
        asked = [(self.question(e), e.domain) for e in self.sample([e for e in examples if e.target], count)]
        asked += [(self.index.texts[self.row_of[s]][0], s.entity.domain) for s in self.sample(own.snippets, count // 3)]
        for (question, domain), vector in zip(
            asked, self.index.encoder.encode([text for text, _ in asked]), strict=True
        ):
            rows = self.peers(self.random.choice(by_domain[domain] if domain else own.snippets))
            best = torch.cat([self.index.vectors[rows] @ vector, torch.zeros(1)]).topk(2)
            first, second = best.values.tolist()
            if (
                first >= max(SURE_SIMILARITY, second + SURE_MARGIN)
                and question != self.index.texts[rows[best.indices[0]]][0]
            ):
                yield question, rows[best.indices[0]], vector

    def _row(self, question: str, gold: int, vector: Tensor, absent: bool, others: Sequence[str] = ()) -> Row:
        kind, count = self.recipe.ranker.negatives, self.recipe.ranker.negative_count
        snippets = self.corpus.knowledge.snippets
        peers = [row for row in self.peers(snippets[gold]) if row != gold]
        peers = self.other_topics(peers, gold) if absent else peers
        likeness = (HARDNESS * self.index.vectors[peers] @ vector).exp().tolist()
        drawn = sorted(zip([self.random.expovariate(rate) for rate in likeness], peers, strict=True))
        near = [row for _, row in drawn[: {"all": 0, "mix": max(count - 1, 1), "oracle": count}[kind]]]
        # With names removed, another entity's snippet on the same topic is no negative.
        anywhere = self.other_topics(self.sample(range(len(snippets)), 2 * count), gold) if kind != "oracle" else []
        options = [gold] * (not absent) + list(dict.fromkeys(near + anywhere))[:count] or [gold]
        pairs = self.part.tokenize(pairs_of(Choice(question, [self.index.unnamed(row) for row in options], others)))
        return {"pairs": pairs, "absent": options[0] != gold}

    def losses(self, rows: list[Row]) -> Tensor:
        logits = self.part([*row["pairs"] for row in rows]).split([len(row["pairs"]) for row in rows])
        options = pad_sequence(list(logits), batch_first=True, padding_value=-torch.inf)
        with_none = torch.cat([options, options.new_zeros(len(rows), 1)], 1)
        absent = torch.tensor([row["absent"] for row in rows], device=options.device)
        return with_none.logsumexp(1) - options[:, 0].masked_fill(absent, 0)
