"""The server's log of questions and results, as JSON Lines."""

import os
import stat
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pydantic import BaseModel, ValidationError

from track1.errors import Track1Error

MAX_LINE_BYTES = 2**20


class Logged(BaseModel):
    time: str = ""
    question: str  # as it was typed
    resolved: str | None = None  # as it was understood, where that differs
    status: str
    small_talk: bool = False
    confidence: float = 0.0
    nearest: str | None = None  # the first entry's question
    entity: str | None = None


def append(path: Path, entry: Logged | None = None) -> None:
    """Opened for each line, so that the file can be rotated; written at once, so that replicas can share it."""
    try:
        with open(path, "ab", buffering=0, opener=partial(os.open, mode=0o600)) as file:
            mode = os.fstat(file.fileno()).st_mode
            if stat.S_ISREG(mode) and mode & 0o077:
                os.fchmod(file.fileno(), 0o600)
            file.write(f"{entry.model_dump_json(ensure_ascii=True)}\n".encode() if entry else b"")
    except OSError as error:
        raise Track1Error(f"{path}: cannot be written: {error.strerror}") from error


def read_log(path: Path, skip: Callable[[str], None]) -> Iterator[Logged]:
    """A full disk tears a line, so `skip` is told of a broken one. The first must be whole."""
    started = False
    try:
        with path.open("rb") as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE_BYTES), b""), 1):
                if not (line := line.removeprefix(b"\xef\xbb\xbf").strip()):
                    continue
                try:
                    yield Logged.model_validate_json(line)
                except ValidationError as error:
                    problem = f"{path}: line {number}: is not a line of `track1 serve --log`"
                    if not started:
                        raise Track1Error(problem) from error
                    skip(problem)
                started = True
    except OSError as error:
        raise Track1Error(f"{path}: cannot be read: {error.strerror}") from error
