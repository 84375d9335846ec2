"""Greetings, thanks, goodbyes and calls for a person, told by their likeness to examples.

A multilingual encoder carries the English examples over to its other languages.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from torch import Tensor

from track1.knowledge.encoder import Encoder
from track1.text.literals import tokens

MAX_WORDS = 14
MIN_LIKENESS = 0.55  # on the scale from unrelated texts to a copy

type Act = Literal["hello", "thanks", "goodbye", "person"]

EXAMPLES: dict[Act | None, str] = {
    "hello": "hello | hi | hey there | good morning | good evening | hi how are you | is anyone there"
    " | how is it going | how are you doing today | whats up",
    "thanks": "thanks | thank you very much | great that helps | cheers | thx | i appreciate your help | ok thanks"
    " | thank you | thanks for helping me | thank you for the answer | i am very grateful | that was helpful",
    "goodbye": "bye | goodbye | see you later | thanks thats all | thats all for now | have a nice day | i have to go"
    " | it was nice talking to you | no thanks nothing else",
    "person": "i want a person | can i talk to a human | agent please | connect me to customer service"
    " | let me speak to someone | i need a real person | live agent | human | speak to a representative",
    None: "yes | no | ok | what | help | i have a question | who are you | what time is it | opening hours"
    " | what is your phone number | a table for one person | can i bring someone | i want a refund | i want to cancel",
}


class SmallTalk:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._acts = {text: act for act, texts in EXAMPLES.items() for text in texts.split(" | ")}

    @cached_property
    def _examples(self) -> tuple[Tensor, float]:
        """Their vectors, and the cosine of unrelated ones."""
        vectors = self._encoder.encode(list(self._acts))
        return vectors, float((vectors @ vectors.T).quantile(0.1))

    def acts(self, texts: Sequence[str]) -> list[Act | None]:
        folded = [" ".join(tokens(text)) if len(text) < 20 * MAX_WORDS else "" for text in texts]
        folded = [each if each.isascii() else text for each, text in zip(folded, texts, strict=True)]
        found = dict(self._acts)
        if new := [each for each in folded if each not in found and 0 < len(each.split()) <= MAX_WORDS]:
            (vectors, zero), acts = self._examples, list(self._acts.values())
            for text, cosines in zip(new, self._encoder.encode(new) @ vectors.T, strict=True):
                found[text] = acts[cosines.argmax()] if (cosines.max() - zero) / (1 - zero) >= MIN_LIKENESS else None
        return [found.get(each) for each in folded]
