"""A turn that leans on the question before it, and the whole questions that it may stand for."""

import re
from dataclasses import dataclass
from functools import cached_property

from track1.text.english import CHATTER, FUNCTION_WORDS, content, stem
from track1.text.words import words

MAX_WORDS = 16  # a longer turn says what it is about
MAX_OWN_WORDS = 3  # likewise with more content words, unless it has a pronoun or lacks a verb
MAX_SUBJECTS = 2

# What is asked about a subject, and how an entry that tells it looks.
_ASPECTS = {
    re.compile(asked, re.I): re.compile(told, re.I)
    for asked, told in {
        r"\b(?:how much|costs?|prices?|fees?|charge[ds]?|free|expensive|extra|(?:to|i) pay(?: for\b|\W*$))": (
            r"[$£€¥%]|\b(?:free|fees?|charg\w+|costs?|pric\w+|included|complimentary|dollars?|euros?|pounds?)\b"
        ),
        r"\b(?:when|(?:how|that) (?:long|soon|often|fast|quickly|late|early)|what times?|hours|deadline)\b": (
            r"\b(?:(?:second|minute|hour|\w*day|night|week|weekend|month|year)(?:s|ly)?|daily|noon|midnight"
            r"|immediately|instant\w*|at once|any time)\b|\d ?[ap]\.?m\b|\d:\d\d"
        ),
        r"\b(?:limits?|max|maximum|minimum|cap|how (?:many|big|large))\b": (
            r"\b(?:limit\w*|unlimited|maximum|minimum|up to|at (?:most|least)|(?:more|less|fewer) than)\b"
        ),
        r"\b(?:how old|age)\b": r"\b(?:aged?|older|years old|(?:over|under|be)[ -]\d\d?s?)\b",
    }.items()
}
_ABOUT_ANY = """how much many long soon often fast quickly time hours deadline cost price fee charge free expensive
extra limit max maximum minimum cap need happen mean work last done usually normally exactly roughly really still well
instead again if but hi hello sorry anything something got give put try whats ive id ill up out even"""
_LIGHT = CHATTER | {*map(stem, _ABOUT_ANY.split())}
_OPENERS = re.compile(
    r"(?:\W*\b(?:ok|okay|thanks|thank you|great|good|cool|right|oh|hm+|i see|got it|and|also|but|so|then|sorry|no"
    r"|actually|(?:what|how) about|i meant?|same for)\b)*\W*",
    re.I,
)
_ELLIPTICAL = re.compile(r"\b(?:and|about|meant?|same)\b", re.I)
_CLAUSE = re.compile(r"(?!what if)(?:what|when|where|which|who|why|how|is|are|do|does|can|could|will|would|i)\b", re.I)
_DUMMY_IT = re.compile(r"\bit\b(?: \w+){1,3} (?:to|if|that|for \w+ to) \w+ \w", re.I)
_PRONOUN = re.compile(
    r"\b(?:it|its|them|they|(?:a |an )?(?:new |another )?one(?! \w)"
    r"|(?:that|this|those|these)(?: ones?)?"
    r"(?=\W*$| (?:cost|take|work|be|free|include\w*|apply|affect|mean|\w+ed)\b))\b",
    re.I,
)
_DETERMINER = r"(?:an?|the|my|your|our|any|some)"
_NOUN_PHRASE = re.compile(rf"\b{_DETERMINER} \w", re.I)
_WORD = re.compile(r"\w+(?:[-'’+#]+\w*)*")
_BEFORE_VERB = frozenset({"i", "we", "you", "to", "they", "it"})


def topic_words(text: str) -> set[str]:
    """The stems that say what a question is about, and not what is asked about it."""
    for asked in _ASPECTS:
        text = asked.sub(" ", text)
    return content(text) - _LIGHT


