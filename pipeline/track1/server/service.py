"""The way of one request through the queue, and what is counted and logged of it."""

import asyncio
import logging
import queue
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from fastapi import HTTPException, Request
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily

from track1.errors import Track1Error
from track1.formats.logs import Dialogue
from track1.formats.question_log import Logged, append
from track1.runner.answer import Answer, Status
from track1.server.batcher import Batcher
from track1.server.reloading import Reloader
lazy from track1.pipeline import Pipeline

MAX_WAITING = 256
MAX_BATCH = 32
MAX_LOGGED_CHARS = 2_000
CLIENT_GONE = 499  # as nginx calls it

logger = logging.getLogger(__name__)


class Service:
    def __init__(
        self,
        pipeline: Pipeline,
        reloader: Reloader | None = None,
        log: Path | None = None,
        max_waiting: int = MAX_WAITING,
    ) -> None:
        self.pipeline, self.reloader, self._log, self._max_waiting = pipeline, reloader, log, max_waiting
        self.batcher = Batcher(pipeline.respond_batch, MAX_BATCH, max_waiting)
        self.registry = registry = CollectorRegistry()
        self._requests = Counter("track1_requests", "Questions, by their result.", ["status"], registry=registry)
        self._latency = Histogram("track1_request_seconds", "From the queue to the answer.", registry=registry)
        Gauge("track1_queue", "Requests that wait.", registry=registry).set_function(lambda: self.batcher.waiting)
        for status in (*Status, "refused", "busy", "failed", "abandoned"):
            self._requests.labels(status)
        registry.register(self)
        ProcessCollector(registry=registry)

    def collect(self) -> Iterator[Metric]:
        reloads = CounterMetricFamily("track1_reloads", "Edits of the FAQ, by their result.", labels=["result"])
        for result, count in self.reloader.counts.items() if self.reloader else ():
            reloads.add_metric([result], count)
        yield reloads

    def start(self) -> None:
        self.batcher.start()
        if self.reloader:
            self.reloader.start(self.pipeline)

    def stop(self) -> None:
        if self.reloader:
            self.reloader.stop()
        self.batcher.stop()

    async def answer(self, dialogue: Dialogue, request: Request) -> Answer:
        try:
            future = asyncio.wrap_future(self.batcher.submit(dialogue))
        except queue.Full:
            raise self._refusal("busy", 503, f"{self._max_waiting} requests are waiting; try again") from None
        gone: asyncio.Future[Any] = asyncio.ensure_future(request.receive())  # only a disconnection follows the body
        try:
            with self._latency.time():
                await asyncio.wait([future, gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            gone.cancel()
            abandoned = future.cancel()
        if abandoned:
            raise self._refusal("abandoned", CLIENT_GONE, "the client has gone")
        if isinstance(error := future.exception(), Track1Error):
            raise self._refusal("refused", 422, str(error))
        if error:
            raise self._refusal("failed", 500, "the pipeline failed; the server's log has the cause")
        self._requests.labels(future.result().status).inc()
        self._record(dialogue[-1].text, future.result())
        return future.result()

    def _refusal(self, status: str, code: int, cause: str) -> HTTPException:
        self._requests.labels(status).inc()
        return HTTPException(code, cause, {"Retry-After": "1"} if code == 503 else None)

    def _record(self, text: str, answer: Answer) -> None:
        if not self._log:
            return
        first = answer.snippets[0].snippet if answer.snippets else None
        entry = Logged(
            time=datetime.now(UTC).isoformat(timespec="seconds"),
            question=text[-MAX_LOGGED_CHARS:],
            resolved=answer.question and answer.question[-MAX_LOGGED_CHARS:],
            status=answer.status,
            small_talk=answer.small_talk,
            confidence=round(answer.confidence, 3),
            nearest=first.title[:MAX_LOGGED_CHARS] if first else None,
            entity=first.entity.name if first else None,
        )
        try:
            append(self._log, entry)
        except Track1Error as error:  # the customer still gets the answer
            logger.error("%s", error)
