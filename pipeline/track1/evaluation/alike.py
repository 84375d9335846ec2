"""Entries of an FAQ whose questions are too alike for a user's to tell apart."""

from collections import defaultdict
from dataclasses import dataclass

import torch

from track1.formats.knowledge import Snippet
from track1.knowledge.entries import entries_of
from track1.knowledge.faq_index import FaqIndex
from track1.knowledge.index import unnamed_texts
from track1.runner.live import Bot
from track1.text.literals import Literals, differ_in_marks, reversed_in

ALIKE = 0.85  # a cosine
COMPARED_TOGETHER = 256


@dataclass(frozen=True)
class Alike:
    similarity: float
    questions: tuple[str, str]  # the two phrasings that are nearest
    snippets: tuple[Snippet, Snippet]


def alike_entries(bot: Bot) -> list[Alike]:
    """Each phrasing's nearest in another entry of its entity, most alike first. Those that a rule parts stay out."""
    index, entries, by_entity = bot.index, entries_of(bot.index.knowledge), defaultdict(list)
    for number, entry in enumerate(entries):
        for place, (text, snippet) in enumerate(entry.phrasings):
            by_entity[entry.entity].append((number, place, text, snippet))
    found: dict[frozenset[int], Alike] = {}
    for rows in by_entity.values():
        numbers, places, texts, snippets = zip(*rows, strict=True)
        if isinstance(index, FaqIndex):
            vectors = index.vectors([index.phrasings[n][place] for n, place in zip(numbers, places, strict=True)])
        else:
            vectors = index.encoder.encode([unnamed_texts(snippet, index.finder)[0] for snippet in snippets])
        owners = torch.tensor(numbers)
        for some in torch.arange(len(rows)).split(COMPARED_TOGETHER):
            best = (vectors[some] @ vectors.T).masked_fill(owners[some, None] == owners, -1).max(1)
            for a, b, cosine in zip(some.tolist(), best.indices.tolist(), best.values.tolist(), strict=True):
                pair = frozenset((numbers[a], numbers[b]))
                if cosine > (found[pair].similarity if pair in found else ALIKE) and not _parted(texts[a], texts[b]):
                    found[pair] = Alike(min(cosine, 1.0), (texts[a], texts[b]), (snippets[a], snippets[b]))
    return sorted(found.values(), key=lambda each: -each.similarity)


def _parted(first: str, second: str) -> bool:
    ours, theirs = Literals(first), Literals(second)
    return differ_in_marks(ours, theirs, theirs.marks, set()) or reversed_in(ours, theirs)
