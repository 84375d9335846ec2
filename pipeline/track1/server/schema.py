"""An answer as JSON, which `track1 ask --json` prints and the server sends."""

from typing import Self

from pydantic import BaseModel, Field

from track1.dialogue.results import ScoredSnippet
from track1.formats.knowledge import Entity
from track1.runner.answer import Answer, Status

MAX_NAMES_IN_MESSAGE = 10


class EntityJson(BaseModel):
    domain: str
    entity_id: int | str
    name: str | None = Field(description="Null for the entity that stands for its whole domain.")
    aliases: list[str]
    city: str | None

    @classmethod
    def of(cls, entity: Entity) -> Self:
        return cls(
            domain=entity.domain,
            entity_id=entity.entity_id,
            name=entity.name,
            aliases=list(entity.aliases),
            city=entity.city,
        )


class SnippetJson(BaseModel):
    title: str
    body: str
    score: float = Field(description="The snippet's share of the probability among the candidates.")
    domain: str
    entity: str | None = Field(description="The entity's name.")
    entity_id: int | str
    doc_id: int | str

    @classmethod
    def of(cls, scored: ScoredSnippet) -> Self:
        snippet = scored.snippet
        return cls(
            title=snippet.title,
            body=snippet.body,
            score=scored.score,
            domain=snippet.entity.domain,
            entity=snippet.entity.name,
            entity_id=snippet.entity.entity_id,
            doc_id=snippet.doc_id,
        )


class AnswerJson(BaseModel):
    status: Status
    response: str | None = Field(description="Null unless the status is `answered`.")
    message: str = Field(description="The response, or else a plain sentence that says why there is none.")
    snippets: list[SnippetJson] = Field(description="Best first.")
    entity: EntityJson | None = Field(description="What the response is about.")
    candidates: list[EntityJson] = Field(description="The entities that fit, when the status is `ambiguous`.")

    @classmethod
    def of(cls, answer: Answer) -> Self:
        return cls(
            status=answer.status,
            response=answer.response,
            message=message(answer),
            snippets=[SnippetJson.of(scored) for scored in answer.snippets],
            entity=EntityJson.of(answer.entity) if answer.entity else None,
            candidates=[EntityJson.of(entity) for entity in answer.candidates],
        )


def message(answer: Answer) -> str:
    match answer.status:
        case Status.ANSWERED:
            return answer.response or ""
        case Status.NOT_KNOWLEDGE_SEEKING:
            return "That is not a question for the FAQ."
        case Status.NO_ANSWER:
            return "The FAQ does not cover that."
        case Status.AMBIGUOUS:
            return _which_one(answer.candidates)


def _which_one(candidates: tuple[Entity, ...]) -> str:
    names = [entity.name or entity.domain for entity in candidates[:MAX_NAMES_IN_MESSAGE]]
    labels = [
        f"{name} ({entity.city or entity.domain})" if names.count(name) > 1 else name
        for name, entity in zip(names, candidates, strict=False)
    ]
    if len(candidates) > len(labels):
        labels.append(f"one of {len(candidates) - len(labels)} more")
    if len(labels) < 2:
        return f"Do you mean {labels[0]}? Please give the name." if labels else "Which one do you mean?"
    return f"Which one do you mean: {', '.join(labels[:-1])} or {labels[-1]}?"