def subjects(question: str) -> list[str]:
    """Its last noun phrases, and then all from its first topic word to its last."""
    found = list(_WORD.finditer(question))
    topical = [place for place, word in enumerate(found) if content(word[0]) - _LIGHT]
    said = [word[0].lower() for word in found]
    phrases: list[list[int]] = []
    for place in topical:
        if phrases and phrases[-1][-1] == place - 1:
            phrases[-1].append(place)
        elif not (place and said[place - 1] in _BEFORE_VERB):
            phrases.append([place])

    def spanned(places: list[int]) -> str:
        first = places[0] - bool(places[0] and re.fullmatch(_DETERMINER, said[places[0] - 1]))
        return question[found[first].start() : found[places[-1]].end()]

    return list(dict.fromkeys(spanned(each) for each in [*phrases[-MAX_SUBJECTS:], topical] if each))


@dataclass(frozen=True)
class Rewrite:
    text: str
    keeps_subject: bool = True  # or else it asks the earlier question about a new one


@dataclass(frozen=True)
class FollowUp:
    said: str

    @cached_property
    def _opening(self) -> str:
        return found[0] if (found := _OPENERS.match(self.said)) else ""

    @cached_property
    def core(self) -> str:
        return self.said[len(self._opening) :].strip(" ?!.")

    @cached_property
    def own_words(self) -> set[str]:
        return topic_words(self.core)

    @cached_property
    def _pronoun(self) -> re.Match[str] | None:
        """One that stands for nothing in the turn itself."""
        found = _PRONOUN.search(self.core)
        if not found or _DUMMY_IT.match(self.core, found.start()):
            return None
        before = self.core[: found.start()]
        return None if _NOUN_PHRASE.search(before) and re.search(r"[,.?!]| (?:and|but|if|when) ", before) else found

    @property
    def is_fragment(self) -> bool:
        """Like "what about abroad?" and "and for children?"."""
        elliptical = _ELLIPTICAL.search(self._opening) or re.match(r"(?:what )?if\b|even\b|for\b", self.core, re.I)
        return bool(self.own_words and elliptical) and not _CLAUSE.match(self.core)

    @property
    def is_bare(self) -> bool:
        """Like "how long does it take?": it asks, and names no subject."""
        return not self.own_words and bool(self._pronoun or any(asked.search(self.core) for asked in _ASPECTS))

    @property
    def leans(self) -> bool:
        return len(self.core.split()) <= MAX_WORDS and (self.is_bare or self.is_fragment or bool(self._pronoun))

    def rewrites(self, earlier: str) -> list[Rewrite]:
        may_lean = 0 < len(self.own_words) <= MAX_OWN_WORDS and len(self.core.split()) <= MAX_WORDS
        if not (self.leans or may_lean):
            return []
        named = subjects(earlier)
        if self.is_fragment and (kind := re.fullmatch(r"(.+) ones?", self.core)):  # "and a larger one?"
            swapped = [(each, f"{kind[1]} {each.split()[-1]}") for each in named[:MAX_SUBJECTS]]
            return [Rewrite(earlier.replace(old, new), False) for old, new in swapped]
        if pronoun := self._pronoun:
            return [Rewrite(f"{self.core[: pronoun.start()]}{each}{self.core[pronoun.end() :]}?") for each in named]
        if not self.is_fragment:
            return [Rewrite(f"{self.core} for {each}?") for each in named]
        added = [Rewrite(f"{each.strip(' ?!.')} {self.core}?") for each in (earlier, *named[-1:])]
        first, *rest = self.core.split()
        phrase = " ".join(rest) if rest and first.lower() in ("for", "with", "in", "on", "to") else self.core
        if words(phrase)[:1] in (["if"], ["what"]) or not {*words(phrase)} - FUNCTION_WORDS:
            return added
        return added + [Rewrite(earlier.replace(each, phrase), False) for each in named[:MAX_SUBJECTS]]

    def is_told_in(self, entry: str) -> bool:
        """Does the entry hold the words that the turn adds, and the kind of fact that it asks for?"""
        aspects = [told for asked, told in _ASPECTS.items() if asked.search(self.core)]
        held = content(entry)
        has_words = all(any(is_akin(word, other) for other in held) for word in self.own_words)
        return bool(aspects or self.own_words) and has_words and all(told.search(entry) for told in aspects)


def is_akin(first: str, second: str) -> bool:
    """As "withdraw" and "withdrawal" are."""
    shorter, longer = sorted((first, second), key=len)
    return longer.startswith(shorter) if len(shorter) > 4 else first == second
