"""How much responses paste their snippet and repeat each other. Overlap scores and the judge reward both."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise

import regex

from track1.evaluation.responses import GroundedResponse, is_question, sentences

# Scripts written without spaces count a character as a word.
_WORD = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]|[^\W\p{Han}\p{Hiragana}\p{Katakana}]+")


def style_scores(responses: Sequence[GroundedResponse]) -> dict[str, float | str | None]:
    texts = [_plain(response.text) for response in responses]
    closings = Counter(_plain(last) for response in responses for last in sentences(response.text)[-1:])
    closing, closing_count = closings.most_common(1)[0] if closings else (None, 0)
    total = max(len(responses), 1)
    return {
        "contains_body": sum(map(contains_body, responses)) / total,
        "only_body": sum(map(is_only_body, responses)) / total,
        "top_closing": closing_count / total,
        "top_closing_sentence": closing,
        "top_10_responses": sum(count for _, count in Counter(texts).most_common(10)) / total,
        "distinct_1": _distinct([*text.split() for text in texts]),
        "distinct_2": _distinct([*pairwise(text.split()) for text in texts]),
    }


def contains_body(response: GroundedResponse) -> bool:
    """Does it hold the snippet's whole body, word for word?"""
    return f" {_plain(response.snippet.body)} " in f" {_plain(response.text)} "


def is_only_body(response: GroundedResponse) -> bool:
    """Is it the snippet's body and nothing else, but for one closing question?"""
    body, text = _plain(response.snippet.body), _plain(response.text)
    if text == body:
        return True
    # Words are compared, not sentences, as a body without a full stop runs into the question after it.
    parts = sentences(response.text)
    if not parts or not is_question(parts[-1]):
        return False
    return text.startswith(f"{body} ") and len(_plain(" ".join(parts[:-1]))) <= len(body)


def _plain(text: str) -> str:
    return " ".join(_WORD.findall(text.casefold()))


def _distinct(ngrams: Sequence[Hashable]) -> float:
    return len(set(ngrams)) / max(len(ngrams), 1)
