"""Taking an agent's responses apart: the answer, which the generator learns, and the closing question."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from track1.generation.closing import has_open_offer, offers_booking
from track1.text.english import as_sentence, sentences
from track1.text.words import words
from track1.training.corpus import Example

CLOSINGS = 3

# Agents often leave out the full stop before their question.
_QUESTION_START = re.compile(
    r"\b(?:(?:would|do|did|are|will) you|(?:can|may|shall|should) i|(?:is|was|will) there (?:any|some|be)\w*"
    r"|(?:does|is|will) (?:this|that)|anything else|how (?:many|else|can)|what else)\b",
    re.IGNORECASE,
)


def split_response(response: str) -> tuple[str, str]:
    """The statements that open it, and the question that closes it. Either may be empty."""
    found = sentences(" ".join(response.split()))
    told = []
    for sentence in found:
        start = _QUESTION_START.search(sentence)
        if start or sentence.endswith("?"):
            before = sentence[: start.start()].rstrip(" ,;") if start else ""
            told += [as_sentence(before)] if len(before.split()) > 3 else []
            break
        told.append(as_sentence(sentence))
    return " ".join(told), found[-1] if len(found) > 1 and found[-1].endswith("?") else ""


def learn_closings(examples: Sequence[Example]) -> list[str]:
    """The most typical closings that agents use in every domain, so that none offers what some domain lacks."""
    counts: Counter[str] = Counter()
    domains = defaultdict(set)
    for example in examples:
        if example.response and example.domain and (closing := split_response(example.response)[1]):
            counts[as_sentence(closing)] += 1
            domains[as_sentence(closing)].add(example.domain)
    everywhere = {*each for each in domains.values()}
    general = [text for text, count in counts.most_common() if count > 1 and domains[text] == everywhere]
    usage = Counter(phrase for text in counts.elements() for phrase in _phrases(text))
    # Closings that differ only by added words are one: the commonest ending of it, then its most typical opening.
    general = _distinct(general, str.startswith)
    general.sort(key=lambda text: -sum(usage[phrase] for phrase in _phrases(text)))
    return _distinct(general, str.endswith)[:CLOSINGS]


def learn_offer(examples: Sequence[Example]) -> str | None:
    """The commonest way in which agents repeat their offer to book."""
    closings = (
        split_response(each.response)[1] for each in examples if each.response and has_open_offer(each.dialogue)
    )
    counts = Counter(map(as_sentence, filter(offers_booking, closings)))
    return next((text for text, count in counts.most_common(1) if count > 1), None)


def _phrases(text: str) -> list[tuple[str, ...]]:
    found = words(text)
    return [tuple(found[start : start + 4]) for start in range(len(found) - 3)]


def _distinct(texts: Sequence[str], extends: Callable[[str, str], bool]) -> list[str]:
    kept: dict[str, str] = {}
    for text in texts:
        plain = " ".join(words(text))
        if not any(extends(plain, other) or extends(other, plain) for other in kept):
            kept[plain] = text
    return list(kept.values())
