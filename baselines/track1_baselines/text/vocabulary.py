"""Tokens to ids, and skip-gram word2vec over them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

import torch
from torch import Tensor

from track1.errors import Track1Error
from track1.formats.paraphrases import Paraphrases
from track1_baselines.settings import Settings, Units
from track1_baselines.text.tokens import cut

PADDING, UNKNOWN, END_OF_TURN = RESERVED = range(3)
WINDOW = 7
LONGEST_SENTENCE = 10_000  # gensim drops what comes after
TOKENS_READ, FEWEST_PASSES, MOST_PASSES = 5_000_000, 3, 30  # a small corpus is read more often

Passage = Sequence[str]  # lines in the order in which they were said


class Vocabulary:
    def __init__(self, counts: Mapping[str, int], units: Units, settings: Settings) -> None:
        self.counts = dict(counts)
        self.units = units
        self.paraphrase = Paraphrases(settings.paraphrases.items()).rewrite
        self._ids = {token: position for position, token in enumerate(counts, start=len(RESERVED))}
        self.ids = lru_cache(maxsize=2**18)(self._to_ids)  # training meets each text many times

    @classmethod
    def of(cls, passages: Sequence[Passage], units: Units, settings: Settings) -> "Vocabulary":
        empty = cls({}, units, settings)
        counts = Counter(token for passage in passages for line in passage for token in empty.tokens(line))
        kept = {token: count for token, count in counts.most_common() if count >= settings.min_count}
        if not kept:
            raise Track1Error(f"no token occurs {settings.min_count} times in the training text; lower `min_count`")
        return cls(kept, units, settings)

    def __len__(self) -> int:
        return len(RESERVED) + len(self.counts)

    def tokens(self, text: str) -> list[str]:
        return cut(self.paraphrase(text), self.units)

    def _to_ids(self, text: str) -> list[int]:
        ids = []
        for line in text.split("\n"):
            ids += [*(self._ids.get(token, UNKNOWN) for token in self.tokens(line)), END_OF_TURN]
        return ids[:-1] or [UNKNOWN]

    def frequencies(self) -> Tensor:
        counts = torch.tensor([0.0] * len(RESERVED) + list(self.counts.values()))
        return counts / counts.sum()


def word2vec(vocabulary: Vocabulary, passages: Sequence[Passage], size: int, settings: Settings) -> Tensor:
    """[tokens, size], with zeros for the reserved ids."""
    from gensim.models import Word2Vec

    groups = passages if settings.join_lines else [[line] for passage in passages for line in passage]
    streams = [[token for line in group for token in vocabulary.tokens(line)] for group in groups]
    sentences = [each[at : at + LONGEST_SENTENCE] for each in streams for at in range(0, len(each), LONGEST_SENTENCE)]
    passes = min(max(round(TOKENS_READ / sum(map(len, sentences))), FEWEST_PASSES), MOST_PASSES)
    model = Word2Vec(
        sentences,
        vector_size=size,
        sg=1,
        window=WINDOW,
        min_count=settings.min_count,
        epochs=passes,
        seed=settings.seed,
        workers=1,  # more would make the vectors differ from run to run
    )
    return torch.cat([torch.zeros(len(RESERVED), size), torch.from_numpy(model.wv[list(vocabulary.counts)])])
