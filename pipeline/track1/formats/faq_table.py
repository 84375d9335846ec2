"""The entries of an FAQ that is a table: CSV, TSV or a workbook's sheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path

from track1.errors import Track1Error
from track1.formats.faq_entry import FAQ, MAX_CELL_CHARS, Header, Record
from track1.formats.knowledge import KnowledgeBase

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
MAX_LINES_ABOVE_HEADER = 50

_FORMULA = r"'*[=+\-@＝＋－＠]"
_GUARDED = re.compile(rf"^'(?={_FORMULA})")


@dataclass(frozen=True)
class _Header:
    kind: Header
    line: int
    separator: str
    names: list[str]
    columns: dict[str, int]
    spaced: bool  # a space after a separator is this file's style

    @cached_property
    def width(self) -> int:
        """The number of columns up to the last that has a name."""
        return max(position for position, name in enumerate(self.names, 1) if name.strip())

    def values(self, cells: list[str]) -> dict[str, str]:
        return _values(self.columns, [_GUARDED.sub("", cell) for cell in cells])


def _values(columns: dict[str, int], cells: list[str]) -> dict[str, str]:
    return {field: cells[position] if position < len(cells) else "" for field, position in columns.items()}


@dataclass(frozen=True, slots=True)
class _Row:
    line: int
    cells: list[str]
    source: str


def table_records(text: str, path: Path, max_rows: int, kind: Header = FAQ) -> Iterator[Record]:
    """Reads no further than `max_rows`."""
    header = _find_header(text, path, kind)
    try:
        rows = list(islice(_rows(text, header, path), max_rows))
    except Track1Error:
        if "qna_id" not in header.columns or header.separator != "\t":
            raise
        rows = list(islice(_rows(text, header, path, quoted=False), max_rows))  # as QnA Maker itself writes
    widths = {len(row.cells) for row in rows}
    narrowest = min(widths, default=0)
    for row in rows:
        if _overflows(row, header, narrowest) or _runs_on(row, header, ragged=len(widths) > 1):
            raise Track1Error(
                f"{path}: line {row.line}: the cells do not fit the header's {header.width} columns; if a "
                f"{SEPARATORS[header.separator]} is part of a text, put that text in double quotes"
            )
        yield header.values(row.cells), f"{path}: line {row.line}"


def sheet_records(rows: Iterable[tuple[int, list[str]]], sheet: str, kind: Header = FAQ) -> Iterator[Record]:
    """None from a sheet of notes, which has no header and asks nothing."""
    columns, above = None, list[tuple[str, list[str]]]()
    for number, cells in rows:
        place = f"{sheet}, row {number}"
        if found := kind.find(cells, place):
            for earlier, title in () if columns else above:
                _check_title(kind, _values(found, title), earlier, f"row {number}")
            columns = found
        elif columns:
            values = _values(columns, cells)
            if any(value.strip() for value in values.values()):
                yield values, place
        elif len(above) == MAX_LINES_ABOVE_HEADER:
            break
        else:
            above.append((place, cells))
    for place, cells in () if columns else above:
        if any(asked.strip().endswith("?") and told.strip() for asked, told in pairwise(cells)):
            raise Track1Error(f"{place}: may be an entry, but has no header with {kind.needed} above it")


def as_csv(knowledge: KnowledgeBase) -> str:
    """A cell that a spreadsheet would run as a formula gets a leading ', which reading takes off again."""
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL)
    writer.writerow(["question", "answer", "phrasings", "domain", "entity", "aliases"])
    for entity, snippets in knowledge.by_entity.items():
        for place, each in enumerate(snippets):
            aliases = "".join(f"{alias}|" for alias in entity.aliases) if place == 0 else ""
            phrasings = "|".join(" ".join(asked.replace("|", " ").split()) for asked in each.phrasings)
            cells = [each.title, each.body, phrasings, entity.domain, entity.name or "", aliases]
            writer.writerow(re.sub(rf"^(?={_FORMULA})", "'", cell.strip()) for cell in cells)
    return f"\ufeff{text.getvalue()}"  # without the mark, Excel takes it for a code page


