"""A knowledge base from whichever file a team has, or from a folder of them."""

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
from track1.formats.faq_entry import FAQ, Entry, Record, make_entry
from track1.formats.faq_table import table_records
from track1.formats.files import parse_json, read_json, validate
from track1.formats.knowledge import Entity, KnowledgeBase, Snippet, parse_knowledge
from track1.formats.text import read_text
lazy from track1.formats.faq_exports import joined_by_id, qna_records, rasa_records
lazy from track1.formats.faq_page import html_records, markdown_records
lazy from track1.formats.faq_workbook import workbook_records

DEFAULT_DOMAIN = "general"
NAMELESS_ID = "*"
MAX_FAQ_BYTES = 64 * 2**20
MAX_ENTRIES = 200_000
MAX_FILES = 5_000

_PAGES = (".md", ".markdown", ".mdx", ".html", ".htm", ".xhtml")
_RASA = (".yml", ".yaml")
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_UNREAD = (".xls", ".xlsb", ".numbers", ".pdf", ".doc", ".docx")
_IN_FOLDERS = (*_PAGES, *_RASA, *WORKBOOKS, ".csv", ".tsv", ".jsonl", ".ndjson", ".qna")


def load_knowledge(path: Path) -> KnowledgeBase:
    value = read_json(path) if path.suffix.lower() == ".json" else []
    if not isinstance(value, list):
        return parse_knowledge(value, path)
    return _knowledge_base([make_entry(*record) for record in read_records(path, value)])


def load_entries(path: Path) -> KnowledgeBase:
    """Without the reviews that a knowledge.json may hold."""
    entries = KnowledgeBase(each for each in load_knowledge(path).snippets if each.kind == "faq")
    if not entries.snippets:
        raise Track1Error(f"{path}: holds only reviews, and no entry")
    return entries


def source_files(path: Path) -> list[Path]:
    """The file itself, or those of a folder that are read: not hidden ones, nor an office program's locks."""
    if not path.is_dir():
        return [path]
    found: list[Path] = []
    for folder, inner, names in path.walk(on_error=_refuse_folder):
        inner[:] = [name for name in inner if not name.startswith(".") and not name.endswith("_files")]
        found += [folder / n for n in names if n.lower().endswith(_IN_FOLDERS) and not n.startswith((".", "~$"))]
        if len(found) > MAX_FILES:
            raise Track1Error(f"{path}: holds more than the limit of {MAX_FILES:,} files")
    return sorted(found)


def _refuse_folder(error: OSError) -> None:
    raise Track1Error(f"{error.filename}: cannot be read: {error.strerror}") from error


def read_records(path: Path, parsed: list[Any] | None = None) -> list[Record]:
    records = _folder_records(path) if path.is_dir() else _file_records(path, parsed)
    found = list(islice(records, MAX_ENTRIES + 1))
    if not found:
        raise Track1Error(f"{path}: holds no entry{_HINTS.get(path.suffix.lower(), '')}")
    if len(found) > MAX_ENTRIES:
        raise Track1Error(f"{path}: holds more than the limit of {MAX_ENTRIES:,} entries")
    # A workbook's shared strings let a small file stand for much text.
    if sum(len(text) for values, _ in found for text in values.values() if isinstance(text, str)) > 2 * MAX_FAQ_BYTES:
        raise Track1Error(f"{path}: holds more than the limit of {2 * MAX_FAQ_BYTES:,} characters")
    return found


_HINTS = dict.fromkeys(_PAGES, ": expected questions as headings, each above its answer") | dict.fromkeys(
    _RASA, ": expected Rasa's retrieval intents, such as faq/hours"
)


def _folder_records(folder: Path) -> Iterator[Record]:
    files = source_files(folder)
    if sum(each.stat().st_size for each in files if each.exists()) > MAX_FAQ_BYTES:
        raise Track1Error(f"{folder}: its files are larger than the limit of {MAX_FAQ_BYTES // 2**20} MiB")
    if rasa := [each for each in files if each.suffix.lower() in _RASA]:
        yield from rasa_records(rasa)
    for path in files:
        if path.suffix.lower() in _PAGES and path.stem.lower().lstrip("_") in ("readme", "index", "license"):
            found = list(_file_records(path))  # a cover page, unless it asks
            yield from found if any("?" in values["question"] for values, _ in found) else ()
        elif path not in rasa:
            yield from read_records(path)


def _file_records(path: Path, parsed: list[Any] | None = None) -> Iterable[Record]:
    """The file's ending tells its format."""
    match suffix := path.suffix.lower():
        case ".json":
            items = validate(TypeAdapter(list[Any]), read_json(path), path) if parsed is None else parsed
            return (_object_record(item, f"{path}: at [{position}]") for position, item in enumerate(items))
        case ".jsonl" | ".ndjson":
            return _line_records(read_text(path, MAX_FAQ_BYTES), path)
        case ".qna":
            return qna_records(path)
        case _ if suffix in _PAGES:
            return html_records(path) if "htm" in suffix else markdown_records(path)
        case _ if suffix in _RASA:
            return rasa_records([path])
        case _ if suffix in _UNREAD:
            raise Track1Error(f"{path}: this format cannot be read; save it as .xlsx, .csv, .html or .md")
        case _ if suffix in WORKBOOKS:
            rows = workbook_records(path, MAX_ENTRIES + 1)
        case _:
            rows = list(table_records(read_text(path, MAX_FAQ_BYTES), path, MAX_ENTRIES + 1))
    return joined_by_id(rows) if any("qna_id" in values for values, _ in rows) and len(rows) <= MAX_ENTRIES else rows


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
    columns = FAQ.find(list(value), place) if isinstance(value, dict) else None
    if columns is None:
        raise Track1Error(f"{place}: expected an object with {FAQ.needed}")
    values = list(value.values())
    return {field: values[position] for field, position in columns.items()}, place


def _knowledge_base(entries: list[Entry]) -> KnowledgeBase:
    """A name is spelled as it first was. Ids count from 0."""
    keys = [(folded_name(entry.domain or DEFAULT_DOMAIN), folded_name(entry.entity)) for entry in entries]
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
            aliases.setdefault(key, {}).setdefault(folded_name(alias), alias)
    for key, spellings in aliases.items():
        entities[key] = replace(entities[key], aliases=tuple(spellings.values()))

    snippets = []
    docs: Counter[tuple[str, str]] = Counter()
    for key, entry in zip(keys, entries, strict=True):
        snippets.append(Snippet(entities[key], docs[key], entry.question, entry.answer, entry.phrasings))
        docs[key] += 1
    return KnowledgeBase(snippets)


def folded_name(name: str) -> str:
    """What is left of a name without the differences that come from typing it again on each row."""
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'").rstrip(".") or name
