"""Carrying out a command that writes challenge output: its checks, its journal and its files."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout
lazy from accelerate import PartialState

from track1.cli.options import check_destination
from track1.cli.terminal import echo
from track1.errors import Track1Error
from track1.formats.files import read_bytes
from track1.formats.labels import Label, write_labels
from track1.formats.split import Split, require_field
from track1.formats.tasks import Task
from track1.formats.trace import write_traces
from track1.store import LEXICON_FILE, SHIPPED_MODEL
from track1.store.config import read_model_config
from track1.store.settings import Settings
lazy from track1.backbones.device import pick_device
lazy from track1.runner.journal import Journal, Prediction
lazy from track1.runner.loading import Model
lazy from track1.runner.run import Outcome, Stages


@dataclass(frozen=True)
class Request:
    tasks: tuple[Task, ...]
    split: Split
    outfile: Path
    model: Path | None
    config: Path | None
    seed: int
    trace: Path | None = None
    labels_file: Path | None = None

    def carry_out(self) -> None:
        logs, earlier = self.split.logs, self._earlier_labels()
        settings = read_model_config(self.model or SHIPPED_MODEL, self.config).settings
        self._check()
        # Something such as /dev/stdout has no folder to keep chunks in.
        special = self.outfile.exists() and not self.outfile.is_file()
        folder = Path(tempfile.mkdtemp()) if special else self.outfile.with_name(f".{self.outfile.name}.chunks")
        journal, stages = Journal(folder, self._key(), len(logs)), cache(self._stages)
        process, processes = int(os.environ.get("RANK", 0)), int(os.environ.get("WORLD_SIZE", 1))
        with ExitStack() as stack:
            if not special and (processes == 1 or process == 0):
                stack.enter_context(self._claimed())
            self._work(
                journal, lambda chunk: stages().run_in_halves(logs[chunk], earlier[chunk]), settings, process, processes
            )

    @contextmanager
    def _claimed(self) -> Iterator[None]:
        lock = FileLock(self.outfile.with_name(f".{self.outfile.name}.lock"), timeout=0)
        try:
            lock.acquire()
        except Timeout as error:
            raise Track1Error(f"{self.outfile}: another run is writing it; choose another --outfile") from error
        except OSError as error:
            raise Track1Error(f"{self.outfile}: cannot be written: {error.strerror}") from error
        try:
            yield
        finally:
            lock.release()
            with suppress(OSError):
                Path(lock.lock_file).unlink()

    def _work(
        self,
        journal: Journal,
        run: Callable[[slice], Sequence[Outcome]],
        settings: Settings,
        process: int,
        processes: int,
    ) -> None:
        if processes > 1:
            state = PartialState(cpu=pick_device(settings.device).type != "cuda")
        journal.work(run, process if processes > 1 else 0, processes)
        if processes > 1:
            state.wait_for_everyone()
            state.destroy_process_group()
        if processes == 1 or process == 0:
            self._write(journal.predictions())
            journal.discard()

    @property
    def _earlier_path(self) -> Path | None:
        return None if Task.DETECTION in self.tasks else self.labels_file or self.split.labels_path

    def _earlier_labels(self) -> list[Label]:
        if not (path := self._earlier_path):
            return []
        if not self.labels_file and not path.exists():
            raise Track1Error(f"{path}: does not exist, so give the output of the stage before with --labels-file")
        labels = self.split.read_aligned(path)
        if Task.SELECTION not in self.tasks:
            require_field(labels, "knowledge", path)
        return labels

    def _check(self) -> None:
        """Whatever can be refused is refused before any model loads."""
        self.split.knowledge  # noqa: B018 (reading it checks it)
        check_destination(self.outfile, *self.split.paths, self.config)
        if self.trace:
            check_destination(self.trace, *self.split.paths, self.config, self.labels_file)
            if self.trace.resolve() == self.outfile.resolve():
                raise Track1Error(f"{self.trace}: is given both as --outfile and as --trace")

    def _key(self) -> str:
        folder = self.model or SHIPPED_MODEL
        model_files = sorted([*folder.glob("*.safetensors"), folder / "config.json", folder / LEXICON_FILE])
        digest = hashlib.sha256(f"{version('track1')} {self.tasks} {self.seed}".encode())
        for path in (self.split.knowledge_path, self.split.logs_path, self._earlier_path, self.config, *model_files):
            digest.update(hashlib.sha256(read_bytes(path) if path else b"").digest())
        return digest.hexdigest()[:24]

    def _stages(self) -> Stages:
        return Model(self.model, self.config).stages(self.split.knowledge, self.tasks, self.seed)

    def _write(self, predictions: Sequence[Prediction]) -> None:
        write_labels(self.outfile, [each.label for each in predictions])
        if self.trace:
            write_traces(self.trace, [each.trace for each in predictions])
        seeking = sum(each.label.target for each in predictions)
        summary = f"wrote {self.outfile}: {len(predictions)} turns, {seeking} knowledge-seeking"
        if Task.GENERATION in self.tasks and seeking:
            fallbacks = sum(each.fell_back for each in predictions)
            summary += f"; {fallbacks} ({fallbacks / seeking:.1%}) answered with the snippet itself"
        echo(summary, err=True)
