"""Taking an agent's responses apart: the answer, which the generator learns, and the closing question."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from track1.generation.english import as_sentence, sentences
from track1.knowledge.words import words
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
    everywhere = {domain for each in domains.values() for domain in each}
    general: list[str] = []
    for text, count in counts.most_common():
        # One that only adds a last word to another is the same closing.
        if (
            count > 1
            and domains[text] == everywhere
            and not any(_holds(other, text) or _holds(text, other) for other in general)
        ):
            general.append(text)
    usage = Counter(phrase for text in counts.elements() for phrase in _phrases(text))
    return sorted(general, key=lambda text: -sum(usage[phrase] for phrase in _phrases(text)))[:CLOSINGS]


def _phrases(text: str) -> list[tuple[str, ...]]:
    found = words(text)
    return [tuple(found[start : start + 4]) for start in range(len(found) - 3)]


def _holds(longer: str, shorter: str) -> bool:
    return longer.lower().startswith(shorter.lower().rstrip("?"))
