"""Finding entities' names in text: whole, shortened, misspelt, or split and joined as a recogniser hears them."""

import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from track1.formats.knowledge import Entity
from track1.store.settings import MentionSettings
from track1.text.lexicon import MAX_INFORMATION, Lexicon
from track1.text.words import Word, located_words

MAX_CHARS = 2_000  # of a turn, from its end
MAX_TURNS = 60  # of a dialogue, from its end
MIN_CONFIDENCE = 0.05
CONFIDENT = 0.5
SURE = 0.8
MIN_SIMILARITY = 80
COMMON = 4.0  # a word that is less informative says nothing of a name by itself
UNCOMMON = 8.0  # only words this informative may be misspellings
MAX_FAN_OUT = 200  # mentions of one spelling in a text, over all the entities that share it
MAX_OWN_NAMES = 8  # of an entity, that are searched for one by one
WIDESPREAD = 25  # a piece of more names than this starts no search by itself

# A name's tail is a branch or an owner, which speakers leave out.
_TAIL = re.compile(r"\s[-–—|]\s|[,(:]|\s(?:by|at)\s", re.IGNORECASE)
# A name that says where something is, such as a square or a district, is not what the talk is about.
_BEFORE_PLACE = re.compile(r"\b(?:in|near|around|close to|next to|road|street)\s+(?:the\s+)?$", re.IGNORECASE)
_AFTER_PLACE = re.compile(r"\s+(?:area|neighbou?rhood|district|street|st|avenue|ave|road|blvd|boulevard)\b", re.I)
# A part of a name that follows another capitalised word belongs to some other name, as "Express" does to a card's.
_CAPITALISED_BEFORE = re.compile(r"[a-z,] (?!The )[A-Z][a-z]+ $")


@dataclass(frozen=True, slots=True)
class Mention:
    entity: Entity
    start: int
    end: int
    logit: float

    @property
    def confidence(self) -> float:
        return 1 / (1 + math.exp(-self.logit))


@dataclass(frozen=True, slots=True)
class _Name:
    entity: Entity
    words: tuple[str, ...]
    information: tuple[float, ...]
    head: int  # how many words come before the tail
    shares: tuple[float, ...]  # each word's part in the head; they sum to one
    pieces: dict[str, list[tuple[int, int]]]  # a word, or adjacent ones joined -> the spans of words that spell it


class _Heard(NamedTuple):
    """Words of the text that spell a piece of some name."""

    start: int
    end: int
    piece: str
    similarity: float


class _Link(NamedTuple):
    heard: _Heard
    first: int
    last: int


