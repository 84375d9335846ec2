"""The numbered lists that a bot offers: how they are written, read back from the history, and replied to."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property

from num2words import num2words

from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
from track1.text.english import FUNCTION_WORDS
from track1.text.words import search_terms, words

MAX_LABEL_CHARS = 150
MAX_OPTIONS = 10
ORDINAL_LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt")

# Words that a reply may hold beside its choice.
FILLERS = FUNCTION_WORDS | frozenset(
    """yes yeah yep no nope oh ah ok okay um uh hm sorry oops wait actually please thanks thank mean meant said asking
    asked question same instead rather then now well but not stay staying going booked ill id ive were its thats
    option number think guess want wanted named called""".split()  # noqa: SIM905
)
_YES = frozenset("yes yeah yep yup correct right exactly sure ok okay si ja oui sim да 是".split())  # noqa: SIM905
_NO = frozenset("no nope none neither not wrong else nein keine non aucun ninguno ninguna nao нет 不".split())  # noqa: SIM905
_ARTICLES = frozenset({"der", "die", "das", "den", "el", "la", "le", "il", "o", "de", "het"})
_BESIDE_VERDICT = frozenset({"either", "something", "really", "above", "quite", "what", "nothing"})

type Option = Entity | Snippet


def listing(sentence: str, labels: Sequence[str]) -> str:
    return "\n".join([sentence, *(f"{number}. {label}" for number, label in enumerate(labels, 1))])


def _one_line(text: str) -> str:
    return " ".join(text.split())


class Labels:
    """How each entity and entry of a base is named in a list."""

    def __init__(self, knowledge: KnowledgeBase) -> None:
        self._knowledge = knowledge
        self._namesakes = Counter(entity.name for entity in knowledge.entities)
        self._neighbours = Counter((entity.name, entity.city) for entity in knowledge.entities)

    def of(self, option: Option) -> str:
        if isinstance(option, Snippet):
            text = _one_line((option.title.strip() or option.body)[: 2 * MAX_LABEL_CHARS])
            text = text if len(text) <= MAX_LABEL_CHARS else f"{text[:MAX_LABEL_CHARS]}..."
            return f"{text} ({self.of(option.entity)})" if len(self._knowledge.entities) > 1 else text
        if not option.name or self._namesakes[option.name] == 1:
            return _one_line(option.name or option.domain)
        by_city = option.city and self._neighbours[option.name, option.city] == 1
        return _one_line(f"{option.name} ({option.city if by_city else f'{option.domain} {option.entity_id}'})")

    @cached_property
    def _options(self) -> dict[str, Option]:
        every: list[Option] = [*self._knowledge.entities, *self._knowledge.snippets]
        return {self.of(option): option for option in reversed(every)}

    def entry(self, label: str) -> Snippet | None:
        """Whose label, with its entity, this is."""
        found = self._options.get(label) if label.endswith(")") else None
        return found if isinstance(found, Snippet) else None

    def listed(self, message: str, sentence: str) -> list[Option | None] | None:
        """The options after that sentence, if the message holds it. One that the base has lost keeps its number."""
        _, found, rest = _one_line(message).partition(_one_line(sentence))
        if not found or not (rest.startswith(" 1. ") or not rest):
            return None
        options: list[Option | None] = []
        while rest and len(options) < MAX_OPTIONS:
            rest = rest.removeprefix(f" {len(options) + 1}. ")
            # A title may hold the next number too.
            ends = [*(each.start() for each in re.finditer(rf" {len(options) + 2}\. ", rest)), len(rest)][:5]
            end = next((end for end in ends if rest[:end] in self._options), ends[0])
            options.append(self._options.get(rest[:end]))
            rest = rest[end:]
        return options


@cache
def _ordinals() -> dict[str, int]:
    """Without a last vowel too, which marks gender."""
    named = {
        " ".join(words(num2words(place + 1, to=kind, lang=language))): place
        for place in range(MAX_OPTIONS)
        for kind, language in [("cardinal", "en"), *(("ordinal", each) for each in ORDINAL_LANGUAGES)]
    }
    feminine = {f"{word[:-1]}a": place for word, place in named.items() if word.endswith("o") and len(word) > 4}
    return named | feminine | {"premiere": 0, "top": 0, "former": 0, "last": -1, "latter": -1, "bottom": -1}


def picked(reply: str, labels: Sequence[str]) -> list[int]:
    """The places of the options that the reply names: by their label, their number, or words of the label."""
    if exact := [place for place, label in enumerate(labels) if words(label) == words(reply)]:
        return exact
    said = [word for word in words(reply) if word not in FILLERS or word == "one"]
    numbers = [word for word in said if word in _ordinals()]
    if numbers and len(said) > 1:  # "the second one"
        numbers = [word for word in numbers if word != "one"]
    others = {*said} - {*numbers, "one"} - _ARTICLES
    is_number = numbers != ["one"] or {*words(reply)} <= {"one", "number", "option", "please", "yes"}  # not "that one"
    if len(numbers) == 1 and is_number and not others:
        return [place % len(labels)] if (place := _ordinals()[numbers[0]]) < len(labels) else []
    terms = {*search_terms(" ".join(word for word in said if word != "one"))}
    return [place for place, label in enumerate(labels) if terms and terms <= {*search_terms(label)}]


def verdict(reply: str) -> bool | None:
    """True for a plain yes, and False for a no or "none of those"."""
    said = {*words(reply)}
    if said - FILLERS - _YES - _NO - _BESIDE_VERDICT:
        return None
    if said & _NO:
        return False
    return True if (said & _YES and said.isdisjoint({"thanks", "thank"})) or said == {"that", "one"} else None