def _find_header(text: str, path: Path, kind: Header) -> _Header:
    """The separator is the one that splits a line into the columns' names, so none has to be guessed."""
    lines = list(islice(io.StringIO(text), MAX_LINES_ABOVE_HEADER + 1))
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS:
            names = _cells(line, separator)
            if columns := kind.find(names, f"{path}: line {number}"):
                header = _Header(kind, number, separator, names, columns, f"{separator} " in line)
                _check_titles(lines[: number - 1], header, path)
                return header
    number, line = next(((number, line) for number, line in enumerate(lines, 1) if line.strip()), (1, ""))
    cause = f"expected a header with {kind.needed}; found {line.strip()[:60]!r}"
    if len(lines) > MAX_LINES_ABOVE_HEADER:
        cause += f". At most {MAX_LINES_ABOVE_HEADER} lines may stand above the header"
    raise Track1Error(f"{path}: line {number}: {cause}")


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line[:MAX_CELL_CHARS].rstrip("\n")], delimiter=separator, skipinitialspace=True))


def _check_titles(lines: list[str], header: _Header, path: Path) -> None:
    for number, line in enumerate(lines, 1):
        if not line.startswith("#"):
            values = header.values(_cells(line, header.separator))
            _check_title(header.kind, values, f"{path}: line {number}", f"line {header.line}")


def _check_title(kind: Header, values: dict[str, str], place: str, header: str) -> None:
    """Sorting a sheet together with its header puts entries above it, which must not pass for a title."""
    first, second = (values.get(field, "").strip() for field in kind.telling)
    if first and second and not first.endswith(":"):
        raise Track1Error(
            f"{place}: may be an entry, but the header is on {header}; move the line below the header, or remove it"
        )


def _rows(text: str, header: _Header, path: Path, quoted: bool = True) -> Iterator[_Row]:
    lines = io.StringIO(text).readlines()[header.line :]
    quote = '"' if quoted else None
    reader = csv.reader(lines, delimiter=header.separator, quotechar=quote, skipinitialspace=True, strict=True)
    start = 0
    try:
        for cells in reader:
            line = header.line + start + 1
            if any(cell.strip() for cell in cells):
                columns = header.kind.find(cells, f"{path}: line {line}")
                if columns is None:
                    yield _Row(line, cells, "".join(lines[start : reader.line_num]))
                elif columns != header.columns:  # the same header again only shows that two files were joined
                    raise Track1Error(f"{path}: line {line}: a second header, whose columns differ from the first's")
            start = reader.line_num
    except csv.Error as error:
        cause = (
            f"a cell is longer than the limit of {MAX_CELL_CHARS:,} characters, or its closing quote is missing"
            if "limit" in str(error)
            else 'a cell opens with a quote but does not end with one; inside quotes, write " as ""'
        )
        raise Track1Error(f"{path}: line {header.line + start + 1}: {cause}") from error


def _overflows(row: _Row, header: _Header, narrowest: int) -> bool:
    if any(cell.strip() for cell in row.cells[header.width :]):
        return True
    # An empty cell too many is a stray separator, or else the last cell, pushed out by a split before it.
    return header.width > 2 and len(row.cells) > max(len(header.names), narrowest)


def _runs_on(row: _Row, header: _Header, ragged: bool) -> bool:
    """Whether the next cell reads as the rest of the question or answer, as in "Yes, we do" and "2,500".

    A row that leaves out its last cell has room for such a split, and still has the header's width.
    """
    if header.width == 2 or header.separator not in ",;":
        return False
    for position in map(header.columns.__getitem__, header.kind.texts):
        cell, after = [*row.cells[position : position + 2], "", ""][:2]
        if not cell or not after.strip() or cell[-1] in ".?!。？！ ":
            continue
        if not header.spaced and f"{cell}{header.separator} {after}" in row.source:
            return True
        in_number = cell[-1].isdigit() and re.match(r"\d{3}\b", after) and f"{cell},{after}" in row.source
        if in_number and (ragged or not re.fullmatch(r"[\d\s.-]*\d", after)):  # digits alone may be an id
            return True
    return False
