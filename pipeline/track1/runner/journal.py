"""Running stages over a whole split: in chunks, shared among processes, and resumable after any interruption."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter
from tqdm import tqdm

from track1.errors import Track1Error
from track1.formats.files import read_json, validate, write_text
from track1.formats.labels import Label
from track1.formats.trace import SelectionTrace
from track1.runner.run import Outcome

CHUNK_TURNS = 512


@dataclass(frozen=True, slots=True)
class Prediction:
    """As much of an outcome as the output files need."""

    label: Label
    trace: SelectionTrace | None = None
    fell_back: bool = False

    @classmethod
    def of(cls, outcome: Outcome) -> Prediction:
        selection, response = outcome.selection, outcome.response
        return cls(outcome.label, selection.trace if selection else None, bool(response and response.fell_back))


_PREDICTIONS = TypeAdapter(list[Prediction])


class Journal:
    """Finished chunks, kept beside the output until it is written. `key` names all that they depend on."""

    def __init__(self, folder: Path, key: str, turns: int) -> None:
        self.folder = folder
        self.chunks = [slice(start, min(start + CHUNK_TURNS, turns)) for start in range(0, turns, CHUNK_TURNS)]
        self._key = key

    def _path(self, chunk: slice) -> Path:
        return self.folder / f"{self._key}-{chunk.start}.json"

    def _read(self, chunk: slice) -> list[Prediction]:
        return validate(_PREDICTIONS, read_json(self._path(chunk)), self._path(chunk))

    def _is_done(self, chunk: slice) -> bool:
        try:
            return len(self._read(chunk)) == chunk.stop - chunk.start
        except Track1Error:
            return False

    def work(self, run: Callable[[slice], Sequence[Outcome]], process: int = 0, processes: int = 1) -> None:
        """Chunks are the same however many processes share them, so the output is too."""
        mine = self.chunks[process::processes]
        with tqdm(total=sum(chunk.stop - chunk.start for chunk in mine), unit="turn", disable=process > 0) as bar:
            for chunk in mine:
                if not self._is_done(chunk):
                    write_text(self._path(chunk), _PREDICTIONS.dump_json(list(map(Prediction.of, run(chunk)))).decode())
                bar.update(chunk.stop - chunk.start)

    def predictions(self) -> list[Prediction]:
        return [*self._read(chunk) for chunk in self.chunks]

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
