"""An answer as JSON, which `track1 ask --json` prints and the server sends."""

from typing import Literal, Self

from pydantic import BaseModel, Field

from track1.dialogue.results import ScoredSnippet
from track1.formats.knowledge import Entity
from track1.runner.answer import Answer, Status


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
    kind: Literal["faq", "review"] = Field(description="A review's snippet is one sentence, and has no title.")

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
            kind=snippet.kind,
        )


class AnswerJson(BaseModel):
    status: Status
    response: str | None = Field(description="Null unless the status is `answered`.")
    message: str = Field(description="What to say, and to send back as the system's turn.")
    options: list[str] = Field(description="The replies that the message lists, for buttons.")
    confidence: float = Field(description="The calibrated probability that the first snippet answers the turn.")
    suggestions: list[SnippetJson] = Field(description="Up to three to offer for a question without a sure answer.")
    snippets: list[SnippetJson] = Field(description="Best first; or all the sentences behind a summary of reviews.")
    entity: EntityJson | None = Field(description="What the response is about.")
    candidates: list[EntityJson] = Field(description="The entities that fit, when the status is `ambiguous`.")

    @classmethod
    def of(cls, answer: Answer) -> Self:
        return cls(
            status=answer.status,
            response=answer.response,
            message=answer.message,
            options=list(answer.options),
            confidence=answer.confidence,
            suggestions=[SnippetJson.of(scored) for scored in answer.suggestions],
            snippets=[SnippetJson.of(scored) for scored in answer.snippets],
            entity=EntityJson.of(answer.entity) if answer.entity else None,
            candidates=[EntityJson.of(entity) for entity in answer.candidates],
        )
