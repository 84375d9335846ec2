"""Putting the app on a port."""

import ipaddress
import logging
import socket
from dataclasses import replace

import uvicorn

from track1.errors import Track1Error
from track1.server.app import Access, create_app
from track1.server.connections import LimitedProtocol, limits
from track1.server.service import Service

GRACE_SECONDS = 5  # for requests under way, once the server is told to stop


def listen(host: str, port: int) -> socket.socket:
    """Apart from `make_server`, so that a port in use is found before the models load."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # the latter, for a host name that cannot be encoded
        cause = getattr(error, "strerror", None) or str(error)
        raise Track1Error(f"cannot listen on {host}, port {port}: {cause.partition(' (while')[0]}") from error
    # asyncio sets this only on sockets that it made itself; without it each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def url(listener: socket.socket) -> str:
    return f"http://{_host(listener)}:{listener.getsockname()[1]}"


def make_server(service: Service, listener: socket.socket, access: Access = Access(())) -> uvicorn.Server:  # noqa: B008
    """`access.hosts` are the names that a proxy sends."""
    # Any web page can point its own name at 127.0.0.1 and so read a local server, but the Host header shows it.
    own = ["localhost", "127.0.0.1", "[::1]", _host(listener)] if is_loopback(listener) or access.hosts else ["*"]
    config = uvicorn.Config(
        create_app(service, replace(access, hosts=[*own, *access.hosts])),
        http=LimitedProtocol,
        ws="none",
        backlog=limits()[1],
        timeout_graceful_shutdown=GRACE_SECONDS,
        log_config=None,  # uvicorn's would close the handlers of the whole process
        log_level="warning",
    )
    return uvicorn.Server(config)


def log_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("track1.server").setLevel(logging.INFO)
    for name in ("asyncio", "uvicorn.error", "track1.server.service"):
        logging.getLogger(name).addFilter(_Throttle())


class _Throttle(logging.Filter):
    """Clients can cause these messages at any rate, and must not fill the disk."""

    _next = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if due := record.created >= self._next:
            self._next = record.created + 1
        return due


def _host(listener: socket.socket) -> str:
    address = listener.getsockname()[0]
    return f"[{address}]" if listener.family == socket.AF_INET6 else address
