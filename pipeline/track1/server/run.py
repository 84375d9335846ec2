"""Putting the app on a port."""

import ipaddress
import socket

import uvicorn

from track1.errors import Track1Error
from track1.server.app import create_app
lazy from track1.pipeline import Pipeline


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


def make_server(pipeline: Pipeline, listener: socket.socket) -> uvicorn.Server:
    # Any web page can point its own name at 127.0.0.1 and so read a local server, but the Host header shows it.
    hosts = ["localhost", "127.0.0.1", "[::1]", _host(listener)] if is_loopback(listener) else ["*"]
    return uvicorn.Server(uvicorn.Config(create_app(pipeline, allowed_hosts=hosts), log_level="warning"))


def _host(listener: socket.socket) -> str:
    address = listener.getsockname()[0]
    return f"[{address}]" if listener.family == socket.AF_INET6 else address
