"""Users' own terms, such as `ABS = anti-lock brakes`, and rewriting them to one form."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

import regex

from track1.errors import Track1Error
from track1.formats.text import read_text

MAX_PARAPHRASE_BYTES = 2**20
MAX_TERM_CHARS = 200
MAX_ROUNDS = 8

# In scripts that are written without spaces, a term may start and end at any character.
_LETTER = r"[\w--[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]]"
_TOKEN = regex.compile(rf"(?<=\w)['’](?i:s|t|d|m|re|ve|ll)\b|{_LETTER}+|\S", regex.V1)
_TWO_LETTERS = regex.compile(rf"{_LETTER}{{2}}", regex.V1)

type Key = tuple[str, ...]


class Paraphrases:
    """`pairs` are (term, the form that it is rewritten to), sorted."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        self.pairs = tuple(sorted(set(pairs)))
        # A form stands for itself, or `card = debit card` would make "debit debit card".
        self._forms = {_key(form): form for _, form in self.pairs} | {_key(term): form for term, form in self.pairs}
        self._prefixes = {key[:end] for key in self._forms for end in range(1, len(key) + 1)}

    def rewrite(self, text: str) -> str:
        """Replace whole terms in any letter case, from the left, the longest first. A second call changes nothing."""
        if not self.pairs:
            return text
        current = text
        for _ in range(MAX_ROUNDS):  # a form and the words next to it may make another term
            rewritten = self._rewrite_once(current)
            if rewritten == current:
                return current
            current = rewritten
        return text  # the rules feed each other without end here, so no form is better than the text's own

    def _rewrite_once(self, text: str) -> str:
        tokens = list(_TOKEN.finditer(text))
        words = tuple(_fold(token[0]) for token in tokens)
        pieces = []
        copied = start = 0
        while start < len(tokens):
            end = self._longest_term(words, start)
            if end > start:
                pieces += [text[copied : tokens[start].start()], self._forms[words[start:end]]]
                copied = tokens[end - 1].end()
            start = max(end, start + 1)
        return _join([*pieces, text[copied:]])

    def _longest_term(self, words: Key, start: int) -> int:
        longest = start
        for end in range(start + 1, len(words) + 1):
            if words[start:end] not in self._prefixes:
                break
            if words[start:end] in self._forms:
                longest = end
        return longest


def read_paraphrases(path: Path) -> Paraphrases:
    """Each line is `term = form` or `term = term = form`. One that starts with # is a comment."""
    spellings: dict[Key, str] = {}
    rules: dict[Key, tuple[Key, int]] = {}  # term -> (form, line)
    for number, line in enumerate(read_text(path, MAX_PARAPHRASE_BYTES).split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        terms = _terms(line, f"{path}: line {number}")
        keys = [_key(term) for term in terms]
        for key, term in zip(keys, terms, strict=True):
            spellings.setdefault(key, term)
            if key != keys[-1] and rules.setdefault(key, (keys[-1], number))[0] != keys[-1]:
                form, earlier = rules[key]
                raise Track1Error(
                    f"{path}: line {number}: {term!r} already means {spellings[form]!r} (line {earlier}); "
                    "if all three mean the same, put them on one line"
                )
    forms = _final_forms(rules, path)
    return Paraphrases((spellings[term], spellings[form]) for term, form in forms.items())


def _terms(line: str, place: str) -> list[str]:
    # A spreadsheet puts quotes around a line that holds a comma.
    line = re.sub(r'^"([^"]*)"$', r"\1", line.strip())
    parts = re.split(r"=>|[=＝]", line)
    terms = [" ".join(term.split()) for term in (parts if len(parts) > 1 else re.split(r"\t+", line))]
    if len(terms) < 2 or not all(terms):
        raise Track1Error(f"{place}: expected `term = other words for it`; found {line[:60]!r}")
    if any(len(term) > MAX_TERM_CHARS for term in terms):
        raise Track1Error(f"{place}: a term is longer than the limit of {MAX_TERM_CHARS} characters")
    if any(re.search(r"(?<!\d),|,(?!\d)|[;，；、]|\s#(?!\d)|#[^\W\d]", term) for term in terms):
        raise Track1Error(f"{place}: may be a list or a comment; put = between all terms, and # on a line of its own")
    return terms


def _final_forms(rules: dict[Key, tuple[Key, int]], path: Path) -> dict[Key, Key]:
    """Follow `a = b` and `b = c` to c."""
    forms: dict[Key, Key] = {}
    for term in rules:
        chain: set[Key] = set()
        while term in rules and term not in forms:
            chain.add(term)
            term, line = rules[term]
            if term in chain:
                raise Track1Error(f"{path}: line {line}: rewrites a term back to what it came from; remove the line")
        forms |= dict.fromkeys(chain, forms.get(term, term))
    return forms


def _fold(token: str) -> str:
    return unicodedata.normalize("NFKC", token).casefold().replace("’", "'")


def _key(term: str) -> Key:
    return tuple(map(_fold, _TOKEN.findall(term)))


def _join(pieces: list[str]) -> str:
    """Keeps words apart that a symbol or a Chinese term had stood between."""
    joined: list[str] = []
    for piece in filter(None, pieces):
        if joined and _TWO_LETTERS.match(joined[-1][-1] + piece[0]):
            joined.append(" ")
        joined.append(piece)
    return "".join(joined)
