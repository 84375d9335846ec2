"""The folder in which a model is made. It takes the output's place only when the model is complete."""

import json
import shutil
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from track1.errors import Track1Error
from track1.formats.files import check_writable, read_json, write_json
from track1.models import RECORD_FILE

PLAN_FILE = "plan.json"


class Workshop:
    def __init__(self, output: Path, overwrite: bool) -> None:
        self.output = output.resolve()
        self.folder = self.output.with_name(f"{self.output.name}.partial")
        self._replaced = self.output.with_name(f".{self.output.name}.replaced")
        self._lock = FileLock(self.folder / "lock", timeout=0)
        check_writable(self.folder / PLAN_FILE)
        if self.output.exists() and not (self.output.is_dir() and not any(self.output.iterdir())):
            if not (self.output / RECORD_FILE).is_file():
                raise Track1Error(f"{output}: exists and is not a model folder; choose another --output")
            if not overwrite:
                raise Track1Error(f"{output}: holds a finished model; choose another --output, or pass --overwrite")

    def open(self, plan: dict[str, Any]) -> None:
        """Go on from an interrupted run, if it had the same plan."""
        path = self.folder / PLAN_FILE
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout as error:
            raise Track1Error(f"{self.folder}: another training run is writing here") from error
        except OSError as error:
            raise Track1Error(f"{self.folder}: cannot be written: {error.strerror}") from error
        earlier = read_json(path) if path.exists() else {}
        plan = json.loads(json.dumps(plan))
        if changed := [key for key in earlier if earlier[key] != plan.get(key)]:
            raise Track1Error(
                f"{self.folder}: holds an unfinished run with another {changed[0]}; "
                "repeat that command to resume it, or delete the folder"
            )
        write_json(path, plan)

    def deliver(self) -> None:
        """An earlier model steps aside whole, and is deleted only once the new one stands."""
        try:
            if self.output.exists():
                shutil.rmtree(self._replaced, ignore_errors=True)
                self.output.rename(self._replaced)
            self.folder.rename(self.output)
            for pattern in (PLAN_FILE, "lock", "*.checkpoint", "*.progress", ".*.partial"):
                for path in self.output.glob(pattern):
                    path.unlink()
        except OSError as error:
            raise Track1Error(f"{self.output}: cannot be written: {error.strerror}") from error
        shutil.rmtree(self._replaced, ignore_errors=True)
        self._lock.release()
