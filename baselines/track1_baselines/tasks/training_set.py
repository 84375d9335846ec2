"""What a matcher learns from, whichever the job."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from track1.selection.choice import Choice

MOST_HELD_OUT, HELD_OUT_SHARE = 512, 0.03
FEWEST_HELD_OUT = 30  # fewer say too little to choose weights by


@dataclass
class TrainingSet:
    """An example's first option is the true one. One without other options gets random ones from its batch."""

    examples: Sequence[Choice]
    passages: Sequence[Sequence[str]]  # for word2vec

    @cached_property
    def lines(self) -> list[str]:
        return [*passage for passage in self.passages]

    @cached_property
    def digest(self) -> str:
        texts = [(each.question, [(option.title, option.body) for option in each.options]) for each in self.examples]
        return hashlib.sha256(ascii((texts, self.passages)).encode()).hexdigest()

    def split(self) -> tuple[Sequence[Choice], Sequence[Choice]]:
        """Those to train on, and the last few, which choose the best weights and the sharpness."""
        count = min(int(len(self.examples) * HELD_OUT_SHARE), MOST_HELD_OUT)
        return (self.examples[:-count], self.examples[-count:]) if count >= FEWEST_HELD_OUT else (self.examples, [])
