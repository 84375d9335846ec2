"""The HTTP routes and their limits."""

import asyncio
import queue
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib import metadata, resources
from typing import Annotated, Any, Literal

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import BaseModel, BeforeValidator, Field
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from track1.errors import Track1Error
from track1.formats.logs import CheckedDialogue, Turn
from track1.server.batcher import Batcher
from track1.server.schema import AnswerJson
lazy from track1.pipeline import Pipeline

MAX_BODY_BYTES = 256 * 2**10
MAX_REQUEST_TURNS = 100
MAX_WAITING = 256
MAX_BATCH = 32

_PAGE_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; "
    "connect-src 'self'; frame-ancestors 'none'"
)


def _as_turns(value: Any) -> Any:
    if isinstance(value, list) and len(value) > MAX_REQUEST_TURNS:
        raise ValueError(f"more than the limit of {MAX_REQUEST_TURNS} turns; send only the latest")
    return [{"speaker": "U", "text": value}] if isinstance(value, str) else value


class Question(BaseModel):
    turns: Annotated[
        CheckedDialogue,
        BeforeValidator(
            _as_turns,
            json_schema_input_type=Annotated[list[Turn], Field(min_length=1, max_length=MAX_REQUEST_TURNS)] | str,
        ),
        Field(description="The dialogue, ending with the user's turn; or one question as a string."),
    ]


class Health(BaseModel):
    status: Literal["ok"]
    waiting: int = Field(description="Requests in the queue.")


class Problem(BaseModel):
    detail: str


_REFUSALS: dict[int | str, dict[str, Any]] = {
    413: {"description": f"The body is larger than {MAX_BODY_BYTES // 2**10} KiB."},
    422: {"description": "The request is not a valid dialogue.", "model": Problem},
    500: {"description": "The pipeline failed.", "model": Problem},
    503: {"description": "The queue is full. Try again after `Retry-After` seconds.", "model": Problem},
}


def create_app(pipeline: Pipeline, *, allowed_hosts: Sequence[str] = ("*",), max_waiting: int = MAX_WAITING) -> FastAPI:
    batcher = Batcher(pipeline.respond_batch, MAX_BATCH, max_waiting)
    page = resources.files("track1.server").joinpath("chat.html").read_text(encoding="utf-8")

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        batcher.start()
        yield
        await asyncio.to_thread(batcher.stop)

    # FastAPI's documentation pages are off because they load their scripts from a CDN.
    app = FastAPI(title="track1", version=metadata.version("track1"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=allowed_hosts, www_redirect=False)
    app.exception_handler(RequestValidationError)(_refuse_invalid)

    @app.post("/v1/respond", responses=_REFUSALS)
    async def respond(question: Question) -> AnswerJson:
        """Answer the dialogue's last turn from the knowledge base, or say why not."""
        try:
            future = batcher.submit(question.turns)
        except queue.Full:
            raise HTTPException(503, f"{max_waiting} requests are waiting; try again", {"Retry-After": "1"}) from None
        try:
            return AnswerJson.of(await asyncio.wrap_future(future))
        except Track1Error as error:
            raise HTTPException(422, str(error)) from error
        except Exception as error:
            raise HTTPException(500, "the pipeline failed; the server's log has the cause") from error

    @app.get("/v1/samples")
    def samples() -> list[str]:
        """A few of the FAQ's questions, to try."""
        return pipeline.sample_questions()

    @app.get("/health")
    async def health() -> Health:
        """Answers at once, however busy the models are."""
        return Health(status="ok", waiting=batcher.waiting)

    @app.get("/", include_in_schema=False)
    async def chat_page() -> HTMLResponse:
        return HTMLResponse(page, headers={"Content-Security-Policy": _PAGE_POLICY})

    return app


async def _refuse_invalid(_: Request, error: RequestValidationError) -> JSONResponse:
    """FastAPI's own handler echoes the input, which may be large or impossible to encode."""
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        detail = f"broken JSON at character {first['loc'][1]}: {first['ctx']['error']}"
    elif len(first["loc"]) == 1:
        detail = "expected a JSON object with `turns`, sent with Content-Type: application/json"
    else:
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in first["loc"][1:])
        detail = f"at {place.lstrip('.')}: {first['msg'].removeprefix('Value error, ')}"
    return JSONResponse({"detail": detail}, 422)
