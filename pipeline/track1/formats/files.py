"""Reading typed values from files, and writing files whole or not at all."""

import json
import os
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from track1.errors import Track1Error

MAX_FILE_BYTES = 2**30


def read_bytes(path: Path, max_bytes: int | None = None) -> bytes:
    max_bytes = max_bytes or MAX_FILE_BYTES
    try:
        if path.stat().st_size > max_bytes:
            raise Track1Error(f"{path}: larger than the limit of {max_bytes // 2**20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise Track1Error(f"{path}: cannot be read: {error.strerror}") from error


def parse_json(content: str | bytes, source: str | Path) -> Any:
    try:
        return json.loads(content, object_pairs_hook=_without_repeated_keys)
    except json.JSONDecodeError as error:
        raise Track1Error(f"{source}: {_describe_broken(error)}") from error
    except UnicodeDecodeError as error:
        raise Track1Error(f"{source}: byte {error.start}: not UTF-8 text; save the file as UTF-8") from error
    except RecursionError as error:
        raise Track1Error(f"{source}: the JSON is nested too deeply") from error
    except ValueError as error:
        raise Track1Error(f"{source}: {error}") from error


def read_json(path: Path) -> Any:
    return parse_json(read_bytes(path), path)


def validate[T](adapter: TypeAdapter[T], value: Any, source: str | Path) -> T:
    """Give `value` its type, or raise an error that names the first place where it has another."""
    try:
        return adapter.validate_python(value)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(map(_path_step, first["loc"])).lstrip(".")
        cause = first["msg"].removeprefix("Value error, ")
        if first["type"] == "string_unicode":
            cause = "the text holds half of a surrogate pair, as when an emoji is cut in two"
        raise Track1Error(f"{source}: at {place or 'the top level'}: {cause}") from error


def check_writable(path: Path) -> None:
    """Fail now, not after the long work whose result goes to `path`."""
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if path.is_dir():
        raise Track1Error(f"{path}: cannot be written: it is a folder")
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise Track1Error(f"{path}: cannot be written: {folder} is not a writable folder")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path, which takes the place of `path` once the block has written it whole."""
    if path.is_char_device() or path.is_fifo():  # such as /dev/stdout, which must not be replaced
        yield path
        return
    target = path.resolve()
    scratch = target.with_name(f".{target.name}.{uuid.uuid4().hex[:8]}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise Track1Error(f"{path}: cannot be written: {error.strerror}") from error


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8")


def write_json(path: Path, value: Any) -> None:
    # ASCII escapes, because the official scripts open files in the locale's encoding.
    write_text(path, json.dumps(value, indent=2) + "\n")


def _path_step(step: int | str) -> str:
    return f".{step}" if isinstance(step, str) and step.isprintable() else f"[{step!r}]"


def _describe_broken(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "empty, where JSON was expected"
    rest = error.doc[error.pos : error.pos + 20]
    found = f"found {rest!r}" if rest else "the text ends here, so it may have been cut short"
    return f"line {error.lineno}, column {error.colno}: broken JSON: {error.msg.removesuffix(' at')}; {found}"


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise ValueError(f"the key {key!r} appears twice in one object, so one of its values would be lost")
    return mapping
