"""What a turn does with names: it chooses one, takes one back, or gives one that the base lacks."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

import regex
from rapidfuzz import fuzz

from track1.dialogue.offers import FILLERS
from track1.formats.knowledge import Entity, KnowledgeBase
from track1.knowledge.mentions import CONFIDENT, MIN_SIMILARITY, UNCOMMON, Mention, MentionFinder
from track1.text.lexicon import MAX_INFORMATION
from track1.text.words import search_terms, words

SHORT = 4  # letters of a word in another language, such as "und" or "chez", that is taken for a filler

_DENIAL = re.compile(r"\b(?:not|instead of|rather than|didn['’]?t mean|nicht|pas)\s+(?:(?:at|in|the)\s+)*$", re.I)
_CAPITALISED = regex.compile(r"\p{Lu}[\w'’-]*(?: (?:(?:of|de|la|on|&|the) ){0,2}\p{Lu}[\w'’-]*)*")
_SUBJECT = r"(?:does|meant|staying (?:at|in)|(?:at|about|if|whether|is) the)"
_BEFORE_NAME = re.compile(rf"\b(?:{_SUBJECT}|at|if|whether)(?: the)? $", re.IGNORECASE)
_LOWER_CASE = re.compile(rf"\b{_SUBJECT} (?:the )?([a-z]{{4,}})\b", re.IGNORECASE)
# "a cheap Indian restaurant" is a description, "from King's Cross" a direction, and "with Apple Pay" a means.
_BEFORE_NO_NAME = re.compile(
    r"\b(?:(?:an?|any|some)(?: (?!(?:at|the|in|to|for|of|called)\b)[\w-]+){0,3}"
    r"|(?:from|leaving|out of|near|arriv\w+ at)(?: the)?|with|use|takes?|accepts?|my) $",
    re.IGNORECASE,
)
_CALENDAR = re.compile(r"\w*days?|christmas|easter|thanksgiving|new|years?|eve|noon|midnight")


def _unlike(first: set[str], second: set[str]) -> set[str]:
    """The words of the first that the second lacks, misspelt or joined too."""
    joined, long = " ".join(second), [other for other in second if len(other) > 3]
    spelt = {word for word in first for other in long if other in word or fuzz.ratio(word, other) >= MIN_SIMILARITY}
    return {word for word in first - spelt if word not in joined}


class Names:
    """`is_word` tells a common noun from a name that is typed in lower case."""

    def __init__(
        self, knowledge: KnowledgeBase, finder: MentionFinder, english: bool, is_word: Callable[[str], bool] | None
    ) -> None:
        self._knowledge, self._finder, self._english, self._is_word = knowledge, finder, english, is_word
        self._named = [entity for entity in knowledge.entities if entity.name]
        self._domains = {*search_terms(domain) for domain in knowledge.domains}
        # Such as "hotel", "inn" and "cafe".
        endings = {found[-1] for entity in self._named if len(found := search_terms(entity.name or "")) > 1}
        self._kinds = {*search_terms(entity.domain) for entity in self._named} | {
            word for word in endings if finder.lexicon[word] < MAX_INFORMATION and word not in FILLERS
        }

    @cached_property
    def _vocabulary(self) -> set[str]:
        texts = {text for each in self._knowledge.snippets for text in (each.title, each.body, each.entity.city or "")}
        return {*search_terms(" ".join(texts))}

    def sure(self, text: str) -> list[Mention]:
        return [each for each in self._finder.find(text) if each.confidence >= CONFIDENT]

    def without_denied(self, text: str) -> tuple[str, set[Entity]]:
        """ "Not A, I mean B" -> ("I mean B", {A})"""
        denied = set()
        for mention in reversed(self.sure(text)):
            if found := _DENIAL.search(text, max(mention.start - 30, 0), mention.start):
                denied.add(mention.entity)
                text = text[: found.start()] + " " * (mention.end - found.start()) + text[mention.end :]
        return (" ".join(text.split()).lstrip(",.; ") if denied else text), denied

    def alone(self, text: str) -> list[Entity]:
        """The entities that fit, if the turn holds a name and nothing that could be a question."""
        mentions = sorted(self._finder.find(text), key=lambda each: -each.logit)
        if not mentions:
            said = search_terms(" ".join(word for word in words(text) if word not in FILLERS))
            whole = [each for each in self._knowledge.entities if not each.name] if len(self._domains) > 1 else []
            return [each for each in whole if said and search_terms(each.domain) == said]
        best = mentions[0]
        fitting = [each.entity for each in mentions if each.start == best.start and each.logit > best.logit - 1]
        rest = {*words(f"{text[: best.start]} {text[best.end :]}")} - FILLERS
        rest = {*search_terms(" ".join(rest))} - self._kinds - self._domains
        if not self._english and len(rest) <= 3:
            rest = {word for word in rest if len(word) > SHORT}
        return [each for each in fitting if rest <= self._own_words(each)]

    def _own_words(self, entity: Entity) -> set[str]:
        return {*search_terms(" ".join([entity.name or "", entity.city or "", *entity.aliases]))}

    def has_unknown(self, text: str) -> bool:
        """Does it name a place of the base's kind that the base lacks, and none that it has?"""
        if not (self._named and self._english):
            return False
        mentions, unknown = self.sure(text), False
        for start, end in self._candidates(text):
            said = [word for word in search_terms(text[start:end]) if word not in FILLERS]
            own = {word for word in said if word.isalpha() and not _CALENDAR.fullmatch(word)} - self._domains
            if within := [each for each in mentions if each.start < end and start < each.end]:
                if all(self._is_other(each.entity, own) for each in within):
                    mentions, unknown = [each for each in mentions if each not in within], True
            elif own - self._kinds and not _BEFORE_NO_NAME.search(text, max(start - 50, 0), start):
                unknown = unknown or self._is_place(text, start, end, said)
        return unknown and not mentions

    def _is_other(self, entity: Entity, said: set[str]) -> bool:
        """The Copper Kettle is not the Copper Puffin: each has a word that the other lacks."""
        name = {*search_terms(entity.name or "")} - FILLERS - self._domains
        extra, lacking = _unlike(said, self._own_words(entity)), _unlike(name, said)
        is_unique = any(self._finder.lexicon[word] == MAX_INFORMATION for word in said - extra)
        return bool(lacking and (extra - self._kinds if is_unique else extra))

    def _is_place(self, text: str, start: int, end: int, said: list[str]) -> bool:
        if said[-1] in self._domains & self._kinds:
            return True
        before_kind = {*search_terms(text[end : end + 30])[:1]} & self._domains & self._kinds
        is_subject, is_new = _BEFORE_NAME.search(text, max(start - 20, 0), start), {*said} - self._vocabulary
        return sum(map(bool, [is_subject, is_new, before_kind or said[-1] in self._kinds])) >= 2

    def _candidates(self, text: str) -> Iterator[tuple[int, int]]:
        if not text.isupper() and not text.istitle():
            for found in _CAPITALISED.finditer(text):
                opens = text[: found.start()].rstrip()[-1:] in ("", ".", "?", "!")
                first, _, rest = found[0].partition(" ")
                skips = opens and self._finder.lexicon[first.lower()] < MAX_INFORMATION
                if rest or not opens:
                    yield found.start() + (len(first) + 1) * skips, found.end()
        for word in _LOWER_CASE.finditer(text):
            is_rare = word[1].islower() and self._finder.lexicon[word[1]] >= UNCOMMON
            if is_rare and self._is_word and not self._is_word(word[1]):
                yield word.span(1)
