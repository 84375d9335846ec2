"""A live answer from a plain FAQ, beside a cosine search with the same encoder, and from a far larger one."""

import re
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from random import Random
from statistics import median
from typing import Any

import torch
from sentence_transformers import SentenceTransformer, util

from track1.backbones.device import pick_device
from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
from track1.formats.logs import Turn
from track1.knowledge.encoder import Encoder
from track1.knowledge.faq_index import FaqIndex
from track1.pipeline import Pipeline
from track1.runner.live import general_bot, matcher_for
from track1.runner.loading import Model
from track1.store.matchers import MatcherConfig, read_matchers
from track1_baselines.benchmark.timing import alternated

USUAL, HUGE = 1_000, 100_000  # entries


def plain_faq(knowledge: KnowledgeBase, entries: int) -> KnowledgeBase:
    """Its snippets as one owner's FAQ. Where they are too few, numbered copies follow."""
    owner, drawn = Entity("faq", "*", None), Random(0).sample(knowledge.snippets, len(knowledge.snippets))
    return KnowledgeBase(
        Snippet(owner, n, each.title + mark, each.body + mark)
        for n, each in enumerate(islice(cycle(drawn), entries))
        for mark in [f" ({n})" * (n >= len(drawn))]
    )


def compare(model: Model, knowledge: KnowledgeBase, questions: Sequence[str]) -> dict[str, float]:
    """Median seconds."""
    faq = plain_faq(knowledge, min(USUAL, len(knowledge.snippets)))
    pipeline, device = Pipeline(model, faq), str(pick_device(model.settings.device))
    encoder = SentenceTransformer(model.other_encoder or _matcher(model, faq).encoder.base, device=device)
    index = encoder.encode([each.title for each in faq.snippets], convert_to_tensor=True)

    def search(question: str) -> object:
        return util.semantic_search(encoder.encode(question, convert_to_tensor=True), index, top_k=5)

    return _medians({"track1": pipeline.respond, "sentence-transformers": search}, questions)


def by_size(model: Model, knowledge: KnowledgeBase, questions: Sequence[str]) -> dict[str, float]:
    """Median seconds, each size with the encoder that it gets by default."""
    faq = plain_faq(knowledge, HUGE)
    config = _matcher(model, faq)
    encoder = model.loaded(Encoder, config.encoder)
    stand_in: Any = _EncodingOnce(encoder)
    index = FaqIndex(faq, stand_in, model.finder(faq))
    index.encoder = encoder
    huge, usual = general_bot(model, index, config), Pipeline(model, plain_faq(knowledge, USUAL))
    return _medians({str(USUAL): usual.respond, str(HUGE): lambda text: huge.answers([[Turn("U", text)]])}, questions)


class _EncodingOnce:
    """A numbered copy takes its original's vector, which spares most of the indexing and none of the search."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self._known = encoder, dict[str, torch.Tensor]()

    def encode(self, texts: Sequence[str], documents: bool) -> torch.Tensor:
        texts = [re.sub(r" ?\(\d+\)", "", text) for text in texts]
        if new := [text for text in texts if text not in self._known]:
            self._known.update(zip(new, self._encoder.encode(new, documents), strict=True))
        return torch.stack([self._known[text] for text in texts])


def _matcher(model: Model, faq: KnowledgeBase) -> MatcherConfig:
    return read_matchers()[matcher_for(model, faq) or "english"]


def _medians(runs: dict[str, Callable[[str], object]], questions: Sequence[str]) -> dict[str, float]:
    alternated(runs, ["Is this the first question?", "Qwerty"])
    return {name: median(seconds) for name, seconds in alternated(runs, questions).items()}
