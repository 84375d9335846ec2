"""One entry of an FAQ, and the columns that it is read from, whatever the file's format."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from track1.errors import Track1Error
from track1.formats.logs import MAX_NAME_CHARS
lazy from track1.formats.markup import without_html

type Record = tuple[Mapping[str, Any], str]  # the values of a row or an object, by field, and its place

MAX_CELL_CHARS = 100_000

_SPELLINGS = {
    "questions": "question",
    "answers": "answer",
    "domains": "domain",
    "entities": "entity",
    "alias": "aliases",
    "phrasing": "phrasings",
    "reviews": "review",
    **dict.fromkeys(("qnaid", "qna id", "qna-id"), "qna_id"),
}


@dataclass(frozen=True, slots=True)
class Entry:
    """A field that the file leaves out is empty."""

    question: str
    answer: str
    domain: str
    entity: str
    aliases: tuple[str, ...]
    phrasings: tuple[str, ...]


@dataclass(frozen=True)
class Header:
    """The columns of one kind of table."""

    texts: tuple[str, ...]  # the fields that it must have
    spellings: tuple[tuple[str, ...], ...]  # of those
    optional: tuple[str, ...]
    needed: str  # for messages
    telling: tuple[str, str]  # a row that fills both is no title

    def find(self, names: Sequence[str], place: str) -> dict[str, int] | None:
        """The position of each field among the names. None where they are not such a header."""
        plain = [name.casefold().strip().strip("#*: ") for name in names]
        plain = [_SPELLINGS.get(name, name) for name in plain]
        required = next((each for each in self.spellings if set(each) <= set(plain)), None)
        if required is None:
            return None
        columns = {}
        for field, name in zip((*self.texts, *self.optional), (*required, *self.optional), strict=True):
            if plain.count(name) > 1:
                raise Track1Error(f"{place}: `{name}` appears twice; rename or remove one of them")
            if name in plain:
                columns[field] = plain.index(name)
        return columns


FAQ = Header(
    ("question", "answer"),
    (("question", "answer"), ("title", "body")),
    ("domain", "entity", "aliases", "phrasings", "qna_id"),
    "question and answer (or title and body)",
    ("question", "answer"),
)


def make_entry(values: Mapping[str, Any], place: str) -> Entry:
    """Check the values of one row or object, which are keyed by the fields of `Entry`."""
    question, answer = (cell_text(values.get(field), field, MAX_CELL_CHARS, place) for field in ("question", "answer"))
    if "<" in answer and not values.get("plain"):  # a reader that has made it text says so
        answer = without_html(answer, place)
    if not question:
        raise Track1Error(f"{place}: the question is empty; fill it in, or remove the entry")
    if not answer:
        raise Track1Error(f"{place}: {question[:40]!r} has no answer; fill it in, or remove the entry")
    domain, entity = (cell_name(values.get(field), field, place) for field in ("domain", "entity"))
    entity = "" if entity == "*" else entity  # knowledge.json's word for "the whole domain"
    aliases = tuple(filter(None, (cell_name(alias, "alias", place) for alias in _split(values.get("aliases")))))
    if aliases and not entity:
        raise Track1Error(f"{place}: has aliases but no entity; aliases are other names of the entity")
    return Entry(question, answer, domain, entity, aliases, split_questions(values.get("phrasings"), "phrasing", place))


def split_questions(value: Any, field: str, place: str) -> tuple[str, ...]:
    """An array, or a cell with bars or line breaks between them. Commas and semicolons belong to a question."""
    parts = value if isinstance(value, list) else re.split(r"[|｜\n]", cell_text(value, field, MAX_CELL_CHARS, place))
    return tuple(filter(None, (cell_text(part, field, MAX_CELL_CHARS, place) for part in parts)))


def _split(aliases: Any) -> list[Any]:
    if not isinstance(aliases, str):
        return aliases if isinstance(aliases, list) else [aliases]
    # Commas separate only where nothing else does, so that a name can hold one.
    parts = re.split(r"[|;；\n]", aliases)
    return parts if len(parts) > 1 else re.split(r"[,，、]", aliases)


def cell_name(value: Any, field: str, place: str) -> str:
    return " ".join(cell_text(value, field, MAX_NAME_CHARS, place).split())


def cell_text(value: Any, field: str, max_chars: int, place: str) -> str:
    if value is None or value != value:  # NaN is how pandas leaves a cell empty
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int):  # 1.10 has become 1.1 by now
        raise Track1Error(f"{place}: the {field} must be text in double quotes")
    text = str(value).replace("\xa0", " ").strip()
    if len(text) > max_chars:
        raise Track1Error(f"{place}: the {field} is longer than the limit of {max_chars:,} characters")
    if re.search(r"[\ud800-\udfff]", text):
        raise Track1Error(f"{place}: the {field} holds half of a surrogate pair, as when an emoji is cut in two")
    return text
