"""Tokens to ids."""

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

type Passage = Sequence[str]  # lines in the order in which they were said


class Vocabulary:
    def __init__(self, counts: Mapping[str, int], units: Units, settings: Settings) -> None:
        self.counts = dict(counts)
        self.units = units
        self.paraphrase = Paraphrases(settings.paraphrases.items()).rewrite
        self._ids = {token: position for position, token in enumerate(counts, start=len(RESERVED))}
        self.ids = lru_cache(maxsize=2**18)(self._to_ids)  # training meets each text many times

    @classmethod
    def of(cls, passages: Sequence[Passage], units: Units, settings: Settings) -> Vocabulary:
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
