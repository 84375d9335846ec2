"""What each review thinks of the thing that a question asks about, and in which words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor

from track1.formats.knowledge import Snippet
from track1.knowledge.encoder import NO_MATCH, SCALE
from track1.knowledge.review_index import ReviewIndex, own_clauses
from track1.knowledge.review_model import STANCES, Stance
from track1.text.english import is_negated

MIN_NEUTRAL = 0.6  # a sentence that was selected for a question seldom holds no opinion
CLEAR = 0.6  # between the probabilities of the two sides
QUOTED_WORDS = 16  # a longer clause is quoted only for want of a shorter one

_REFERS_BACK = re.compile(r"(?:(?:and|but|so|yet) )?(?:it|they|which|both|that)\b", re.IGNORECASE)

type Verdict = Stance | Literal["mixed"]


@dataclass(frozen=True)
class Remark:
    """A clause of a review."""

    text: str
    stance: Stance
    merit: float  # as a quotation: sure, to the point and short
    clear: bool = True  # a denial is what the model misreads most: "the portions weren't small"


@dataclass(frozen=True)
class Opinion:
    """One review's. It counts once, however many of its sentences were selected."""

    remarks: Sequence[Remark]

    @property
    def verdict(self) -> Verdict:
        stances = {each.stance for each in self.remarks} - {"neutral"}
        return "mixed" if len(stances) > 1 else stances.pop() if stances else "neutral"


@torch.inference_mode()
def opinions(index: ReviewIndex, question: Tensor, sentences: Sequence[Snippet]) -> list[Opinion]:
    """Of one entity's sentences."""
    by_review: dict[object, list[Remark]] = {}
    for sentence in sentences:
        by_review.setdefault(sentence.doc_id, []).append(_remark(index, question, sentence))
    return [*map(Opinion, by_review.values())]


def _remark(index: ReviewIndex, question: Tensor, sentence: Snippet) -> Remark:
    vectors, texts = index.clauses(sentence), own_clauses(sentence)
    fit, shares = SCALE * (vectors @ question - NO_MATCH), index.encoder.stance_logits(vectors).softmax(1).cpu()
    place = int(fit.argmax())
    text, is_neutral = texts[place], shares[:, STANCES.index("neutral")] >= MIN_NEUTRAL
    fit_share = float(fit[place].sigmoid())
    if is_neutral[place] and place + 1 < len(vectors) and _REFERS_BACK.match(texts[place + 1]):
        place, text = place + 1, f"{text} {texts[place + 1]}"  # "I had the soup, and it was cold"
    negative, _, positive = shares[place].tolist()
    stance: Stance = "neutral" if is_neutral[place] else "positive" if positive > negative else "negative"
    excess = max(len(text.split()) - QUOTED_WORDS, 0)
    sureness = abs(positive - negative)
    merit = sureness + fit_share - len(text.split()) / 50 - excess / 10
    return Remark(text, stance, merit, sureness >= CLEAR and not is_negated(text))
