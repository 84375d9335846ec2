"""Text as comparable words, in any script."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex
from num2words import num2words

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]"
_CODE = r"\b(?=[A-Z]*\d)(?=\d*[A-Z])[A-Z\d]{6,}\b"  # a booking reference stays whole
_WORD = regex.compile(
    rf"[{_UNSPACED}]|{_CODE}|\d+(?i:st|nd|rd|th)\b|\d+|{_LETTER}+(?:['’]{_LETTER}+)*|[&+]", regex.VERSION1
)
_SMALL_NUMBER = regex.compile(r"([0-9]{1,2})(st|nd|rd|th)?")
_ACCENT_OR_APOSTROPHE = regex.compile(r"(?<=\p{Latin})\p{Mn}+|['’]")
_UNSPACED_CHARACTER = regex.compile(rf"[{_UNSPACED}]")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--\p{Latin}]", regex.VERSION1)
_SPELLED = regex.compile(r"(?<!\S)[b-hj-z]\.?(?: [b-hj-z]\b(?!['’-])\.?)+")  # "a" and "i" are words
_LATIN = regex.compile(r"\p{Latin}")


class Word(NamedTuple):
    text: str
    start: int
    end: int


def located_words(text: str) -> list[Word]:
    """Folded words with their places. "&" is "and", and "39" is "thirty", "nine", as a speaker would say them."""
    return [Word(word, *match.span()) for match in _WORD.finditer(text) for word in _folded(match[0])]


def words(text: str) -> list[str]:
    return list(_short_words(text) if len(text) < 400 else _words(text))


def _words(text: str) -> tuple[str, ...]:
    return tuple(word for token in _WORD.findall(text) for word in _folded(token))


_short_words = lru_cache(maxsize=2_000)(_words)  # the guard reads each sentence many times


@lru_cache(maxsize=50_000)
def _folded(token: str) -> tuple[str, ...]:
    if token in "&+":
        return ("and",)
    token = _ACCENT_OR_APOSTROPHE.sub("", unicodedata.normalize("NFKD", token.casefold()))
    if number := _SMALL_NUMBER.fullmatch(token):
        return tuple(num2words(int(number[1]), to="ordinal" if number[2] else "cardinal").split("-"))
    return (token,)


def search_terms(text: str) -> list[str]:
    """Words without a plural ending, and for scripts without spaces pairs of characters too."""
    found = words(text)
    pairs = [a + b for a, b in zip(found, found[1:], strict=False) if _UNSPACED_CHARACTER.fullmatch(a)]  # noqa: RUF007
    return [word.removesuffix("s") for word in found] + pairs


def character_grams(text: str) -> set[str]:
    """Runs of four characters within words, which survive inflection and typos; pairs in scripts without spaces."""
    terms = [f" {term} " for term in search_terms(text) if not _UNSPACED_CHARACTER.fullmatch(term)]
    return {term[start : start + 4] for term in terms for start in range(max(len(term) - 3, 1))}


def is_latin(text: str) -> bool:
    """Can models that know only English make anything of it?"""
    return text.isascii() or 2 * len(_OTHER_SCRIPT.findall(text)) < len(_LATIN.findall(text)) + 1


def with_letters_joined(text: str) -> str:
    """A transcript spells initials out: "b y o b", "p. m."."""
    return _SPELLED.sub(lambda found: regex.sub(r"[. ]", "", found[0]), text)
