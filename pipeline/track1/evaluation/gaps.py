"""What customers asked in vain, grouped by meaning."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import batched

import torch
from tqdm import tqdm

from track1.formats.question_log import Logged
from track1.knowledge.encoder import Encoder
from track1.runner.answer import Status
from track1.store.matchers import MatcherName, read_matchers
from track1.text.english import CHATTER, content
from track1.text.language import is_english
from track1.text.literals import tokens

MAX_QUESTIONS = 20_000  # distinct ones; beyond, the rarest and oldest are left out
MAX_CHARS = 300
MANY = 2_000  # distinct questions, from which the small encoder is used
SAME_MEANING: dict[MatcherName, float] = {"english": 0.6, "large": 0.6, "multilingual": 0.7}  # cosines


@dataclass(frozen=True)
class Gap:
    count: int
    questions: list[str]  # most asked first
    nearest: str | None  # the entry that came first for most of them


def _is_gap(entry: Logged, text: str) -> bool:
    """A turn that the detector let pass, such as "mortgage rates", may be a question all the same."""
    unanswered = entry.status in (Status.NO_ANSWER, Status.NOT_KNOWLEDGE_SEEKING)
    return unanswered and not entry.small_talk and bool(content(text) - CHATTER)


def find_gaps(log: Iterable[Logged]) -> list[Gap]:
    counts: Counter[str] = Counter()
    wordings: dict[str, str] = {}
    nearest: dict[str, str | None] = {}
    for entry in log:
        if _is_gap(entry, text := " ".join((entry.resolved or entry.question).split())[:MAX_CHARS]):
            text = wordings.setdefault(" ".join(tokens(text)), text)
            counts[text] += 1
            nearest[text] = entry.nearest
    asked = sorted(counts, key=counts.__getitem__)[::-1][:MAX_QUESTIONS]
    gaps = []
    for group in _groups(asked) if asked else ():
        (first, _), *_ = Counter([*[nearest[text]] * counts[text] for text in group]).most_common(1)
        gaps.append(Gap(sum(counts[text] for text in group), group, first))
    return sorted(gaps, key=lambda gap: -gap.count)


def _groups(texts: list[str]) -> list[list[str]]:
    """Each joins the group whose mean it is nearest, if it is near enough to its members on average."""
    name: MatcherName = "multilingual" if not is_english(texts) else "large" if len(texts) > MANY else "english"
    encoder = Encoder(read_matchers()[name].encoder).for_inference()
    chunks = tqdm(list(batched(texts, 256, strict=False)), "grouping", delay=3)
    vectors = torch.cat([encoder.encode(chunk) for chunk in chunks])
    means, groups = torch.zeros_like(vectors), defaultdict[int, list[str]](list)
    for text, vector in zip(texts, vectors, strict=True):
        cosine, place = (means[: len(groups) + 1] @ vector).max(0)
        number = int(place) if cosine >= SAME_MEANING[name] else len(groups)
        groups[number].append(text)
        means[number].lerp_(vector, 1 / len(groups[number]))
    return list(groups.values())
