"""The response from reviews: for each entity, how many reviewers think what. Nothing in it is sampled."""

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
SHORT_QUOTE_WORDS = 10
CLOSING = "Would you like to know more?"
OFFER = "Would you like to make a reservation?"

_CONNECTIVE = re.compile(
    r"\W*(?:(?:and|but|so|yet|plus|also|however|although|though|even though|while|whereas|overall|unfortunately"
    r"|furthermore|additionally|in addition|lastly|finally|on top of that)\b,?\s+)*",
    re.IGNORECASE,
)
_FIRST_PERSON = re.compile(r"\b(?:i|me|my|mine|we|us|our|ours|myself|ourselves)\b", re.IGNORECASE)
_PLAIN = {
    "positive": "spoke well of {}",
    "negative": "complained about {}",
    "mixed": "had mixed feelings",
    "neutral": "mentioned {}",
}
_REFERS_BACK = re.compile(r"(?:it|they|this|that|which)\b", re.IGNORECASE)
_VERB = re.compile(r" (?=(?:is|are) )")
_OPENS_A_STATEMENT = re.compile(r"(?:the|their|they|there|it|its)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Wording:
    """What favourable and unfavourable reviews are said to say."""

    good: str | None = None
    bad: str | None = None
    dish: str | None = None
    subject: str = "it"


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
            if not (found and wording.good):  # else opinions were asked for, and no fact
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
                return Wording(aspect["good"], aspect["bad"], dish, aspect["name"].format(dish or "food"))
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
    who = f"{num2words(len(most))} reviewer{'s' * (len(most) > 1)}"
    who += f" who had the {wording.dish.lower()}" if wording.dish else ""
    first = _stated(most, verdict, wording, not others and not brief, name)
    first = f"{who} {first}" if not name or name in first else f"{who} {'at' if wording.dish else 'of'} {name} {first}"
    rest = " and ".join(f"{num2words(len(some))} {_stated(some, side, wording, False)}" for side, some in others)
    return _sentence(f"{first}, but {rest}" if rest else first)


def _stated(some: Sequence[Opinion], verdict: Verdict, wording: Wording, quotes: bool, name: str | None = None) -> str:
    """Only a single reviewer's words are given as theirs. Several are said to say only what they all do.

    One whose stance may have been misread is always quoted.
    """
    said = {"positive": wording.good, "negative": wording.bad}.get(verdict)
    if len(some) == 1 and (verdict != "mixed" or quotes):
        quote = _quoted(some, verdict)
        words = quote.removeprefix("said ").removeprefix("that ").lstrip('"')
        stands = len(words.split()) <= SHORT_QUOTE_WORDS and not _REFERS_BACK.match(words)
        is_clear = any(each.clear for each in some[0].remarks if each.stance == verdict)
        if not said or not is_clear or (quotes and stands):
            return quote
    if not said:
        plain = _PLAIN[verdict].format(wording.subject)
        return f"{plain} (one of them {_quoted(some, verdict)})" if quotes and verdict != "mixed" else plain
    if name and said.startswith("it "):
        said = name + said.removeprefix("it")
    elif name and said.startswith("the "):
        said = _VERB.sub(lambda _: f" at {name} ", said, count=1)
    return f"said that {said}"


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
