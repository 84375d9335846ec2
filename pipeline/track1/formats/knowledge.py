"""knowledge.json: domains hold entities, and entities hold snippets."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, TypeAdapter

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

    @property
    def ref(self) -> SnippetRef:
        return SnippetRef(self.entity.domain, self.entity.entity_id, self.doc_id)


class KnowledgeBase:
    """The snippets in file order, found by reference or by entity."""

    def __init__(self, snippets: Iterable[Snippet]) -> None:
        self.snippets = list(snippets)
        self.by_entity: dict[Entity, list[Snippet]] = {}
        for snippet in self.snippets:
            self.by_entity.setdefault(snippet.entity, []).append(snippet)
        self.entities = list(self.by_entity)
        self.domains = list(dict.fromkeys(entity.domain for entity in self.entities))
        self._by_key = {(s.entity.domain, s.entity.entity_id, s.doc_id): s for s in self.snippets}

    def __contains__(self, ref: SnippetRef) -> bool:
        return (ref.domain, ref.entity_id, ref.doc_id) in self._by_key

    def __getitem__(self, ref: SnippetRef) -> Snippet:
        return self._by_key[ref.domain, ref.entity_id, ref.doc_id]


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("the text is empty")
    return text


class Doc(BaseModel):
    title: Text
    body: Annotated[Text, AfterValidator(_not_blank)]


class EntityEntry(BaseModel):
    name: Name | None = None
    aliases: tuple[Name, ...] = ()
    city: Name | None = None
    docs: dict[Name, Doc]


KNOWLEDGE = TypeAdapter(dict[Name, dict[Name, EntityEntry]])


def parse_knowledge(value: Any, source: str | Path) -> KnowledgeBase:
    snippets = []
    for domain, entries in validate(KNOWLEDGE, value, source).items():
        for entity_id, entry in entries.items():
            name = (entry.name or "").strip() or None
            entity = Entity(domain, canonical_id(entity_id), name, entry.aliases, entry.city)
            snippets += [Snippet(entity, canonical_id(key), doc.title, doc.body) for key, doc in entry.docs.items()]
    if not snippets:
        raise Track1Error(f"{source}: holds no snippet")
    return KnowledgeBase(snippets)


def read_knowledge(path: Path) -> KnowledgeBase:
    return parse_knowledge(read_json(path), path)
