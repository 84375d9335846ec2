"""Does a sampled answer say all that its snippet says, and no more? The rules are lexical, and err towards refusing."""

import re
from collections import Counter
from itertools import pairwise

from track1.formats.knowledge import Snippet
from track1.generation.steering import Steering
from track1.text import english
from track1.text.english import content, sentences, split_lead
from track1.text.words import words

FREE_ORDER = 3  # content words


_DESCRIBES_IT = re.compile(r"(?:the )?it is(?!.*\b(?:there|has|have|offers?)\b)", re.IGNORECASE)
_PERMISSION = re.compile(
    r"\b(?:can|cannot|may|able|allow\w*|permit\w*|welcome\w*|accept\w*|possible|available)\b", re.I
)
_ALLOWING = re.compile(r"\b(?:can|may|able)\b", re.IGNORECASE)
_THERE = re.compile(r"\bthere(?:['’]s| is| are)", re.IGNORECASE)
_VERB = re.compile(r"\b(?:is|are|isn|aren|has|have|offers?|provides?|serves?)\b|(?<=there)['’]s|(?<=it)['’]s", re.I)
_MAYBE = re.compile(r"\bmay(?: not)? (?:be|have|need|apply|take|vary)\b", re.IGNORECASE)
_LITERAL = re.compile(r"""\w+_\w+|\b[A-Za-z]+\d\w*|"[^"]+"|\bNo\. ?\d+""")


class Guard:
    def __init__(self, snippet: Snippet) -> None:
        self.snippet = snippet
        self._name = snippet.entity.name or ""
        self._subject = content(f"{self._name} {snippet.entity.domain}")
        lead, body = split_lead(snippet.body)
        self._text = self._unnamed(body)
        self._sentences = sentences(self._text)
        clauses = [*english.clauses(each) for each in self._sentences]
        denies = lead == "no" if lead else bool(clauses and clauses[0][1])
        self._verdicts = {(word, denied) for clause, denied in clauses for word in content(clause)}
        self._body = self._content(self._text)
        # Past a few words in one clause, their order carries who does what, and under which condition.
        self._plain = len(self._body) <= FREE_ORDER and not re.search(
            r"[,;]|[.!] |\b(?:and|but|if|unless)\b", self._text
        )
        # After "it", such a word is a verb.
        pairs = pairwise(["", *words(self._text)])
        self._plurals = {word for before, word in pairs if word[-1] == "s" and before != "it" and self._content(word)}
        title = self._content(self._unnamed(snippet.title))
        self._polarities = {denied for _, denied in clauses} or {denies}
        # A body such as "No, it does not." leans on its title.
        self._leans = not self._body and english.asks_yes_or_no(snippet.title)
        if self._leans:
            self._verdicts |= {(word, denies) for word in title}
            self._polarities.add(denies)

    def _unnamed(self, text: str) -> str:
        return english.unnamed(text, self._name)

    def _content(self, text: str) -> set[str]:
        return content(text) - self._subject

    def steering(self) -> Steering | None:
        """None where the answer is to take its words from the title."""
        return None if self._leans else Steering(self.snippet, self._text, self._subject, in_order=not self._plain)

    def fault(self, answer: str) -> str | None:
        """Why the answer, its opening Yes or No aside, is unsafe; None if it is safe."""
        text = self._unnamed(split_lead(answer)[1])
        clauses = [*english.clauses(each) for each in sentences(text)]
        if not re.search(r"[.!][\"')]?$", answer) or "?" in text or "\ufffd" in answer or len(words(text)) < 2:
            return "unfinished"
        if _repeats(words(split_lead(answer)[1]), words(self.snippet.body)):
            return "repeats"
        if _THERE.search(text) and not self._leans and len(_VERB.findall(text)) > len(_VERB.findall(self._text)):
            return "second verb"
        if self._adds(text):
            return "unsupported word"
        if self._clips_name(text):
            return "name"
        if any((word, denied) not in self._verdicts for clause, denied in clauses for word in self._content(clause)):
            return "polarity"
        if not {denied for clause, denied in clauses if len(words(clause)) > 2} <= self._polarities:
            return "polarity"
        if self._polarities == {True} and not any(denied for _, denied in clauses):
            return "polarity"
        if english.quantities(text) != english.quantities(self._text):
            return "numbers"
        if self._kept(self._text) - self._kept(text):
            return "omits"
        if not self._plurals <= {*words(text)}:
            return "singular"
        return "misplaces" if self._misplaces(text) else None

    def _adds(self, text: str) -> bool:
        if self._content(text) - {word for word, _ in self._verdicts}:
            return True
        if not self._leans and self._kept(text) - self._kept(self._text):
            return True
        if _ALLOWING.search(text) and not _PERMISSION.search(f"{self._text} {self.snippet.title * self._leans}"):
            return True
        return not english.is_negated(text) and words(text).count("any") > words(self._text).count("any")

    def _kept(self, text: str) -> Counter[str]:
        """No rule can tell which condition, exception or warning bears on a question, so all of this must stay."""
        found = [each for word in words(text) for each in self._content(word) or {word} & english.QUALIFIERS]
        return Counter([*found, *_LITERAL.findall(text), *["maybe"] * len(_MAYBE.findall(text))])

    def _misplaces(self, text: str) -> bool:
        """Has a word gone to another sentence, value or preposition?"""
        if any(word in self._body for _, word in english.relations(text) ^ english.relations(self._text)):
            return True
        ours, theirs = english.stretches(text), english.stretches(self._text)
        if len(ours) == len(theirs) > 2 and any(a & self._body - b for a, b in zip(ours, theirs, strict=True)):
            return True
        if _DESCRIBES_IT.match(self._text) and re.search(r"\b(?:there|has|have|offers?)\b", text, re.IGNORECASE):
            return True
        return not self._plain and self._ordered(text) != self._ordered(self._text)

    def _ordered(self, text: str) -> list[list[str]]:
        found = [[*self._content(word) & self._body for word in words(sentence)] for sentence in sentences(text)]
        return [each for each in found if each]

    def _clips_name(self, text: str) -> bool:
        """A name may lose its end, but without its first word it is another place's."""
        opening = next((word for word in words(self._name) if word not in english.FUNCTION_WORDS), None)
        own = set(words(self._name)) - set(words(self._unnamed(self.snippet.body))) - english.FUNCTION_WORDS
        kinds = {*words(self._name)[-1:], *words(self.snippet.entity.domain)}  # as in "the park"
        said = {*words(" ".join(re.findall(r"(?<= )[A-Z]\S+", text)))} | ({*words(text)} - kinds)
        return opening not in words(text) and not own.isdisjoint(said)


def _repeats(answer: list[str], body: list[str]) -> bool:
    said, allowed = Counter(pairwise(answer)), Counter(pairwise(body))
    stutters = any(first == second and not allowed[first, second] for first, second in said)
    return stutters or any(count > max(allowed[pair], 1) for pair, count in said.items())
