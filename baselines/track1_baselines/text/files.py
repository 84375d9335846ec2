"""Reading text files, plain or gzipped."""

import gzip
import io
import zlib
from pathlib import Path

from track1.errors import Track1Error
from track1.formats.files import MAX_FILE_BYTES, read_bytes


def read_text(path: Path) -> str:
    content = read_bytes(path)
    try:
        if path.suffix == ".gz":
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise Track1Error(f"{path}: unpacks to more than the limit of {MAX_FILE_BYTES // 2**20} MiB")
        return content.decode("utf-8-sig")
    except (OSError, EOFError, zlib.error) as error:
        raise Track1Error(f"{path}: cannot be unpacked: {error}") from error
    except UnicodeDecodeError as error:
        raise Track1Error(f"{path}: byte {error.start}: not UTF-8 text; save the file as UTF-8") from error
