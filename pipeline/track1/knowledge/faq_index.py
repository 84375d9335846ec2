"""An FAQ of any field made searchable: a vector for each phrasing and passage, and a centroid for each entry."""

import hashlib
import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import batched

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from track1.backbones.precision import Int8Linear, runs_int8
from track1.formats.knowledge import Entity, KnowledgeBase
from track1.formats.paraphrases import Paraphrases
from track1.knowledge.cache import read_cached, recent_keys, write_cached
from track1.knowledge.encoder import Encoder
from track1.knowledge.entries import entries_of
from track1.knowledge.mentions import MentionFinder, without_names
from track1.knowledge.overlap import Overlap
from track1.text.passages import passages

WHITENING = 3.0
MAX_CHARS = 600  # of a phrasing, and of the question with the start of its answer
OPENING_PASSAGES = 3  # of an answer; its centroid knows nothing of later ones, so each stands for itself
DEEP_WEIGHT = 0.5  # any more, and long answers win by chance
ENCODED_TOGETHER = 256
INT8_FROM = 20_000  # vectors
# Their mean cosine is an encoder's zero: about .05 for some, and .75 for others.
UNRELATED = (
    *("Where is the nearest station?", "My order came late", "How do I bake bread?", "Who won the match?"),
    *("Is this medicine safe?", "Change the font size", "What is the tax rate?", "Can it rain tomorrow?"),
)


def _search(vectors: Tensor) -> Callable[[Tensor], Tensor]:
    """Questions' products with these. A search of many is bound by reading them, so they are then held in int8."""
    if len(vectors) >= INT8_FROM and runs_int8(vectors.device):
        return Int8Linear.of(vectors)
    return partial(functional.linear, weight=vectors.float())


class FaqIndex:
    """`identity` names the encoder, and turns the disk cache on. `previous` lends its encodings."""

    def __init__(
        self,
        knowledge: KnowledgeBase,
        encoder: Encoder,
        finder: MentionFinder,
        paraphrases: Paraphrases | None = None,
        identity: str | None = None,
        previous: FaqIndex | None = None,
    ) -> None:
        self.knowledge, self.encoder, self.finder = knowledge, encoder, finder
        self.paraphrases = paraphrases or Paraphrases()
        self.entries = entries_of(knowledge)
        self.phrasings = [[self.prepared(text[:MAX_CHARS], e.entity) for text, _ in e.phrasings] for e in self.entries]
        answers = [[self.prepared(text, e.entity) for text in passages(e.body)] for e in self.entries]
        parts = [asked + answer for asked, answer in zip(self.phrasings, answers, strict=True)]
        wholes = [
            " ".join([asked[0], *answer])[:MAX_CHARS] for asked, answer in zip(self.phrasings, answers, strict=True)
        ]
        self.overlap = Overlap([" ".join(texts) for texts in parts])

        self._rows = {text: row for row, text in enumerate(sorted({*UNRELATED, *wholes, *[*texts for texts in parts]}))}
        self._vectors = self._encode(identity, previous if previous and previous.encoder is encoder else None)
        self._texts = _search(self._vectors)
        self._part_rows = np.array([self._rows[text] for texts in parts for text in texts])
        self._part_starts = np.cumsum([0, *map(len, parts[:-1])])

        self._zero = 1 - float(torch.pdist(self.vectors(UNRELATED)).square().mean()) / 2
        # (I + WHITENING P'P) ** -0.5 damps what many phrasings share, such as the FAQ's subject.
        asked = self.vectors([*texts for texts in self.phrasings])
        spreads, axes = torch.linalg.eigh(asked.T @ asked)
        self._whitening = axes * (1 + WHITENING * spreads.clamp(min=0)) ** -0.5
        owners = torch.arange(len(parts)).repeat_interleave(torch.tensor([*map(len, self.phrasings)]))
        sums = self._whitened(self.vectors(wholes)).index_add(0, owners, self._whitened(asked))
        self._centroids = _search(functional.normalize(sums))
        deep = [(n, text) for n, texts in enumerate(answers) for text in texts[OPENING_PASSAGES:]]
        self._deep_owners = torch.tensor([n for n, _ in deep], dtype=torch.long)
        self._deep = _search(DEEP_WEIGHT * self._whitened(self.vectors([text for _, text in deep])))

    def prepared(self, text: str, entity: Entity | None) -> str:
        """Without that entity's name, which would drown what tells its entries apart. Other names stay."""
        return self.paraphrases.rewrite(without_names(text, self.finder.find_own(entity, text)) if entity else text)

    def vectors(self, texts: Sequence[str]) -> Tensor:
        """Of the FAQ's own texts."""
        return self._vectors[[self._rows[text] for text in texts]].float()

    def signals(self, questions: Sequence[str], vectors: Tensor) -> np.ndarray:
        """[questions, entries, 3]: the likeness to the nearest text, to the centroid, and in spelling."""
        nearest = np.maximum.reduceat(self._texts(vectors).numpy().take(self._part_rows, 1), self._part_starts, 1)
        whitened, owners = self._whitened(vectors), self._deep_owners.expand(len(vectors), -1)
        central = self._centroids(whitened).scatter_reduce(1, owners, self._deep(whitened), "amax").numpy()
        return np.stack(
            [(nearest - self._zero) / (1 - self._zero), central, np.stack([*map(self.overlap.coverage, questions)])], 2
        )

    def _whitened(self, vectors: Tensor) -> Tensor:
        return functional.normalize(vectors @ self._whitening)

    def _encode(self, identity: str | None, previous: FaqIndex | None) -> Tensor:
        texts = list(self._rows)
        key = f"{identity}-{hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:32]}"
        if identity and (cached := read_cached(key)):
            return cached[1]
        known: dict[str, Tensor] = {}
        if previous:
            known = dict(zip(previous._rows, previous._vectors, strict=True))
        elif identity:  # most likely the same FAQ before an edit
            for earlier in filter(None, map(read_cached, recent_keys(identity))):
                known.update((text, vector) for text, vector in zip(*earlier, strict=True) if text in self._rows)
        new = sorted((text for text in texts if text not in known), key=len)
        with tqdm(total=len(new), desc="indexing", unit="text", delay=3) as bar:
            for chunk in batched(new, ENCODED_TOGETHER, strict=False):
                # Rounded as the cache stores them, so that a cold run and a warm one agree.
                known.update(zip(chunk, self.encoder.encode(chunk, documents=True).half(), strict=True))
                bar.update(len(chunk))
        vectors = torch.stack([known[text] for text in texts])
        if identity:
            write_cached(key, texts, vectors)
        return vectors
