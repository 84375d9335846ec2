import threading
from contextlib import ExitStack

import pytest

from server.fake_pipeline import FakePipeline
from track1.server.run import listen, make_server, url


@pytest.fixture
def pipeline():
    return FakePipeline()


@pytest.fixture
def start_server():
    """Starts real servers on free loopback ports, and returns the URL of each."""
    with ExitStack() as stack:

        def start(respond_batch):
            listener = stack.enter_context(listen("127.0.0.1", 0))
            server = make_server(respond_batch, listener)
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            address = url(listener)
            thread.start()
            stack.callback(thread.join, 10)
            stack.callback(setattr, server, "should_exit", True)
            return address

        yield start
