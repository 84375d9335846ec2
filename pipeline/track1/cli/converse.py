"""The commands that answer from a knowledge base: ask, chat and serve."""

import io
import os
import re
import signal
import sys
import textwrap
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
lazy from tqdm import tqdm

from track1.cli.bot_flags import BotFlags
from track1.cli.extras import needs_extra
from track1.cli.options import check_destination, with_shared_flags
from track1.cli.terminal import echo
from track1.errors import Track1Error
lazy from track1.formats.logs import MAX_TEXT_CHARS
lazy from track1.formats.question_log import append
lazy from track1.knowledge.mentions import MAX_TURNS
lazy from track1.pipeline import Pipeline
lazy from track1.runner.answer import Answer, Status
lazy from track1.server.app import Access
lazy from track1.server.reloading import Reloader
lazy from track1.server.run import is_loopback, listen, log_to_stderr, make_server, url
lazy from track1.server.schema import AnswerJson
lazy from track1.server.service import Service

SHOWN_SENTENCES = 12

_HOST = r"(\*|(?:\*\.)?[\w.-]+|\[[\da-f:]+\])(?::\d+)?"
_ORIGIN = r"(\*|https?://[^/\s*]+)/?"


@with_shared_flags
def ask(
    bot: BotFlags,
    question: Annotated[str, typer.Argument(help="The user's question.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole result as JSON.")] = False,
) -> None:
    """Answer one question from an FAQ."""
    if not question.strip():
        raise Track1Error("the question is empty")
    answer = bot.load().respond(question)
    echo(AnswerJson.of(answer).model_dump_json(indent=2) if as_json else _describe(answer))


@with_shared_flags
def chat(bot: BotFlags) -> None:
    """Hold a conversation with an FAQ in the terminal."""
    pipeline = bot.load()
    history: deque[dict[str, str]] = deque(maxlen=MAX_TURNS)
    for text in _typed_lines():
        if text == "/quit":
            break
        if text == "/new":
            history.clear()
        elif text:
            try:
                answer = pipeline.respond([*history, turn := {"speaker": "U", "text": text}])
            except Track1Error as error:
                echo(f"error: {error}", err=True)
            else:
                history += turn, {"speaker": "S", "text": answer.message[:MAX_TEXT_CHARS]}
                echo(_describe(answer))


@with_shared_flags
def serve(
    bot: BotFlags,
    host: Annotated[str, typer.Option(help="Address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="Port to listen on; 0 takes a free one.")] = 8000,
    allow_host: Annotated[list[str] | None, typer.Option(help="A name that a proxy sends as Host.")] = None,
    allow_origin: Annotated[list[str] | None, typer.Option(help="A site whose pages may call the API.")] = None,
    log: Annotated[Path | None, typer.Option(help="Append each question and result to this file.")] = None,
) -> None:
    """Answer from an FAQ over HTTP, with a chat page. With TRACK1_API_KEY set, clients must send that key."""
    if (key := os.environ.get("TRACK1_API_KEY")) is not None and not re.fullmatch(r"[!-~]+", key):
        raise Track1Error("TRACK1_API_KEY is empty, or holds a space or a character that is not ASCII")
    hosts = [_checked(each, "--allow-host", _HOST, "faq.example.com") for each in allow_host or ()]
    origins = [_checked(each, "--allow-origin", _ORIGIN, "https://example.com") for each in allow_origin or ()]
    if log:
        check_destination(log, bot.knowledge, bot.reviews, bot.paraphrases, bot.config)
        if log.resolve().is_relative_to(bot.knowledge.resolve()):
            raise Track1Error(f"{log}: cannot be written: inside {bot.knowledge}, it would be read as entries")
    libraries = "fastapi", "h11", "prometheus_client", "starlette", "uvicorn"
    with needs_extra("server", *libraries), listen(host, port) as listener:
        if log:
            append(log)
        tqdm.set_lock(threading.RLock())  # its own is a named semaphore, which SIGTERM would leak with a warning
        reloader = Reloader(bot.knowledge, bot.reviews)
        service = Service(_in_passing_thread(bot.load), reloader, log)
        if not is_loopback(listener) and not key:
            echo("warning: other machines can reach the server, and TRACK1_API_KEY is not set", err=True)
        server = make_server(service, listener, Access(hosts, origins, key))
        log_to_stderr()
        echo(f"serving on {url(listener)} (Ctrl-C stops it)", err=True)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _checked(value: str, flag: str, pattern: str, example: str) -> str:
    if not (found := re.fullmatch(pattern, value.lower())):
        raise Track1Error(f"{flag} {value!r}: expected something like {example}")
    return found[1]


def _in_passing_thread(load: Callable[[], Pipeline]) -> Pipeline:
    """OpenMP keeps a team for each living thread that used it. A spare one makes the server's sleep between steps."""
    handler = signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own would wait for the thread
    try:
        with ThreadPoolExecutor(1) as loader:
            return loader.submit(load).result()
    finally:
        signal.signal(signal.SIGINT, handler)


def _typed_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="strict")  # Python's UTF-8 mode would pass bad bytes on as surrogates
    interactive = sys.stdin.isatty()
    if interactive:
        with suppress(ImportError):  # Windows has none
            import readline  # noqa: F401, PLC0415 (importing it gives `input` line editing)
        typer.echo("Ask a question. /new starts again; /quit or Ctrl-D leaves.", err=True)
    try:
        while True:
            yield input("> " if interactive else "").strip()
    except EOFError, KeyboardInterrupt:
        if interactive:
            typer.echo(err=True)
    except UnicodeDecodeError as error:
        raise Track1Error(f"the input is not {error.encoding} text") from error


def _describe(answer: Answer) -> str:
    if answer.status is not Status.ANSWERED or not answer.snippets:
        return answer.message
    snippet = answer.snippets[0].snippet
    if snippet.kind == "review":
        sentences = [each.snippet for each in answer.snippets]
        lines = [
            f"Review{f' ({s.entity.name})' if s.entity.name else ''}: {s.body}" for s in sentences[:SHOWN_SENTENCES]
        ]
        more = [f"and {len(sentences) - len(lines)} more; --json gives them all"] * (len(sentences) > len(lines))
        return answer.message + "\n" + textwrap.indent("\n".join([*lines, *more]), "  | ")
    about = f" ({snippet.entity.name})" if snippet.entity.name else ""
    body = "" if snippet.body in answer.message else f"\n{snippet.body}"
    return answer.message + "\n" + textwrap.indent(f"FAQ{about}: {snippet.title}{body}", "  | ")
