"""The response from reviews: for each entity, how many guests think what. Nothing in it is sampled."""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import torch
from num2words import num2words
from torch import Tensor
from torch.nn import functional

from track1.dialogue.query import Query
from track1.dialogue.results import Response
from track1.formats.knowledge import Entity, Snippet
from track1.generation.closing import has_open_offer
from track1.generation.opinions import Opinion, Verdict, opinions
from track1.knowledge.dishes import asked_dishes
from track1.knowledge.review_index import ReviewIndex
from track1.text import english

MIN_LIKENESS = 0.7  # of a question to an aspect's, for the summary to use that aspect's words
MAX_QUOTED_CHARS = 300
MAX_MIXED_SHARE = 0.7  # of the largest side, up to which the reviews are called mixed
CLOSING = "Would you like to know more?"
OFFER = "Would you like to make a reservation?"

_CONNECTIVE = re.compile(
    r"\W*(?:(?:and|but|so|yet|plus|also|however|although|though|even though|while|whereas|overall|unfortunately"
    r"|furthermore|additionally|in addition|lastly|finally|on top of that)\b,?\s+)*",
    re.IGNORECASE,
)
_FIRST_PERSON = re.compile(r"\b(?:i|me|my|mine|we|us|our|ours|myself|ourselves)\b", re.IGNORECASE)
_PLAIN = {
    "positive": "were happy with it",
    "negative": "were not happy with it",
    "mixed": "had mixed feelings",
    "neutral": "mentioned it",
}
_OPENS_A_STATEMENT = re.compile(r"(?:the|their|they|there|it|its)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Wording:
    """What favourable and unfavourable reviews are said to say."""

    good: str | None = None
    bad: str | None = None
    dish: str | None = None


class Summariser:
    """`closing` replaces the question that ends a response."""

    def __init__(self, index: ReviewIndex, closing: str | None = None) -> None:
        self.index, self.closing = index, closing

    def generate(self, queries: Sequence[Query], chosen: Sequence[Sequence[Snippet]]) -> list[Response]:
        vectors = self.index.question_vectors([query.readings for query in queries])
        return [*map(self._response, queries, vectors, chosen, strict=True)]

    def _response(self, query: Query, vector: Tensor, chosen: Sequence[Snippet]) -> Response:
        by_entity: dict[Entity, list[Snippet]] = {}
        for snippet in dict.fromkeys(chosen):
            by_entity.setdefault(snippet.entity, []).append(snippet)
        wording, parts = self._wording(query, vector, chosen), []
        for entity, snippets in by_entity.items():
            found = opinions(self.index, vector, [each for each in snippets if each.kind == "review"])
            parts += [_fact(each, len(by_entity) > 1) for each in snippets if each.kind == "faq"][:1]
            parts += [summary(found, shown_name(entity), wording, brief=len(by_entity) > 1)] if found else []
        group = query.chosen or query.groups.get(chosen[0].entity.domain, ())
        if by_entity.keys() < {*group}:
            others = " or ".join(shown_name(each) or "" for each in group if each not in by_entity)
            parts.append(f"I found no reviews about that for {others}.")
        own_closing = OFFER if has_open_offer(query.dialogue) else CLOSING
        return Response(" ".join([*parts, own_closing if self.closing is None else self.closing]).strip())

    @cached_property
    def _aspect_vectors(self) -> Tensor:
        model = self.index.encoder
        asks = [each["asks"] for each in model.notes["aspects"]]
        vectors = model.encode([*each for each in asks]).split([*map(len, asks)])
        return functional.normalize(torch.stack([each.mean(0) for each in vectors]))

    def _wording(self, query: Query, vector: Tensor, chosen: Sequence[Snippet]) -> Wording:
        """An aspect's own words are used only where both the question and the sentences are about it."""
        sentences = [each for each in chosen if each.kind == "review"]
        dishes = [
            dish for dish in asked_dishes(query.readings[0], sentences) if all(dish in s.dishes for s in sentences)
        ]
        dish, likeness = dishes[0] if dishes else None, self._aspect_vectors @ vector
        for place in likeness.argsort(descending=True)[:2].tolist():
            aspect = self.index.encoder.notes["aspects"][place]
            matching = sum(bool(re.search(aspect["says"], each.body[:1000], re.IGNORECASE)) for each in sentences)
            if likeness[place] >= MIN_LIKENESS and 2 * matching >= len(sentences):
                return Wording(aspect["good"], aspect["bad"], dish)
        return Wording(dish=dish)


def shown_name(entity: Entity) -> str | None:
    """An owner's spelling is kept. A name in capitals, as the challenge's are, is written as in running text."""
    if not entity.name or not entity.name.isupper():
        return entity.name
    name = re.sub(r"\b(?:And|Of|By|The|Du|De)(?= )", lambda word: word[0].lower(), string.capwords(entity.name))
    return name if name.startswith("the ") or "'s" in name else f"the {name}"


def _fact(entry: Snippet, among_several: bool) -> str:
    """Its Yes or No answers the entry's question, which is not the user's."""
    lead, rest = english.split_lead(entry.body.strip())
    name = shown_name(entry.entity)
    stands = not lead or (english.content(rest) and english.is_negated(rest) == (lead == "no"))
    text = english.as_sentence(rest) if stands else f'On "{entry.title.strip()}": {english.as_sentence(entry.body)}'
    is_named = (entry.entity.name or "").lower().removeprefix("the ") in text.lower()
    return f"At {name}: {text}" if among_several and not is_named else text


def summary(found: Sequence[Opinion], name: str | None, wording: Wording, brief: bool) -> str:
    """Every side has its count, the largest first."""
    groups: dict[Verdict, list[Opinion]] = {}
    for opinion in sorted(found, key=lambda each: each.verdict != "positive"):
        groups.setdefault(opinion.verdict, []).append(opinion)
    neutral = groups.pop("neutral", [])
    (verdict, most), *others = sorted(groups.items(), key=lambda side: -len(side[1])) or [("neutral", neutral)]
    who = _counted(most) + (f" who had the {wording.dish.lower()}" if wording.dish else "")
    if not others:
        return _sentence(f"{who}{f' at {name}' if name else ''} {_stated(most, verdict, wording, True)}")
    rest = " and ".join(f"{num2words(len(some))} {_stated(some, side, wording, not brief)}" for side, some in others)
    text = f"{who} {_stated(most, verdict, wording, False)}, but {rest}"
    if len(most) <= MAX_MIXED_SHARE * sum(map(len, groups.values())):
        return f"The reviews are mixed{f' for {name}' if name else ''}. {_sentence(text)}"
    return _sentence(f"at {name}, {text}" if name else text)


def _counted(some: Sequence[Opinion]) -> str:
    return f"{num2words(len(some))} guest{'s' * (len(some) > 1)}"


def _stated(some: Sequence[Opinion], verdict: Verdict, wording: Wording, quotes: bool) -> str:
    """Only a single guest's words are given as theirs. Several are said to say only what they all do."""
    said = {"positive": wording.good, "negative": wording.bad}.get(verdict)
    if len(some) == 1 and (quotes or not said):
        return _quoted(some, verdict)
    if said:
        return f"said that {said}"
    plain = _PLAIN[verdict]
    return f"{plain} (one of them {_quoted(some, verdict)})" if quotes and verdict != "mixed" else plain


def _quoted(some: Sequence[Opinion], verdict: Verdict) -> str:
    remarks = sorted([*each.remarks for each in some], key=lambda remark: -remark.merit)
    stances = ("positive", "negative") if verdict == "mixed" else (verdict,)
    quotes = [_quotation(next(each.text for each in remarks if each.stance == stance)) for stance in stances]
    return f"said {', but also '.join(quotes)}"


def _quotation(clause: str) -> str:
    text = " ".join(_CONNECTIVE.sub("", clause, count=1).split()).rstrip(" ,;:.!-–—") or clause
    text = text if len(text) <= MAX_QUOTED_CHARS else f"{text[:MAX_QUOTED_CHARS].rpartition(' ')[0]}..."
    if _OPENS_A_STATEMENT.match(text) and not _FIRST_PERSON.search(text) and not re.search(r"[.?!]", text):
        return f"that {text[0].lower()}{text[1:]}"
    return f'"{text}"'


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