class MentionFinder:
    def __init__(self, entities: Iterable[Entity], lexicon: Lexicon, settings: MentionSettings | None = None) -> None:
        self.lexicon = lexicon
        self.settings = settings or MentionSettings()
        spelled = [
            (e, name, found)
            for e in entities
            for name in (e.name, *e.aliases)
            if name and (found := located_words(name))
        ]
        sharing = Counter(word for _, _, found in spelled for word in {word.text for word in found})
        self._names = [self._name(*each, sharing) for each in spelled]
        self._names_of: dict[Entity, list[_Name]] = defaultdict(list)
        self._holders: dict[str, list[_Name]] = defaultdict(list)
        self._whole: dict[str, list[_Name]] = defaultdict(list)
        for name in self._names:
            self._names_of[name.entity].append(name)
            self._whole["".join(name.words)].append(name)
            for piece in name.pieces:
                self._holders[piece].append(name)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for piece in self._holders:
            self._by_initial[piece[0]].append(piece)
        self._similar = lru_cache(maxsize=50_000)(self._similar_pieces)
        self.find: Callable[[str], tuple[Mention, ...]] = lru_cache(maxsize=5_000)(self._find)

    def _name(self, entity: Entity, text: str, found: list[Word], sharing: Counter[str]) -> _Name:
        spelling = tuple(word.text for word in found)
        information = [max(min(self.lexicon[w], MAX_INFORMATION - 2 * math.log(sharing[w])), 0.5) for w in spelling]
        tail = _TAIL.search(text, found[0].end)
        head = sum(word.start < tail.start() for word in found) if tail else len(found)
        weights = [nats**2 * self.settings.word_decay**place * (place < head) for place, nats in enumerate(information)]
        pieces = defaultdict(list)
        spans = {(first, min(first + size, len(found))) for first in range(len(found)) for size in (1, 2, 3)}
        for first, last in sorted(spans):
            pieces["".join(spelling[first:last])].append((first, last))
        return _Name(entity, spelling, tuple(information), head, tuple(w / sum(weights) for w in weights), dict(pieces))

    def _find(self, text: str) -> tuple[Mention, ...]:
        """Every plausible mention, in the text's order. Names that fit the same words equally all appear."""
        offset = max(len(text) - MAX_CHARS, 0)
        text = text[offset:]
        found = located_words(text)
        heard = self._hear(found, self._holders.__contains__, self._similar)
        names = {}
        for piece, is_short in dict.fromkeys((each.piece, each.end - each.start == 1) for each in heard):
            holders = self._holders[piece]
            if len(holders) > WIDESPREAD or (is_short and self.lexicon[piece] < COMMON):
                holders = self._whole.get(piece, [])
            names.update({id(name): name for name in holders})
        # Branches that share a name are matched once.
        spellings: dict[object, list[_Name]] = defaultdict(list)
        for name in names.values():
            spellings[name.words, name.head].append(name)
        matched = {key: list(self._mentions(same[0], heard, found, text)) for key, same in spellings.items()}
        kept = _not_outdone([*each for each in matched.values()])
        matched = {key: [each for each in own if each in kept] for key, own in matched.items()}
        mentions = []
        for name in names.values():
            own, same = matched[name.words, name.head], spellings[name.words, name.head]
            if name is not same[0] and len(own) * len(same) > MAX_FAN_OUT:
                own = [max(own, key=lambda each: each.logit)]
            mentions += [Mention(name.entity, each.start + offset, each.end + offset, each.logit) for each in own]
        return tuple(sorted(mentions, key=lambda mention: (mention.start, -mention.logit)))

    def branch_words(self, entity: Entity) -> set[str]:
        """The words of a name's tail, which tell one branch from another."""
        return {
            word
            for name in self._names_of.get(entity, ())
            for word in name.words[name.head :]
            if self.lexicon[word] > COMMON
        }

    def find_own(self, entity: Entity, text: str) -> list[Mention]:
        """Mentions of one entity in a text that is known to be about it."""
        mentions: list[Mention] = []
        names = self._names_of.get(entity, [])
        found = located_words(text) if names else []
        if len(names) > MAX_OWN_NAMES:
            said = {*(each.piece for each in self._hear(found, self._holders.__contains__, self._similar))}
            holders = [self._whole.get(each, []) + self._holders[each][:WIDESPREAD] for each in sorted(said)]
            names = list({id(name): name for each in holders for name in each if name.entity == entity}.values())
        for name in names:
            heard = self._hear(found, name.pieces.__contains__, lambda word, name=name: _closest(word, name.pieces))  # type: ignore[misc]
            mentions += self._mentions(name, heard, found, text, places=False)
        return sorted(mentions, key=lambda mention: (mention.start, -mention.logit))

    def _hear(
        self, found: list[Word], is_piece: Callable[[str], bool], similar: Callable[[str], Iterable[tuple[str, float]]]
    ) -> list[_Heard]:
        heard = []
        for start in range(len(found)):
            joined, rarest = "", 0.0
            for end, word in enumerate(found[start : start + 3], start + 1):
                joined, rarest = joined + word.text, max(rarest, self.lexicon[word.text])
                if is_piece(joined):
                    heard.append(_Heard(start, end, joined, 1.0))
                if end - start < 3 and rarest >= UNCOMMON and len(joined) > 3 and not joined.isdigit():
                    heard += [_Heard(start, end, *each) for each in similar(joined) if each[0] != joined]
        return heard

    def _similar_pieces(self, word: str) -> list[tuple[str, float]]:
        return _closest(word, self._by_initial.get(word[0], ()))

    def _mentions(
        self, name: _Name, heard: list[_Heard], found: list[Word], text: str, places: bool = True
    ) -> Iterator[Mention]:
        links = [_Link(each, *span) for each in heard for span in name.pieces.get(each.piece, ())]
        taken_to = 0
        for chain in _chains(links, name):
            start, end = found[chain[0].heard.start].start, found[chain[-1].heard.end - 1].end
            if start < taken_to:
                continue
            logit = self._logit(name, chain, found, text)
            if places and (_BEFORE_PLACE.search(text, max(start - 20, 0), start) or _AFTER_PLACE.match(text, end)):
                # A district lends its name to other entities, while a table may be "in" a restaurant.
                shared = len(self._holders[chain[0].heard.piece]) > 1 and chain[0].first == 0
                district = min(logit - self.settings.district_penalty, self.settings.district_ceiling)
                logit = district if shared else logit - self.settings.place_penalty
            mention = Mention(name.entity, start, end, logit)
            if mention.confidence >= MIN_CONFIDENCE:
                taken_to = end
                yield mention

    def _logit(self, name: _Name, chain: list[_Link], found: list[Word], text: str) -> float:
        """A mention is sure when it covers most of the name, with words that would rarely be said otherwise."""
        weights = self.settings
        coverage = information = 0.0
        for heard, first, last in chain:
            trust = 1 - weights.misspelling_weight * (1 - heard.similarity)
            said = sum(self.lexicon[word.text] for word in found[heard.start : heard.end])
            coverage += trust * sum(name.shares[first:last])
            information += trust * min(said, sum(name.information[first:last]))
        matched = [*found[link.heard.start : link.heard.end] for link in chain]
        rarest = max(matched, key=lambda word: self.lexicon[word.text])
        inside_sentence = text[max(rarest.start - 50, 0) : rarest.start].rstrip()[-1:] not in ("", ".", "?", "!")
        capital = inside_sentence and text[rarest.start].isupper()
        exact = sum(link.last - link.first for link in chain if link.heard.similarity == 1)
        whole = (exact >= name.head) + (exact == len(name.words))
        opens = sum(name.shares[: chain[0].first]) < 0.1
        rarity = weights.information_weight * min(information, weights.max_information)
        rarity -= weights.shortfall_weight * max(weights.min_information - information, 0)
        start = matched[0].start
        is_part = not whole or exact == 1 < len(name.words)
        inside_other = capital and is_part and bool(_CAPITALISED_BEFORE.search(text, max(start - 30, 0), start))
        unique = (
            capital and self.lexicon[rarest.text] == MAX_INFORMATION and len(self._holders.get(rarest.text, ())) == 1
        )
        return (
            weights.coverage_weight * coverage
            + rarity
            + weights.capital_bonus * capital
            + weights.unique_bonus * unique
            + weights.whole_bonus * whole
            + weights.opening_bonus * opens
            - weights.other_name_penalty * inside_other
            + weights.bias
        )


