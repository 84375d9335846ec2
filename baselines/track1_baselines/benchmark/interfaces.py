"""The live pipeline through the Python API and through HTTP, on the same turns."""

import json
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import partial
from http.client import HTTPConnection
from statistics import median
from typing import Any

from track1.answer import Status
from track1.errors import Track1Error
from track1.formats.knowledge import KnowledgeBase
from track1.formats.logs import Dialogue
from track1.model import Model
from track1.pipeline import Pipeline
from track1.server.app import MAX_REQUEST_TURNS
from track1.server.run import listen, make_server
from track1_baselines.benchmark.timing import SINGLE_TURNS, alternated

CLIENTS = 32
BATCH_TURNS = 256


def compare(model: Model, knowledge: KnowledgeBase, logs: Sequence[Dialogue]) -> dict[str, Any]:
    # A pipeline for each use, so that none remembers another's turns.
    answers = Pipeline(model, knowledge).respond_batch(logs[: 4 * SINGLE_TURNS])
    answered = [turns for turns, answer in zip(logs, answers, strict=False) if answer.status is Status.ANSWERED]
    declined = [t for t, answer in zip(logs, answers, strict=False) if answer.status is Status.NOT_KNOWLEDGE_SEEKING]
    figures: dict[str, dict[str, float]] = {"python": {}, "http": {}}
    for kind, turns in (("answered_seconds", answered), ("task_turn_seconds", declined)):
        with _serving(Pipeline(model, knowledge)) as port:
            runs: dict[str, Callable[[Dialogue], object]] = {
                "python": Pipeline(model, knowledge).respond,
                "http": partial(_post, port),
            }
            for name, seconds in alternated(runs, turns[:SINGLE_TURNS]).items():
                figures[name] |= {kind: median(seconds)} if seconds else {}
    with _serving(Pipeline(model, knowledge)) as port, ThreadPoolExecutor(CLIENTS) as clients:
        together = {
            "python": Pipeline(model, knowledge).respond_batch,
            "http": lambda batch: list(clients.map(partial(_post, port), batch)),
        }
        batches = [logs[start : start + BATCH_TURNS] for start in range(0, len(logs), BATCH_TURNS)]
        for name, seconds in alternated(together, batches).items():
            figures[name]["turns_a_second"] = len(logs) / sum(seconds)
    return figures


@contextmanager
def _serving(pipeline: Pipeline) -> Iterator[int]:
    """Yields the port."""
    with listen("127.0.0.1", 0) as listener:
        server = make_server(pipeline.respond_batch, listener)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


def _post(port: int, dialogue: Dialogue) -> None:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        body = json.dumps({"turns": [asdict(turn) for turn in dialogue[-MAX_REQUEST_TURNS:]]})
        connection.request("POST", "/v1/respond", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        text = response.read().decode()
    if response.status != 200:
        raise Track1Error(f"the server answered {response.status}: {text}")
