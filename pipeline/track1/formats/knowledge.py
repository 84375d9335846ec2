"""knowledge.json: domains hold entities, and entities hold snippets."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, TypeAdapter, model_validator

from track1.errors import Track1Error
from track1.formats.files import read_json, validate
from track1.formats.labels import SnippetRef, canonical_id
from track1.formats.logs import Name, Text


@dataclass(frozen=True, slots=True)
class Entity:
    """What a snippet is about. One without a name stands for its whole domain."""

    domain: str
    entity_id: int | str
    name: str | None = None
    aliases: tuple[str, ...] = ()
    city: str | None = None


@dataclass(frozen=True, slots=True)
class Snippet:
    """One question and its answer; or a review's sentence, which has no title."""

    entity: Entity
    doc_id: int | str
    title: str
    body: str
    phrasings: tuple[str, ...] = ()  # other questions that it answers
    kind: Literal["faq", "review"] = "faq"
    sent_id: int | str | None = None  # within the review that `doc_id` names
    dishes: tuple[str, ...] = ()  # that the review lists
    typed: bool = False  # its reference names its kind, as in DSTC11

    @property
    def ref(self) -> SnippetRef:
        kind = self.kind if self.typed or self.kind == "review" else None
        return SnippetRef(self.entity.domain, self.entity.entity_id, self.doc_id, kind, self.sent_id)


class KnowledgeBase:
    """The snippets in file order, found by reference or by entity."""

    def __init__(self, snippets: Iterable[Snippet]) -> None:
        self.snippets = list(snippets)
        self.by_entity: dict[Entity, list[Snippet]] = {}
        for snippet in self.snippets:
            self.by_entity.setdefault(snippet.entity, []).append(snippet)
        self.entities = list(self.by_entity)
        self.domains = list(dict.fromkeys(entity.domain for entity in self.entities))
        self.has_reviews = any(snippet.kind == "review" for snippet in self.snippets)
        self._by_key = {(s.entity.domain, s.entity.entity_id, s.doc_id, s.sent_id): s for s in self.snippets}

    def __contains__(self, ref: SnippetRef) -> bool:
        return (ref.domain, ref.entity_id, ref.doc_id, ref.sent_id) in self._by_key

    def __getitem__(self, ref: SnippetRef) -> Snippet:
        return self._by_key[ref.domain, ref.entity_id, ref.doc_id, ref.sent_id]


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("the text is empty")
    return text


Body = Annotated[Text, AfterValidator(_not_blank)]


class Doc(BaseModel):
    title: Text
    body: Body


class Faq(BaseModel):
    question: Text
    answer: Body


class Review(BaseModel):
    """Its other facts, such as `traveler_type`, are ignored."""

    sentences: dict[Name, Text]
    dishes: tuple[Name, ...] = ()


class EntityEntry(BaseModel):
    """DSTC9's has `docs`. DSTC11's has `faqs` and `reviews`."""

    model_config = ConfigDict(json_schema_extra={"anyOf": [{"required": [key]} for key in ("docs", "faqs", "reviews")]})

    name: Name | None = None
    aliases: tuple[Name, ...] = ()
    city: Name | None = None
    docs: dict[Name, Doc] = {}
    faqs: dict[Name, Faq] = {}
    reviews: dict[Name, Review] = {}

    @model_validator(mode="after")
    def _is_of_one_challenge(self) -> Self:
        kinds = self.model_fields_set & {"docs", "faqs", "reviews"}
        if not kinds or ("docs" in kinds and len(kinds) > 1):
            raise ValueError("an entity needs either `docs`, as in DSTC9, or `faqs` and `reviews`, as in DSTC11")
        return self

    def snippets(self, entity: Entity) -> Iterator[Snippet]:
        for key, doc in self.docs.items():
            yield Snippet(entity, canonical_id(key), doc.title, doc.body)
        for key, review in self.reviews.items():
            for place, text in review.sentences.items():
                yield Snippet(entity, canonical_id(key), "", text, (), "review", canonical_id(place), review.dishes)
        for key, faq in self.faqs.items():
            yield Snippet(entity, canonical_id(key), faq.question, faq.answer, typed=True)


KNOWLEDGE = TypeAdapter(dict[Name, dict[Name, EntityEntry]])


def parse_knowledge(value: Any, source: str | Path) -> KnowledgeBase:
    snippets: list[Snippet] = []
    for domain, entries in validate(KNOWLEDGE, value, source).items():
        for entity_id, entry in entries.items():
            name = (entry.name or "").strip() or None
            entity = Entity(domain, canonical_id(entity_id), name, entry.aliases, entry.city)
            snippets += entry.snippets(entity)
    if not snippets:
        raise Track1Error(f"{source}: holds no snippet")
    return KnowledgeBase(snippets)


def read_knowledge(path: Path) -> KnowledgeBase:
    return parse_knowledge(read_json(path), path)
