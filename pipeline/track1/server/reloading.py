"""Keeping a pipeline's knowledge in step with its file."""

import logging
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from track1.errors import Track1Error
from track1.formats.faq import source_files
lazy from track1.pipeline import Pipeline

POLL_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Reloader:
    """Made before the first load, so that no edit falls between. It polls, which works on any mount and editor."""

    def __init__(self, path: Path, reviews: Path | None = None) -> None:
        self.path, self.reviews = path, reviews
        self.error: str | None = None  # why the file as it stands is not in use
        self.counts: Counter[str] = Counter(loaded=0, failed=0)
        self._loaded = self._seen = self._state()
        self._stopped = threading.Event()

    def start(self, pipeline: Pipeline) -> None:
        threading.Thread(target=self._watch, args=[pipeline], name="track1-reloader", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _state(self) -> object:
        try:
            found = [(each, each.stat()) for each in (*source_files(self.path), *filter(None, [self.reviews]))]
        except (OSError, Track1Error) as error:
            return str(error)
        # A pipe has been read for good.
        return [
            (path, each.st_ino, each.st_size, each.st_mtime_ns, each.st_ctime_ns)
            for path, each in found
            if not path.is_fifo()
        ]

    def _watch(self, pipeline: Pipeline) -> None:
        while not self._stopped.wait(POLL_SECONDS):
            before, self._seen = self._seen, self._state()
            if before == self._seen != self._loaded:  # while it still changes, it is being written
                self._loaded = self._seen
                self._reload(pipeline)

    def _reload(self, pipeline: Pipeline) -> None:
        started = time.monotonic()
        try:
            with ThreadPoolExecutor(1) as passing:  # a thread that lives on would keep its OpenMP team
                passing.submit(pipeline.replace_knowledge, self.path).result()
        except Exception as error:
            known = isinstance(error, Track1Error)
            self.error = str(error) if known else f"{self.path}: indexing failed; the server's log has the cause"
            self.counts["failed"] += 1
            logger.error("the edit is not in use, and the FAQ answers as before: %r", self.error, exc_info=not known)
        else:
            self.error = None
            self.counts["loaded"] += 1
            logger.info("reloaded %d entries in %.1f s", len(pipeline.knowledge.snippets), time.monotonic() - started)
