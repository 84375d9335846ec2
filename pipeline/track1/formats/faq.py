"""A knowledge base from whichever file a team has: knowledge.json, CSV, TSV or JSON Lines."""

import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from track1.errors import Track1Error
from track1.formats.faq_entry import NEEDED_COLUMNS, Entry, Record, find_columns, make_entry
from track1.formats.faq_table import table_records
from track1.formats.files import parse_json, read_json, validate
from track1.formats.knowledge import Entity, KnowledgeBase, Snippet, parse_knowledge
from track1.formats.text import read_text

DEFAULT_DOMAIN = "general"
NAMELESS_ID = "*"
MAX_FAQ_BYTES = 64 * 2**20
MAX_ENTRIES = 200_000

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def load_knowledge(path: Path) -> KnowledgeBase:
    value = read_json(path) if path.suffix.lower() == ".json" else []
    if not isinstance(value, list):
        return parse_knowledge(value, path)
    return _knowledge_base([make_entry(*record) for record in read_records(path, value)])


def read_records(path: Path, parsed: list[Any] | None = None) -> list[Record]:
    """The file's ending tells its format; anything but JSON and JSON Lines is read as a table."""
    suffix = path.suffix.lower()
    if suffix in _WORKBOOKS:
        raise Track1Error(f'{path}: a workbook cannot be read; save the sheet as "CSV UTF-8"')
    records: Iterable[Record]
    if suffix == ".json":
        items = validate(TypeAdapter(list[Any]), read_json(path), path) if parsed is None else parsed
        records = (_object_record(item, f"{path}: at [{position}]") for position, item in enumerate(items))
    elif suffix in (".jsonl", ".ndjson"):
        records = _line_records(read_text(path, MAX_FAQ_BYTES), path)
    else:
        records = table_records(read_text(path, MAX_FAQ_BYTES), path, MAX_ENTRIES + 1)
    found = list(islice(records, MAX_ENTRIES + 1))
    if not found:
        raise Track1Error(f"{path}: holds no entry")
    if len(found) > MAX_ENTRIES:
        raise Track1Error(f"{path}: holds more than the limit of {MAX_ENTRIES:,} entries")
    return found


def _line_records(text: str, path: Path) -> Iterator[Record]:
    for number, line in enumerate(io.StringIO(text), 1):  # not splitlines, which also splits at U+2028 in a string
        if not line.strip():
            continue
        place = f"{path}: line {number}"
        try:
            value = parse_json(line.rstrip(), place)
        except Track1Error as error:  # the parser saw this line alone, so it calls it line 1
            raise Track1Error(re.sub(r": line 1(?=, column)", "", str(error), count=1)) from error
        yield _object_record(value, place)


def _object_record(value: Any, place: str) -> Record:
    columns = find_columns(list(value), place) if isinstance(value, dict) else None
    if columns is None:
        raise Track1Error(f"{place}: expected an object with {NEEDED_COLUMNS}")
    values = list(value.values())
    return {field: values[position] for field, position in columns.items()}, place


def _knowledge_base(entries: list[Entry]) -> KnowledgeBase:
    """A name is spelled as it first was. Ids count from 0."""
    keys = [(_fold(entry.domain or DEFAULT_DOMAIN), _fold(entry.entity)) for entry in entries]
    domains: dict[str, str] = {}
    entities: dict[tuple[str, str], Entity] = {}
    aliases: dict[tuple[str, str], dict[str, str]] = {}
    named: Counter[str] = Counter()
    for key, entry in zip(keys, entries, strict=True):
        domain = domains.setdefault(key[0], entry.domain or DEFAULT_DOMAIN)
        if key not in entities:
            entities[key] = Entity(domain, named[domain] if entry.entity else NAMELESS_ID, entry.entity or None)
            named[domain] += bool(entry.entity)
        for alias in entry.aliases:
            aliases.setdefault(key, {}).setdefault(_fold(alias), alias)
    for key, spellings in aliases.items():
        entities[key] = replace(entities[key], aliases=tuple(spellings.values()))

    snippets = []
    docs: Counter[tuple[str, str]] = Counter()
    for key, entry in zip(keys, entries, strict=True):
        snippets.append(Snippet(entities[key], docs[key], entry.question, entry.answer, entry.phrasings))
        docs[key] += 1
    return KnowledgeBase(snippets)


def _fold(name: str) -> str:
    """What is left of a name without the differences that come from typing it again on each row."""
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'").rstrip(".") or name
