"""A base with reviews made searchable: a vector for each clause of a sentence, and for each FAQ entry."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, batched

import torch
from torch import Tensor
from tqdm import tqdm

from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
from track1.formats.paraphrases import Paraphrases
from track1.knowledge.index import ENCODED_TOGETHER, Index, unnamed_texts
from track1.knowledge.mentions import MAX_CHARS, SURE, MentionFinder, without_names
from track1.knowledge.review_model import Candidates, ReviewModel, grouped
from track1.text.clauses import split_clauses

CONTEXT_WORDS = 18
SHORT_WORDS = 7

_LEANS = re.compile(r"\W*(?:\w+,? ){0,3}(?:it|they|this|that|them)\b(?! place| hotel| rest)", re.IGNORECASE)

type Reading = tuple[str, tuple[str, ...]]  # a context, and clauses


def unnamed_clauses(snippet: Snippet, finder: MentionFinder) -> list[str]:
    if snippet.kind == "faq":
        return [" ".join(unnamed_texts(snippet, finder))]
    return [without_names(each, finder.find_own(snippet.entity, each)) for each in own_clauses(snippet)]


def own_clauses(sentence: Snippet) -> list[str]:
    return split_clauses(sentence.body[:MAX_CHARS])


def contexts(snippets: Sequence[Snippet], clauses: Sequence[Sequence[str]]) -> list[str]:
    """The end of the sentence before, for each that leans on it: "It was far too weak." """
    found = [""]
    for (before, told), snippet in zip(zip(snippets, clauses, strict=True), snippets[1:], strict=False):
        follows = snippet.kind == "review" and _same_review(before, snippet)
        leans = len(snippet.body.split()) <= SHORT_WORDS or _LEANS.match(snippet.body)
        found.append(" ".join(told[-1].split()[-CONTEXT_WORDS:])[-10 * CONTEXT_WORDS :] if follows and leans else "")
    return found


def _same_review(first: Snippet, second: Snippet) -> bool:
    return (first.entity, first.kind, first.doc_id) == (second.entity, second.kind, second.doc_id)


def document_numbers(snippets: Sequence[Snippet]) -> list[int]:
    numbers: dict[object, int] = {}
    return [numbers.setdefault((each.kind, each.doc_id), len(numbers)) for each in snippets]


def gathered(vectors: Sequence[Tensor], documents: Sequence[int], device: torch.device) -> Candidates:
    """From each snippet's clause vectors."""
    owners = torch.arange(len(vectors)).repeat_interleave(torch.tensor([*map(len, vectors)]))
    return Candidates(torch.cat(list(vectors)).to(device), owners.to(device), torch.tensor(documents, device=device))


class ReviewIndex(Index):
    """`identity` names the model and the finder, and turns the disk cache on. `previous` lends its encodings."""

    encoder: ReviewModel
    removes_names_from = SURE  # a doubtful one is more often an opinion's word, as in "worth the money"

    def __init__(
        self,
        knowledge: KnowledgeBase,
        encoder: ReviewModel,
        finder: MentionFinder,
        paraphrases: Paraphrases | None = None,
        identity: str | None = None,
        previous: ReviewIndex | None = None,
    ) -> None:
        super().__init__(knowledge, encoder, finder, paraphrases)
        counts, vectors = self._cached(identity, lambda: self._encode(previous))
        self._vectors = vectors.float()
        self._owners = torch.arange(len(counts)).repeat_interleave(torch.tensor(counts))
        ends = list(accumulate(counts))
        self._spans = dict(zip(knowledge.snippets, map(slice, [0, *ends], ends, strict=False), strict=True))
        self._candidates: dict[Entity, Candidates] = {}

    @cached_property
    def _readings(self) -> list[Reading]:
        snippets, rewrite = self.knowledge.snippets, self.paraphrases.rewrite
        clauses = [tuple(map(rewrite, unnamed_clauses(each, self.finder))) for each in snippets]
        return list(zip(contexts(snippets, clauses), clauses, strict=True))

    def _encode(self, previous: ReviewIndex | None) -> tuple[list[int], Tensor]:
        known: dict[Reading, Tensor] = {}
        if previous:
            lent = (previous.clauses(each).half() for each in previous.knowledge.snippets)
            known = dict(zip(previous._readings, lent, strict=True))
        new = [each for each in dict.fromkeys(self._readings) if each not in known]
        with tqdm(total=len(new), desc="indexing", unit="snippet", disable=len(new) < ENCODED_TOGETHER) as bar:
            for chunk in batched(new, ENCODED_TOGETHER, strict=False):
                before, clauses = zip(*chunk, strict=True)
                with torch.no_grad():
                    found = self.encoder.clause_vectors(self.encoder.tokenize_clauses(clauses, before))
                # Rounded as the cache stores them, so that a cold run and a warm one agree.
                known.update(zip(chunk, (each.cpu().half() for each in found), strict=True))
                bar.update(len(chunk))
        vectors = [known[each] for each in self._readings]
        return [*map(len, vectors)], torch.cat(vectors)

    def clauses(self, snippet: Snippet) -> Tensor:
        """[clauses, width]"""
        return self._vectors[self._spans[snippet]]

    def candidates(self, entity: Entity) -> Candidates:
        if entity not in self._candidates:
            snippets = self.knowledge.by_entity[entity]
            vectors = [*map(self.clauses, snippets)]
            self._candidates[entity] = gathered(vectors, document_numbers(snippets), self.encoder.device)
        return self._candidates[entity]

    def similarities(self, vectors: Sequence[Tensor]) -> Tensor:
        by_clause = torch.stack(list(vectors)) @ self._vectors.T
        return grouped(by_clause, self._owners, len(self._spans), "amax")
