"""The HTTP routes and their limits."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib import metadata, resources
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, BeforeValidator, Field
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from track1.formats.logs import CheckedDialogue, Turn
from track1.server import completions
from track1.server.schema import AnswerJson
from track1.server.service import Service

MAX_BODY_BYTES = 256 * 2**10
MAX_REQUEST_TURNS = 100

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
    status: Literal["ok", "stale"] = Field(description="Stale: an edit is broken, and the FAQ answers as before it.")
    error: str | None = Field(None, description="What is wrong with that edit. It needs the key, if there is one.")
    waiting: int = Field(description="Requests in the queue.")


class Problem(BaseModel):
    detail: str


_REFUSALS: dict[int | str, dict[str, Any]] = {
    401: {"description": "The server has a key, and it is not the bearer token.", "model": Problem},
    413: {"description": f"The body is larger than {MAX_BODY_BYTES // 2**10} KiB."},
    422: {"description": "The request is not a valid dialogue.", "model": Problem},
    500: {"description": "The pipeline failed.", "model": Problem},
    503: {"description": "The queue is full. Try again after `Retry-After` seconds.", "model": Problem},
}


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


@dataclass(frozen=True)
class Access:
    hosts: Sequence[str] = ("*",)
    origins: Sequence[str] = ()
    key: str | None = None

    def admits(self, bearer: HTTPAuthorizationCredentials | None) -> bool:
        return not self.key or bool(bearer and secrets.compare_digest(bearer.credentials.encode(), self.key.encode()))


def create_app(service: Service, access: Access = Access()) -> FastAPI:
    page = resources.files("track1.server").joinpath("chat.html").read_text(encoding="utf-8")

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        service.start()
        yield
        await asyncio.to_thread(service.stop)

    async def require_key(bearer: Bearer) -> None:
        if not access.admits(bearer):
            raise HTTPException(401, "send the server's key as a bearer token", {"WWW-Authenticate": "Bearer"})

    # FastAPI's documentation pages are off because they load their scripts from a CDN.
    app = FastAPI(title="track1", version=metadata.version("track1"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    if access.origins:
        app.add_middleware(
            CORSMiddleware, allow_origins=access.origins, allow_methods=["GET", "POST"], allow_headers=["*"]
        )
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=access.hosts, www_redirect=False)
    app.exception_handler(RequestValidationError)(_refuse_invalid)
    app.exception_handler(HTTPException)(_refuse)
    knowing = APIRouter(prefix="/v1", dependencies=[Depends(require_key)])  # every route that shows knowledge

    @knowing.post("/respond", responses=_REFUSALS)
    async def respond(question: Question, request: Request) -> AnswerJson:
        """Answer the dialogue's last turn from the knowledge base, or say why not."""
        return AnswerJson.of(await service.answer(question.turns, request))

    @knowing.get("/samples")
    def samples() -> list[str]:
        """A few of the FAQ's questions, to try."""
        return service.pipeline.sample_questions()

    knowing.include_router(completions.routes(service))
    app.include_router(knowing)

    @app.get("/health", response_model_exclude_none=True)
    async def health(bearer: Bearer) -> Health:
        """Answers at once, however busy the models are."""
        error = service.reloader.error if service.reloader else None
        shown = error if access.admits(bearer) else None  # it may quote the FAQ
        return Health(status="stale" if error else "ok", error=shown, waiting=service.batcher.waiting)

    @app.get("/metrics")
    async def metrics() -> Response:
        """In Prometheus's format."""
        return Response(generate_latest(service.registry), media_type=CONTENT_TYPE_LATEST)

    @app.get("/", include_in_schema=False)
    async def chat_page() -> HTMLResponse:
        return HTMLResponse(page, headers={"Content-Security-Policy": _PAGE_POLICY})

    return app


def _is_openai(request: Request) -> bool:
    return request.url.path.endswith(("/completions", "/models"))


async def _refuse(request: Request, error: HTTPException) -> JSONResponse:
    kind = "server_error" if error.status_code >= 500 else "invalid_request_error"
    content = {"error": {"message": error.detail, "type": kind}} if _is_openai(request) else {"detail": error.detail}
    return JSONResponse(content, error.status_code, error.headers)


async def _refuse_invalid(request: Request, error: RequestValidationError) -> JSONResponse:
    """FastAPI's own handler echoes the input, which may be large or impossible to encode."""
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        detail = f"broken JSON at character {first['loc'][1]}: {first['ctx']['error']}"
    elif len(first["loc"]) == 1:
        field = "messages" if _is_openai(request) else "turns"
        detail = f"expected a JSON object with `{field}`, sent with Content-Type: application/json"
    else:
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in first["loc"][1:])
        detail = f"at {place.lstrip('.')}: {first['msg'].removeprefix('Value error, ')}"
    return await _refuse(request, HTTPException(422, detail))