def _closest(word: str, pieces: Iterable[str]) -> list[tuple[str, float]]:
    matches = process.extract(
        word,
        list(pieces) if isinstance(pieces, dict) else pieces,
        scorer=fuzz.ratio,
        score_cutoff=MIN_SIMILARITY,
        limit=4,
    )
    return [(piece, score / 100) for piece, score, _ in matches if abs(len(piece) - len(word)) < 3]


def _chains(links: Sequence[_Link], name: _Name) -> Iterator[list[_Link]]:
    """The best run of links in each stretch of text. A run may skip words of the name, but keeps their order."""
    best: list[tuple[float, list[_Link]]] = []
    reach = -1
    for link in links:
        if link.heard.start > reach + 1 and best:
            yield max(best, key=lambda scored: scored[0])[1]
            best = []
        gain = (link.last - link.first + sum(name.information[link.first : link.last])) * link.heard.similarity**4
        before = [(score, chain) for score, chain in best[-30:] if _follows(chain[-1], link, name)]
        score, chain = max(before, key=lambda scored: scored[0], default=(0.0, []))
        best.append((score + gain, [*chain, link]))
        reach = max(reach, link.heard.end)
    if best:
        yield max(best, key=lambda scored: scored[0])[1]


def _follows(before: _Link, link: _Link, name: _Name) -> bool:
    gap = link.heard.start - before.heard.end
    # One stray word is allowed before the tail, such as the "in" between a name and its branch.
    return link.first >= before.last and (gap == 0 or (gap == 1 and link.first >= name.head > before.first))


def _not_outdone(mentions: list[Mention]) -> set[Mention]:
    """Only mentions that overlap are compared, and of those on the same words only the best."""
    best: dict[tuple[int, int], Mention] = {}
    for each in sorted(mentions, key=lambda mention: mention.logit):
        best[each.start, each.end] = each
    spans = sorted(best)
    reach = max((end - start for start, end in spans), default=0)
    return {
        each
        for each in mentions
        if not any(
            _outdoes(best[span], each)
            for span in spans[bisect_left(spans, (each.start - reach,)) : bisect_left(spans, (each.end,))]
        )
    }


def _outdoes(other: Mention, mention: Mention) -> bool:
    """Of two names on the same words, the longer match wins, and then the clearly better one."""
    if other.start >= mention.end or mention.start >= other.end:
        return False
    longer = (other.end - other.start) - (mention.end - mention.start)
    if longer > 4:
        return other.logit > min(mention.logit, 0)
    return longer >= -4 and other.logit > mention.logit + 3


def replace_mentions(text: str, mentions: Iterable[Mention], replacement: Callable[[Mention], str]) -> str:
    """Replace the confident ones, with the article before them. `mentions` are in the text's order."""
    pieces, done = [], 0
    for mention in mentions:
        if mention.confidence >= CONFIDENT and mention.start >= done:
            pieces += [re.sub(r"\b[Tt]he\s+$", "", text[done : mention.start]), replacement(mention)]
            done = mention.end
    return "".join([*pieces, text[done:]])


def without_names(text: str, mentions: Iterable[Mention]) -> str:
    return replace_mentions(text, mentions, lambda _: "it")
