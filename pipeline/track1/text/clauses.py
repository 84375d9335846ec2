"""Cutting a review's sentence into clauses, each of which may hold an opinion of its own."""

import re
from itertools import pairwise

MIN_WORDS = 3

_VERB = (
    r"(?:was|were|is|are|had|has|have|did|does|do|could|would|will|felt|got|made|came|took|went|left|kept|found"
    r"|tastes|seems|looks|offers|\w{2,}ed)(?:n['’]t)?\b"
)
_PRONOUN = r"(?:i|we|it|they|he|she|there|you|everything|everyone)\b"
_SUBJECT = rf"(?:{_PRONOUN}|(?:the|our|my|their|this|its) (?:[\w/-]+ ){{1,3}}{_VERB})"
_BREAK = re.compile(
    r"[;:.!]\s+|\s[-–—]+\s"
    r"|,?\s(?=(?:but(?! also)|however|although|though|even though|whereas|yet|despite|except)\b[^,.!]|however,)"
    rf"|,?\s(?=(?:and|so|while|plus)(?: also)? {_SUBJECT})|,\s(?={_SUBJECT})",
    re.IGNORECASE,
)
_HAS_VERB = re.compile(rf"\b(?:{_VERB}|{_PRONOUN})", re.IGNORECASE)
_CONTRAST = re.compile(r"(?:but|yet)\b", re.IGNORECASE)


def clause_starts(sentence: str) -> list[int]:
    """Where each clause begins, the first at 0. "The food and the view were good" is one clause."""
    starts = [0]
    for found in _BREAK.finditer(sentence):
        before, after = sentence[starts[-1] : found.start()], sentence[found.end() : found.end() + 100]
        if _CONTRAST.match(after):
            stands = len(before.split()) > 1
        else:
            stands = len(before.split()) >= MIN_WORDS and bool(_HAS_VERB.search(before))
        if stands and len(after.split()) >= MIN_WORDS:
            starts.append(found.end())
    return starts


def split_clauses(sentence: str) -> list[str]:
    return [sentence[start:end].strip() for start, end in pairwise([*clause_starts(sentence), len(sentence)])]
