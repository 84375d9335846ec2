"""A yes-or-no question, as the claim that it asks about."""

import re

from track1.text.english import sentences

_AUXILIARY = r"(?:is|are|am|was|do|does|did|can|could|may|will|would|must|should|has|have(?= (?:you|they|i|we)\b))"
_REPORTED = re.compile(
    r"\b(?:know|tell me|check|confirm|wonder\w*|see|ask|find out|verify|curious|sure)\b[\w ]{0,20}?"
    r"\b(?:if|whether(?: or not)?)\s+(.+)|\b(?:confirm|verify) that (.+)",
    re.IGNORECASE,
)
_DIRECT = re.compile(
    rf"(?:^|[,;:.]\s*|\b(?:and|also|so|but|ok|okay|uh|um+|perfect|great|first)\s)({_AUXILIARY})\s+(.+)", re.IGNORECASE
)
_OPEN = re.compile(r"\b(?:what|whats|which|where|why|who|how)\b|(?:^|\b(?:know|me|out) )when\b", re.IGNORECASE)
_SECOND_QUESTION = re.compile(r".{12}\b(?:or|and),? (?:if|is|are|do|does|can|will|would|must|just|only)\b", re.I)
_REQUEST = re.compile(r"you (?:please |also )?(?:tell|get|give|check|find|let|send|help)\b", re.IGNORECASE)
_POSSIBLE = r"(?:possible|ok|okay|alright|allowed|able)"
_WISH = re.compile(
    rf"\b(?:like|want|need|hope) to ([^.,;?]+)[.,;]\s*(?:is|would|will) (?:that|this)(?: be)? {_POSSIBLE}$", re.I
)
_ABILITY = re.compile(
    rf"^(?:it (?:is|would be|will be) {_POSSIBLE} (?:for (?:me|us) )?(?:to|if (?:i|we))"
    rf"|(?:i|we)(?: am| are| will be| would be|'ll be) {_POSSIBLE} to)\b",
    re.IGNORECASE,
)
_PRONOUNS = frozenset({"i", "we", "you", "they", "it", "there"})


def claim(question: str) -> str | None:
    """ "Can you tell me if they deliver?" -> "they deliver." None unless the turn asks one yes-or-no question."""
    asked = [each for each in sentences(question) if "?" in each] or sentences(question)[-1:]
    if len(asked) != 1 or _OPEN.search(sentence := asked[0].rstrip("?.! ")) or _SECOND_QUESTION.search(sentence):
        return None
    if found := _WISH.search(question.rstrip("?.! ")):
        return f"I can {found[1]}."
    found = _REPORTED.search(sentence)
    claimed = (found[1] or found[2]) if found else _uninverted(sentence)
    return claimed and f"{_ABILITY.sub('I can', claimed)}."


def _uninverted(sentence: str) -> str | None:
    """Where the subject is no pronoun, its end is not known, and the verb stays in front."""
    if not (found := _DIRECT.search(sentence)):
        return None
    verb, rest = found[1].lower(), found[2]
    if verb in ("do", "does"):
        return rest
    if _REQUEST.match(rest):
        return None
    subject, _, predicate = rest.partition(" ")
    return f"{subject} {verb} {predicate}" if subject.lower() in _PRONOUNS else f"{verb} {rest}"
