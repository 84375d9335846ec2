"""Reading the text of a file that a person typed or a spreadsheet saved."""

import json
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from track1.errors import Track1Error

MAX_LINES = 2_000_000  # a sheet has half as many rows


def read_text(path: Path, max_bytes: int, declared: Callable[[bytes], str | None] = lambda _: None) -> str:
    """The text in NFC, with "\\n" ending its lines. `declared` finds the encoding that a format states itself."""
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)  # not `stat`, which knows nothing of a pipe's size
    except OSError as error:
        raise Track1Error(f"{path}: cannot be read: {error.strerror}") from error
    if len(content) > max_bytes:
        raise Track1Error(f"{path}: larger than the limit of {max_bytes // 2**20} MiB")
    try:
        # UTF-8, -16 or -32. A code page is not guessed: a wrong guess would turn "£8" into "Ł8" in an answer.
        encoding: str = json.detect_encoding(content)
        if encoding == "utf-8" and "\ufffd" in content.decode(errors="replace"):
            encoding = re.sub(r"^(?:iso-?8859-1|latin-?1)$", "cp1252", declared(content) or encoding)  # as browsers do
        text = _with_newlines(content.decode(encoding))
    except LookupError as error:
        raise Track1Error(f"{path}: {error}; save the file as UTF-8") from error
    except UnicodeDecodeError as error:
        line = _with_newlines(error.object[: error.start].decode(error.encoding, "replace")).count("\n") + 1
        raise Track1Error(
            f'{path}: line {line}: not UTF-8 or UTF-16 text; save the file as UTF-8 (in Excel, as "CSV UTF-8")'
        ) from error
    if text.count("\n") > MAX_LINES:
        raise Track1Error(f"{path}: longer than the limit of {MAX_LINES:,} lines")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Track1Error(f"{path}: line {line}: holds a NUL character, so it is not text; save the file as UTF-8")
    # Files that were joined end to end have a byte-order mark at each seam.
    return unicodedata.normalize("NFC", text.replace("\ufeff", ""))


def read_markup(path: Path, max_bytes: int, declared: Callable[[bytes], str | None] = lambda _: None) -> str:
    """With plain spaces: a pasted no-break space after # would hide a heading."""
    return read_text(path, max_bytes, declared).replace("\xa0", " ")


def _with_newlines(text: str) -> str:
    # "\r\r\n" is what Python's csv module writes on Windows into a file opened without newline="".
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
