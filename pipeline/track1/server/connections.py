"""A cap on connections, and a deadline for a request to arrive. uvicorn has neither."""

import asyncio
import sys
from functools import cache

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

if sys.platform != "win32":
    import resource

MAX_CONNECTIONS = 1_000
REQUEST_SECONDS = 10.0
SPARE_DESCRIPTORS = 64


@cache
def limits() -> tuple[int, int]:
    """The most connections, and the backlog: several rounds of it are accepted before any can be closed."""
    files = 4 * MAX_CONNECTIONS
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = files if hard == resource.RLIM_INFINITY else min(files, hard)
        if soft != resource.RLIM_INFINITY and soft < files:
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    free = max(files - SPARE_DESCRIPTORS, 16)
    return min(free // 2, MAX_CONNECTIONS), free // 8


class LimitedProtocol(H11Protocol):
    """At the cap, the connection that has kept the server waiting longest gives way."""

    _timer: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._timer = self.loop.call_later(REQUEST_SECONDS, self._expire)
        if len(self.connections) > limits()[0]:
            waiting = [each for each in self.connections if isinstance(each, LimitedProtocol) and each._is_idle]
            min(waiting, key=lambda each: each._timer.when()).transport.abort()

    def on_response_complete(self) -> None:
        self._timer.cancel()
        self._timer = self.loop.call_later(self.timeout_keep_alive + REQUEST_SECONDS, self._expire)
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        if self.conn.their_state is h11.SEND_BODY:
            self.transport.abort()
        else:
            super().shutdown()

    @property
    def _is_idle(self) -> bool:
        """Is it the client's turn to send, or to read?"""
        stalled = self.conn.their_state in (h11.IDLE, h11.SEND_BODY) or self.transport.get_write_buffer_size() > 0
        return stalled and (not self.transport.is_closing() or self.transport.get_write_buffer_size() > 0)

    def _expire(self) -> None:
        if self._is_idle:
            self.transport.abort()
        else:
            self._timer = self.loop.call_later(REQUEST_SECONDS, self._expire)
