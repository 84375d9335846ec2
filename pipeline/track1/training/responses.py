"""Taking an agent's responses apart: the answer, which the generator learns, and the closing question."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from track1.generation.consensus import grams, overlap
from track1.generation.english import as_sentence, sentences
from track1.generation.generator import DOMAIN_SLOT
from track1.training.corpus import Example

CLOSINGS = 4
MAX_LIKENESS = 0.8  # between two closings that are both kept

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
    """Closings that agents use in most domains, and that agree most with all the others. They offer no booking."""
    counts: Counter[str] = Counter()
    domains = defaultdict(set)
    for example in examples:
        if example.response and example.domain and (closing := split_response(example.response)[1]):
            closing = re.sub(rf"\b{re.escape(example.domain)}\b", DOMAIN_SLOT, as_sentence(closing))
            counts[closing] += 1
            domains[closing].add(example.domain)
    everywhere = len({domain for each in domains.values() for domain in each})
    common = [(text, grams(text), count) for text, count in counts.most_common(500)]
    general = [(text, own) for text, own, count in common if count > 1 and len(domains[text]) == everywhere]
    general.sort(key=lambda each: -sum(count * overlap(each[1], other) for _, other, count in common))
    kept: list[str] = []
    for text, own in general:
        if all(overlap(own, grams(other)) <= MAX_LIKENESS for other in kept):
            kept.append(text)
    return kept[:CLOSINGS]
