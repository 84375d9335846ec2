"""A knowledge base made searchable: its entities' names, and its snippets without those names, encoded."""

import hashlib
import json
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from tqdm import tqdm

from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.paraphrases import Paraphrases
from track1.knowledge.cache import read_cached, write_cached
from track1.knowledge.encoder import Encoder, snippet_views
from track1.knowledge.mentions import CONFIDENT, MAX_CHARS, MentionFinder, without_names

INDEX_VERSION = 3  # raise it with any change to how texts are prepared or encoded
MAX_QUESTION_CHARS = 1_000  # from the turn's end
ENCODED_TOGETHER = 4_000

type Texts = list[tuple[str, str]]


def question_text(text: str, finder: MentionFinder, least: float = CONFIDENT) -> str:
    text = text[-MAX_QUESTION_CHARS:]
    return " ".join(without_names(text, [each for each in finder.find(text) if each.confidence >= least]).split())


def unnamed_texts(snippet: Snippet, finder: MentionFinder) -> tuple[str, str]:
    """Title and body without the entity's name, which would drown what tells its snippets apart."""
    title, body = (
        without_names(text, finder.find_own(snippet.entity, text))
        for text in (snippet.title[:MAX_CHARS], snippet.body[:MAX_CHARS])
    )
    return title, body


class Index(ABC):
    """What the detector and the resolver need of any encoded base."""

    removes_names_from = CONFIDENT  # this confidence, out of questions

    def __init__(
        self, knowledge: KnowledgeBase, encoder: Encoder, finder: MentionFinder, paraphrases: Paraphrases | None = None
    ) -> None:
        self.knowledge = knowledge
        self.encoder = encoder
        self.paraphrases = paraphrases or Paraphrases()
        self.finder = finder
        self._last = threading.local()

    def _cached(self, identity: str | None, encode: Callable[[], tuple[list[Any], Tensor]]) -> tuple[list[Any], Tensor]:
        """What `encode` gives, from the disk cache if there is an identity."""
        if not identity:
            return encode()
        key = self._cache_key(identity)
        if not (found := read_cached(key)):
            write_cached(key, *(found := encode()))
        return found

    def _cache_key(self, identity: str) -> str:
        digest = hashlib.sha256(json.dumps([identity, self.paraphrases.pairs]).encode())
        for entity in self.knowledge.entities:
            digest.update(json.dumps([entity.domain, entity.entity_id, entity.name, entity.aliases]).encode())
        for snippet in self.knowledge.snippets:
            digest.update(
                json.dumps([snippet.entity.domain, snippet.entity.entity_id, snippet.title, snippet.body]).encode()
            )
            digest.update(b"" if snippet.sent_id is None else f"{snippet.sent_id}".encode())  # reviews' bounds
        return digest.hexdigest()[:32]

    def question_vectors(self, questions: list[tuple[str, ...]]) -> list[Tensor]:
        """The mean of each one's readings. A thread's last batch is kept, as selection asks for a part of it."""
        known: dict[tuple[str, ...], Tensor] = getattr(self._last, "asked", {})
        if not known.keys() >= {*questions}:
            encoded = self.encoder.encode([*readings for readings in questions], unpadded=True).split(
                list(map(len, questions))
            )
            self._last.asked = known = {asked: each.mean(0) for asked, each in zip(questions, encoded, strict=True)}
        return [known[asked] for asked in questions]

    @abstractmethod
    def similarities(self, vectors: Sequence[Tensor]) -> Tensor:
        """[questions, snippets]"""

    def best_similarities(self, vectors: Sequence[Tensor]) -> Tensor:
        return torch.cat([self.similarities(vectors[n : n + 64]).amax(1) for n in range(0, len(vectors), 64)])


class KnowledgeIndex(Index):
    """`identity` names the encoder and the finder, and turns the disk cache on. `previous` lends its encodings."""

    def __init__(
        self,
        knowledge: KnowledgeBase,
        encoder: Encoder,
        finder: MentionFinder,
        paraphrases: Paraphrases | None = None,
        identity: str | None = None,
        previous: KnowledgeIndex | None = None,
    ) -> None:
        super().__init__(knowledge, encoder, finder, paraphrases)
        texts, vectors = self._cached(identity, lambda: self._encode(previous))
        self.texts: Texts = [(title, body) for title, body in texts]
        self.vectors = vectors.float()  # [snippets, width]

    def _encode(self, previous: KnowledgeIndex | None) -> tuple[Texts, Tensor]:
        rewrite = self.paraphrases.rewrite
        snippets = self.knowledge.snippets
        texts = [(rewrite(title), rewrite(body)) for title, body in (unnamed_texts(s, self.finder) for s in snippets)]
        known = dict(zip(previous.texts, previous.vectors.half(), strict=True)) if previous else {}
        new = sorted(set(texts) - known.keys())  # sorted, so that equal titles share a chunk
        with tqdm(total=len(new), desc="indexing", unit="snippet", disable=len(new) < ENCODED_TOGETHER) as bar:
            for start in range(0, len(new), ENCODED_TOGETHER):
                chunk = new[start : start + ENCODED_TOGETHER]
                views = self.encoder.encode([*snippet_views(*text) for text in chunk], documents=True)
                # Rounded as the cache stores them, so that a cold run and a warm one agree.
                known.update(zip(chunk, views.unflatten(0, (-1, 2)).mean(1).half(), strict=True))
                bar.update(len(chunk))
        return texts, torch.stack([known[text] for text in texts])

    def unnamed(self, row: int) -> Snippet:
        snippet = self.knowledge.snippets[row]
        return Snippet(snippet.entity, snippet.doc_id, *self.texts[row])

    def similarities(self, vectors: Sequence[Tensor]) -> Tensor:
        return torch.stack(list(vectors)) @ self.vectors.T
