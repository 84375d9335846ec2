"""The folder in which a model is made. It takes the output's place only when the model is complete."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from track1.errors import Track1Error
from track1.formats.files import check_writable, read_json
from track1.store import RECORD_FILE

PLAN_FILE = "plan.json"


class OutputFolder:
    def __init__(self, output: Path, overwrite: bool) -> None:
        self.final = output.resolve()
        self.partial = self.final.with_name(f"{self.final.name}.partial")
        self._replaced = self.final.with_name(f".{self.final.name}.replaced")
        # Beside the folder, which Windows could not rename with a file open inside it.
        self._lock = FileLock(self.final.with_name(f".{self.final.name}.lock"), timeout=0)
        check_writable(self.partial / PLAN_FILE)
        if self.final.exists() and not (self.final.is_dir() and not any(self.final.iterdir())):
            if not (self.final / RECORD_FILE).is_file():
                raise Track1Error(f"{output}: exists and is not a model folder; choose another --output")
            if not overwrite:
                raise Track1Error(f"{output}: holds a finished model; choose another --output, or pass --overwrite")

    def open(self) -> dict[str, Any] | None:
        """The plan of an interrupted run, if there is one."""
        try:
            self.partial.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout as error:
            raise Track1Error(f"{self.partial}: another training run is writing here") from error
        except OSError as error:
            raise Track1Error(f"{self.partial}: cannot be written: {error.strerror}") from error
        path = self.partial / PLAN_FILE
        return read_json(path) if path.exists() else None

    def commit(self) -> None:
        """An earlier model steps aside whole, and is deleted only once the new one stands."""
        try:
            if self.final.exists():
                shutil.rmtree(self._replaced, ignore_errors=True)
                self.final.rename(self._replaced)
            self.partial.rename(self.final)
            for pattern in (PLAN_FILE, "lock", "*.checkpoint", "*.progress", ".*.partial"):
                for path in self.final.glob(pattern):
                    path.unlink()
        except OSError as error:
            raise Track1Error(f"{self.final}: cannot be written: {error.strerror}") from error
        shutil.rmtree(self._replaced, ignore_errors=True)
        self._lock.release()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()
