"""OpenAI's chat completions, so that chat clients work unchanged."""

import json
import time
import uuid
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from track1.formats.logs import MAX_TEXT_CHARS, Name, Text, Turn
from track1.knowledge.mentions import MAX_TURNS
from track1.server.schema import AnswerJson
from track1.server.service import Service

MODEL = "track1"
_SPEAKERS: dict[str, Any] = {"user": "U", "assistant": "S"}


class Part(BaseModel):
    text: Text = ""  # a picture has none


class Message(BaseModel):
    role: Name
    content: Text | list[Part] | None = None

    @property
    def text(self) -> str:
        parts = self.content if isinstance(self.content, list) else [Part(text=self.content or "")]
        return "\n".join(each.text for each in parts if each.text)[-MAX_TEXT_CHARS:]


class Chat(BaseModel):
    """Other fields, such as `temperature` and `tools`, are accepted and have no effect; nor have system messages."""

    messages: Annotated[list[Message], Field(min_length=1)]
    stream: bool | None = False


def routes(service: Service) -> APIRouter:
    router, started = APIRouter(), int(time.time())

    @router.get("/models")
    async def models() -> dict[str, Any]:
        return {"object": "list", "data": [{"id": MODEL, "object": "model", "created": started, "owned_by": MODEL}]}

    @router.post("/chat/completions")
    async def completions(chat: Chat, request: Request) -> Response:
        """The content is the `message` of `/v1/respond`, whose whole result rides along as `track1`."""
        said = [each for each in chat.messages if each.role in _SPEAKERS][-MAX_TURNS:]
        turns = [Turn(_SPEAKERS[each.role], each.text) for each in said]
        if not turns or turns[-1].speaker != "U" or not turns[-1].text.strip():
            raise HTTPException(422, "at messages: the last must be the user's, and hold text")
        answer = AnswerJson.of(await service.answer(turns, request))
        head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": MODEL}
        message, extra = {"role": "assistant", "content": answer.message}, {"track1": answer.model_dump(mode="json")}
        if not chat.stream:
            choice = {"index": 0, "message": message, "finish_reason": "stop"}
            return JSONResponse(head | {"object": "chat.completion", "choices": [choice]} | extra)
        # The answer is whole by now, so its events go out together.
        chunks = [
            head | {"object": "chat.completion.chunk", "choices": [{"index": 0, "delta": delta, "finish_reason": end}]}
            for delta, end in ((message, None), ({}, "stop"))
        ]
        events = [*(json.dumps(chunk | extra) for chunk in chunks), "[DONE]"]
        return Response("".join(f"data: {event}\n\n" for event in events), media_type="text/event-stream")

    return router
