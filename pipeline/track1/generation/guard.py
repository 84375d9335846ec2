"""Does a sampled answer say only what its snippet says? The rules are lexical, and err towards refusing."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from track1.formats.knowledge import Snippet
from track1.text import english
from track1.text.english import content, sentences, split_lead
from track1.text.words import words

MIN_KEPT = 0.7  # of the content of each sentence that the answer draws on
_COST = frozenset(map(english.stem, ("pay", "fee", "charge", "cost", "price")))
_NEED = frozenset(map(english.stem, ("need", "require", "must", "necessary", "own")))
_HIDDEN_DENIAL = re.compile(r"\bnon\b|\w-free\b|\b(?:unfortunately|sorry|closed)\b", re.IGNORECASE)  # "smoke-free"
_LEANS_ON_LEAD = re.compile(r"(?:but|unless|except|although|though|only|not|if|provided|as long as)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class _Sentence:
    content: set[str]
    essential: set[str]  # what no rewording may drop
    quantities: list[str]
    stretches: list[set[str]]
    qualifies: bool  # it limits the sentence before it


class Guard:
    def __init__(self, snippet: Snippet, question: str) -> None:
        self.snippet = snippet
        self.question = question
        self._asked = content(question)
        self._name = snippet.entity.name or ""
        self._subject = content(f"{self._name} {snippet.entity.domain}")
        self._lead, body = split_lead(snippet.body)
        body = self._unnamed(body)
        self._sentences = [
            _Sentence(
                content(each) - self._subject,
                self._essential(each),
                english.quantities(each),
                english.stretches(each),
                words(each)[:1] in (["but"], ["however"]),
            )
            for each in sentences(body)
        ]
        clauses = [*english.clauses(each) for each in sentences(body)]
        self._denies = self._lead == "no" if self._lead else bool(clauses and clauses[0][1])
        self._verdicts = {(word, denied) for clause, denied in clauses for word in content(clause)}
        self._body = {word for word, _ in self._verdicts} - self._subject
        self._title = content(self._unnamed(snippet.title)) - self._subject
        self._polarities = {denied for _, denied in clauses} or {self._denies}
        # A body such as "No, it does not." leans on its title.
        if not self._body & self._title and english.asks_yes_or_no(snippet.title) and (self._lead or not self._body):
            self._verdicts |= {(word, self._denies) for word in self._title}
            self._polarities.add(self._denies)

    def _unnamed(self, text: str) -> str:
        """The name's own "not" or digits claim nothing."""
        return re.sub(rf"(?<!\w){re.escape(self._name)}(?!\w)", "it", text, flags=re.IGNORECASE) if self._name else text

    def _essential(self, sentence: str) -> set[str]:
        """Its conditions, its names, and what was asked about."""
        clauses = [content(clause) for clause, _ in english.clauses(sentence)]
        limiting = {*clause for clause in clauses if clause & english.LIMITS}
        names = content(" ".join(re.findall(r"(?<=[\w,] )[A-Z]\w+", sentence)))
        wanted = content(sentence) & (english.CONDITIONS | self._asked - english.CHATTER)
        return (limiting | names | wanted) - self._subject

    def fault(self, answer: str) -> str | None:
        """Why the answer, its opening Yes or No aside, is unsafe; None if it is safe."""
        text = self._unnamed(split_lead(answer)[1])
        said = content(text) - self._subject
        clauses = [*english.clauses(each) for each in sentences(text)]
        if not re.search(r"[.!][\"')]?$", answer) or "?" in text or "\ufffd" in answer or len(words(text)) < 2:
            return "unfinished"
        if _repeats(words(split_lead(answer)[1]), words(self.snippet.body)):
            return "repeats"
        if said - {word for word, _ in self._verdicts}:
            return "unsupported word"
        if (
            "any" in words(text)
            and not english.is_negated(text)
            and words(text).count("any") > words(self.snippet.body).count("any")
        ):
            return "unsupported word"
        if self._clips_name(text):
            return "name"
        for clause, denied in clauses:
            claimed = content(clause) - self._subject
            if any((word, denied) not in self._verdicts for word in claimed):
                return "polarity"
        if not {denied for clause, denied in clauses if len(words(clause)) > 2} <= self._polarities:
            return "polarity"
        omission = self._omission(said, english.quantities(text), any(denied for _, denied in clauses))
        return omission or ("misplaces" if any(map(self._misplaces, sentences(text))) else None)

    def _misplaces(self, sentence: str) -> bool:
        """Does it take a word from a sentence that it does not tell, or move one from one value to another?"""
        said = content(sentence) - self._subject
        told = [each for each in self._sentences if len(each.content & said) >= MIN_KEPT * len(each.content)]
        foreign = said & self._body - {*each.content for each in told}
        stretches = english.stretches(sentence)
        return bool(foreign) or any(
            len(stretches) == len(each.stretches) > 2
            and any(ours & each.content - theirs for ours, theirs in zip(stretches, each.stretches, strict=True))
            for each in told
        )

    def _clips_name(self, text: str) -> bool:
        """A name may lose its end, but without its first word it is another place's."""
        opening = next((word for word in words(self._name) if word not in english.FUNCTION_WORDS), None)
        own = set(words(self._name)) - set(words(self._unnamed(self.snippet.body))) - english.FUNCTION_WORDS
        return opening not in words(text) and not own.isdisjoint(words(" ".join(re.findall(r"(?<= )[A-Z]\S+", text))))

    def _omission(self, said: set[str], quantities: list[str], denies: bool) -> str | None:
        """A sentence is told with its numbers in order and with its conditions, or not at all."""
        told = [
            each
            for each in self._sentences
            if len(each.content & said) >= MIN_KEPT * len(each.content) and each.essential <= said
        ]
        if self._sentences and (not told or said & self._body - {*each.content for each in told}):
            return "omits"
        if self._polarities == {True} and not denies:
            return "polarity"
        if quantities != [*each.quantities for each in told]:
            return "numbers"
        # Half of a list of prices or hours would pass for the whole.
        asked = self._asked - self._subject
        untold = [each for each in self._sentences if each not in told]
        if untold and untold[0] is self._sentences[0] and asked & said <= untold[0].content:
            return "omits"  # a later sentence stands alone only if it is nearer to the question than the first
        if any(each.qualifies or (each.quantities and quantities) or each.content & asked - said for each in untold):
            return "omits"
        return None

    def fitted(self, answer: str) -> str | None:
        """The answer, without an opening Yes or No that it may not give. None if the rest makes no sense alone."""
        if self.allows_lead(answer):
            return answer
        rest = split_lead(answer)[1]
        return rest if content(rest) and not _LEANS_ON_LEAD.match(rest) else None

    def own_words(self) -> str:
        """The snippet as the answer. Its Yes or No answers its title, which may not be what was asked."""
        title, body = self.snippet.title.strip(), self.snippet.body
        if words(title) == words(self.question):
            return body
        return self.fitted(body) or (f'On "{title}": {body}' if title else body)

    def allows_lead(self, answer: str) -> bool:
        """An opening Yes or No is a claim about the question, which the snippet must settle the same way."""
        lead, text = split_lead(answer)
        if lead is None:
            return True
        question = sentences(self._unnamed(self.question))[-1:]
        if not question or not english.asks_yes_or_no(question[0]) or english.is_negated(question[0]):
            return False
        asked, known = content(question[0]) - self._subject - english.CHATTER, self._body | self._title
        particulars = content(" ".join(re.findall(r"(?<=\w )[A-Z]\w+|\d+", question[0]))) - self._subject
        if particulars - self._body:
            return False
        if asked & _COST and "fre" in self._body and not self._body & _COST:
            return lead == "no" and not self._denies and bool(asked & self._body)  # "Is there a fee?" "No, it is free."
        if ("fre" in asked and "fre" not in self._body and not self._denies) or (asked & _NEED and not known & _NEED):
            return False
        if (lead == "no") != english.clauses(self._unnamed(text))[0][1] or (lead == "no") != self._denies:
            return False
        if lead == "yes" and any((word, True) in self._verdicts for word in asked):
            return False
        if asked <= self._body and not _HIDDEN_DENIAL.search(text):
            return True
        if lead == "no":
            return english.asks_yes_or_no(self.snippet.title) or bool(asked & self._body)
        # A Yes to other words than the snippet's is safe only if the snippet adds no detail that they might be about.
        plain = asked <= known or len(self._body - self._title - asked) < 2
        hidden = _HIDDEN_DENIAL.search(text) and not _HIDDEN_DENIAL.search(question[0])
        return (
            english.asks_yes_or_no(self.snippet.title)
            and plain
            and not hidden
            and bool(known & _COST or not asked & _COST)
        )


def _repeats(answer: list[str], body: list[str]) -> bool:
    said, allowed = Counter(pairwise(answer)), Counter(pairwise(body))
    stutters = any(first == second and not allowed[first, second] for first, second in said)
    return stutters or any(count > max(allowed[pair], 1) for pair, count in said.items())
