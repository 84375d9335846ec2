"""Joining concurrent requests into batches for one worker thread."""

import logging
import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress

from track1.errors import Track1Error
from track1.formats.logs import Dialogue
from track1.runner.answer import Answer

STOP_SECONDS = 2

type RespondBatch = Callable[[list[Dialogue]], Sequence[Answer]]
type _Job = tuple[Dialogue, Future[Answer]]

logger = logging.getLogger(__name__)


class Batcher:
    """A batch is whatever arrived while the one before it ran, so a lone request waits for nothing."""

    def __init__(self, respond_batch: RespondBatch, max_batch: int, max_waiting: int) -> None:
        self._respond_batch = respond_batch
        self._max_batch = max_batch
        self._jobs: queue.Queue[_Job | None] = queue.Queue(max_waiting)  # None stops the worker
        self._worker = threading.Thread(target=self._work, name="track1-worker", daemon=True)

    @property
    def waiting(self) -> int:
        return self._jobs.qsize()

    def start(self) -> None:
        self._worker.start()

    def stop(self) -> None:
        """Returns once everything that was submitted is answered, or after `STOP_SECONDS`."""
        with suppress(queue.Full):
            self._jobs.put_nowait(None)
        self._worker.join(STOP_SECONDS)

    def submit(self, dialogue: Dialogue) -> Future[Answer]:
        """Raises `queue.Full` when too many requests wait."""
        future: Future[Answer] = Future()
        self._jobs.put_nowait((dialogue, future))
        return future

    def _work(self) -> None:
        while True:
            taken = [self._jobs.get()]
            while len(taken) < self._max_batch and not self._jobs.empty():
                taken.append(self._jobs.get())
            if batch := [job for job in taken if job and job[1].set_running_or_notify_cancel()]:
                self._answer(batch)
            if None in taken:
                return

    def _answer(self, batch: list[_Job]) -> None:
        try:
            answers = list(zip(batch, self._respond_batch([dialogue for dialogue, _ in batch]), strict=True))
        except Exception as error:
            if len(batch) > 1:  # each again on its own, so that only the one at fault fails
                for job in batch:
                    self._answer([job])
                return
            if not isinstance(error, Track1Error):
                logger.exception("the pipeline failed on a request")
            batch[0][1].set_exception(error)
        else:
            for (_, future), answer in answers:
                future.set_result(answer)
