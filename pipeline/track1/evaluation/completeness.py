"""What an entailment judge misses: a Yes or No that does not fit the question, and what a response leaves out."""

import re
from collections.abc import Sequence

from track1.evaluation.responses import GroundedResponse, without_questions
from track1.formats.labels import Label

_LEAD = re.compile(r"\W*(yes|no)\b", re.IGNORECASE)
_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")
_NEGATION = re.compile(r"\b(?:no|not|never|none|neither|nor|without|cannot|non|unavailable|prohibited)\b|n['’]t\b")
_CONDITION = re.compile(r"\b(?:if|unless|only|except|must|until|as long as|provided that|some)\b")


def lead_scores(gold: Sequence[Label], outputs: Sequence[Label]) -> dict[str, float | None]:
    """Over the turns whose first snippet is right, and whose reference opens with Yes or No."""
    pairs = [
        (wanted, _lead(output.response))
        for label, output in zip(gold, outputs, strict=True)
        if (wanted := _lead(label.response)) and output.knowledge and output.knowledge[0] in (label.knowledge or ())
    ]
    same, opposite = sum(said == wanted for wanted, said in pairs), sum(said not in (None, w) for w, said in pairs)
    return {
        "same_yes_no": same / len(pairs) if pairs else None,
        "opposite_yes_no": opposite / len(pairs) if pairs else None,
        "yes_no_turns": len(pairs),
    }


def omission_scores(responses: Sequence[GroundedResponse]) -> dict[str, float]:
    found = [omissions(each) for each in responses]
    total = max(len(found), 1)
    kinds = {
        f"drops_{kind}": sum(kind in each for each in found) / total for kind in ("number", "negation", "condition")
    }
    return {"drops": sum(map(bool, found)) / total, **kinds}


def omissions(response: GroundedResponse) -> set[str]:
    """A body's opening No answers its title, so it counts as a negation only where nothing else is said."""
    body, said = response.snippet.body.lower(), without_questions(response.text).lower()
    if name := response.snippet.entity.name:
        body, said = body.replace(name.lower(), "it"), said.replace(name.lower(), "it")
    body = re.sub(r"^\s*no\s*[,.!]\s*(?=[a-z])", "", body)
    dropped = {
        "number": _numbers(body) - _numbers(said),
        "negation": _NEGATION.search(body) and not _NEGATION.search(said),
        "condition": len(_CONDITION.findall(body)) > len(_CONDITION.findall(said)),
    }
    return {kind for kind, lost in dropped.items() if lost}


def _lead(text: str | None) -> str | None:
    return found[1].lower() if (found := _LEAD.match(text or "")) else None


def _numbers(text: str) -> set[str]:
    return {re.sub(r",|[.:]00$", "", number).lstrip("0") for number in _NUMBER.findall(text)}
