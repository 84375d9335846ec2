"""Questions and their answers, made from a base's own reviews by the patterns of aspects.yaml."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from track1.formats.config import read_yaml
from track1.formats.files import validate
from track1.formats.knowledge import Snippet
from track1.text.english import FUNCTION_WORDS

ASPECTS = Path(__file__).parent / "aspects.yaml"
NEVER = "(?!)"

_SUBJECT = re.compile(r"\bthe ([a-z]{3,}) (?:was|were|is|are)\b")
_GOES_ON = re.compile(
    r"(?:(?:and|but|so|i wish(?:ed)?) )?(?:it|they|this|that)\b(?! place| hotel| rest)", re.IGNORECASE
)
_GENERAL = {
    "place",
    "restaurant",
    "hotel",
    "room",
    "rooms",
    "experience",
    "quality",
    "rest",
    "thing",
    "problem",
    "food",
}
_ABOUT_A_SUBJECT = ("(How is|What about|What do people say about|Did people like) the {}?", "(Is|Are) the {} any good?")
_OPENINGS = (*[""] * 6, "Maybe. ", "Before I book, one question. ", "That sounds fine. ", "Not yet. ", "Thanks. ")

type Clauses = Mapping[Snippet, Sequence[str]]


@dataclass(frozen=True)
class Aspect:
    name: str
    says: str
    asks: tuple[str, ...]
    good: str = ""
    bad: str = ""
    unless: str = NEVER
    faq: str = NEVER
    domain: str | None = None
    dish: bool = False
    by_name: bool = False

    def question(self, random: Random, dish: str = "") -> str:
        drawn = re.sub(r"\((.*?)\)", lambda parts: random.choice(parts[1].split("|")), random.choice(self.asks))
        return random.choice(_OPENINGS) + drawn.replace("{}", random.choice([dish, dish.lower()]))

    def answers(self, clauses: Clauses, vague: Container[Snippet] = (), dish: str = "") -> frozenset[Snippet]:
        """Among one entity's snippets. Those that are `vague` match no aspect by themselves."""
        own = {each for each in clauses if self._matches(each, clauses[each])}
        if dish and self.by_name:
            own |= {
                each for each in clauses if re.search(rf"{re.escape(dish)}s? (?:was|were|is|are) ", each.body, re.I)
            }
        for before, each in pairwise(clauses):  # "The shower was weak. It hardly trickled."
            goes_on = before in own and before.doc_id == each.doc_id and each.kind == "review"
            if goes_on and _GOES_ON.match(each.body) and each in vague and self._matches(before, clauses[before][-1:]):
                own.add(each)
        return frozenset(each for each in own if not dish or dish in each.dishes)

    def _matches(self, snippet: Snippet, clauses: Sequence[str]) -> bool:
        if snippet.kind == "faq":
            return bool(re.search(self.faq, clauses[0].partition("?")[0], re.I))
        return any(re.search(self.says, each, re.I) and not re.search(self.unless, each, re.I) for each in clauses)


def read_aspects() -> list[Aspect]:
    return validate(TypeAdapter(list[Aspect]), read_yaml(ASPECTS), ASPECTS)


def other_subjects(clauses: Clauses, known: Sequence[Aspect]) -> Iterator[Aspect]:
    """Whatever else a review says "the ... was" of, so that the model learns to follow a word that it has not met."""
    dishes = " ".join({*each.dishes for each in clauses}).lower()
    for word in sorted({*_SUBJECT.findall(each.body.lower()) for each in clauses if each.kind == "review"}):
        taken = word in _GENERAL or word in FUNCTION_WORDS or word.removesuffix("s") in dishes
        if not taken and not any(re.search(each.says, f"the {word} was good", re.I) for each in known):
            says = rf"\b{word.removesuffix('s')}s?\b"
            yield Aspect(f"the {word}", says, tuple(each.format(word) for each in _ABOUT_A_SUBJECT), faq=says)
