"""The live pipeline through the Python API and through HTTP, on the same turns."""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any

from track1.errors import Track1Error
from track1.formats.logs import Dialogue
from track1.formats.split import Split
from track1.pipeline import Pipeline
from track1.runner.answer import Status
from track1.runner.live import BATCH_TURNS
from track1.runner.loading import Model
from track1.server.app import MAX_REQUEST_TURNS
from track1_baselines.benchmark.timing import SINGLE_TURNS, alternated

CLIENTS = 32


def compare(model: Model, split: Split, logs: Sequence[Dialogue], options: Sequence[object] = ()) -> dict[str, Any]:
    """`options` give the server the same model. Single turns are the first of `logs`, and batches the rest."""
    first, rest = logs[: len(logs) // 2], logs[len(logs) // 2 :]
    answers = Pipeline(model, split.knowledge).respond_batch(first)
    pipeline = Pipeline(model, split.knowledge)  # new, so that it remembers none of these turns
    figures: dict[str, dict[str, float]] = {"python": {}, "http": {}, "chat completions": {}}
    with (
        _serving(split.knowledge_path, options) as port,
        _serving(split.knowledge_path, options) as other,  # likewise
        ThreadPoolExecutor(CLIENTS) as clients,
    ):
        post = partial(_post, port)
        alone: dict[str, Callable[[Dialogue], object]] = {
            "python": pipeline.respond,
            "http": post,
            "chat completions": partial(_complete, other),
        }
        for status in (Status.ANSWERED, Status.NOT_KNOWLEDGE_SEEKING):
            turns = [dialogue for dialogue, answer in zip(first, answers, strict=True) if answer.status is status]
            for name, seconds in alternated(alone, turns[:SINGLE_TURNS]).items():
                figures[name] |= {f"{status.value}_seconds": median(seconds)} if seconds else {}
        together = {"python": pipeline.respond_batch, "http": lambda batch: list(clients.map(post, batch))}
        batches = [rest[start : start + BATCH_TURNS] for start in range(0, len(rest), BATCH_TURNS)]
        for name, seconds in alternated(together, batches).items():
            figures[name]["turns_a_second"] = len(rest) / sum(seconds)
    return figures


@contextmanager
def _serving(knowledge: Path, options: Sequence[object]) -> Iterator[int]:
    """`track1 serve`, and its port."""
    command = [sys.executable, "-m", "track1", "serve", "--port", "0", "--knowledge", knowledge, *options]
    with subprocess.Popen(list(map(str, command)), stderr=subprocess.PIPE, text=True) as server:
        try:
            lines = (re.match(r"serving on \S+:(\d+)", line) for line in server.stderr or ())
            if not (serving := next(filter(None, lines), None)):
                raise Track1Error(f"`{' '.join(map(str, command))}` failed")
            yield int(serving[1])
        finally:
            server.terminate()


def _post(port: int, dialogue: Dialogue) -> None:
    _send(port, "/v1/respond", {"turns": [asdict(turn) for turn in dialogue[-MAX_REQUEST_TURNS:]]})


def _complete(port: int, dialogue: Dialogue) -> None:
    roles = {"U": "user", "S": "assistant"}
    messages = [{"role": roles[turn.speaker], "content": turn.text} for turn in dialogue[-MAX_REQUEST_TURNS:]]
    _send(port, "/v1/chat/completions", {"model": "track1", "messages": messages})


def _send(port: int, route: str, body: object) -> None:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", route, json.dumps(body), {"Content-Type": "application/json"})
        response = connection.getresponse()
        text = response.read().decode()
    if response.status != 200:
        raise Track1Error(f"the server answered {response.status}: {text}")
