"""The entries of an FAQ that is a workbook: .xlsx or .ods."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from lxml import etree
from openpyxl.utils.escape import unescape

from track1.errors import Track1Error
from track1.formats.faq_entry import FAQ, MAX_CELL_CHARS, Header, Record
from track1.formats.faq_table import MAX_LINES_ABOVE_HEADER, sheet_records
from track1.formats.files import read_bytes

MAX_UNPACKED_BYTES = 32 * 2**20
MAX_COLUMNS = 100  # later ones are not read
MAX_ROWS = 1_048_576

_TABLE, _TEXT = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text"))

type Rows = Iterable[tuple[int, list[str]]]  # those that are not empty, with their numbers


def workbook_records(path: Path, max_rows: int, kind: Header = FAQ) -> list[Record]:
    """From each visible sheet that has the header."""
    records: list[Record] = []
    try:
        content = io.BytesIO(read_bytes(path, MAX_UNPACKED_BYTES))
        with zipfile.ZipFile(content) as archive, warnings.catch_warnings(action="ignore"):  # about styles
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise Track1Error(f"{path}: unpacks to more than the limit of {MAX_UNPACKED_BYTES // 2**20} MiB")
            for name, rows in _ods(archive) if "content.xml" in archive.namelist() else _xlsx(content):
                cleaned = ((number, [*map(_clean, cells)]) for number, cells in rows)
                records += islice(sheet_records(cleaned, f"{path}: sheet {name!r}", kind), max_rows - len(records))
    except Track1Error:
        raise
    except Exception as error:  # a damaged file gets whatever error it happens to cause in the library
        raise Track1Error(f"{path}: is damaged, locked with a password, or not a workbook: {error!s:.100}") from error
    if not records:
        raise Track1Error(
            f"{path}: no sheet has entries under a header with {kind.needed}, "
            f"below at most {MAX_LINES_ABOVE_HEADER} other rows"
        )
    return records


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text).replace("\ufeff", ""))


def _xlsx(content: io.BytesIO) -> Iterator[tuple[str, Rows]]:
    for sheet in openpyxl.load_workbook(content, read_only=True, data_only=True, keep_links=False).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs write wrong ones
            rows = enumerate(islice(sheet.iter_rows(), MAX_ROWS), 1)
            shown = ((number, [*map(_shown, row[:MAX_COLUMNS])]) for number, row in rows if row)
            yield sheet.title, (each for each in shown if any(each[1]))


def _shown(cell: Any) -> str:
    """A number keeps the sign, the decimals and the leading zeros of its format: "£8.00" is not "8"."""
    match value := cell.value:
        case None:
            return ""
        case str():
            return unescape(value)
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case datetime() | time():
            return str(value).removesuffix(":00")
        case bool() | date():
            return str(value).upper()
        case int() | float():
            layout = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r"\1", cell.number_format.split(";")[0])
            layout = re.sub(r'\[[^\]]*\]|[_*].|["\\]', "", layout)
            if not (found := re.fullmatch(r"(.*?)([#,]*)(0+)(?:\.(0*)#*)?([^0#]*)", layout)):
                return f"{value:.15g}"
            before, grouping, zeros, decimals, after = found.groups("")
            number = f"{value * (100 if '%' in after else 1):{',' if ',' in grouping else ''}.{len(decimals)}f}"
            return f"{before}{number.zfill(len(zeros))}{after}"
    return str(value)


def _ods(archive: zipfile.ZipFile) -> Iterator[tuple[str, Rows]]:
    """Its cells hold their text as it is shown."""
    root = etree.fromstring(archive.read("content.xml"), etree.XMLParser(resolve_entities=False))
    hidden = root.xpath("//*[*[@*[local-name()='display']='false']]/@*[local-name()='name']")
    for sheet in root.iter(f"{_TABLE}table"):
        if sheet.get(f"{_TABLE}style-name") not in hidden:
            yield sheet.get(f"{_TABLE}name"), _ods_rows(sheet)


def _ods_rows(sheet: Any) -> Rows:
    number = 1
    for row in sheet.iter(f"{_TABLE}table-row"):
        cells: list[str] = []
        for cell in row:
            text = "\n".join(map(_ods_text, cell.iterchildren(f"{_TEXT}p")))
            cells += [text] * min(int(cell.get(f"{_TABLE}number-columns-repeated", 1)), MAX_COLUMNS - len(cells))
        if any(cells):
            yield number, cells
        number += int(row.get(f"{_TABLE}number-rows-repeated", 1))


def _ods_text(element: Any) -> str:
    spaces = " " * min(int(element.get(f"{_TEXT}c", 1)), MAX_CELL_CHARS // 1000)
    own = {f"{_TEXT}s": spaces, f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(element.tag, element.text or "")
    return own + "".join(_ods_text(child) + (child.tail or "") for child in element)
