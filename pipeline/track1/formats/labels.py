"""labels.json, which is also the format of every output file."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, StrictBool, TypeAdapter
from pydantic.dataclasses import dataclass

from track1.formats.files import read_json, validate, write_json
from track1.formats.logs import Name, Text


def canonical_id(value: Any) -> int | str:
    """knowledge.json spells ids as strings and labels.json as numbers: "3" and 3 are one id."""
    if isinstance(value, float) and value.is_integer():  # 3.0, as pandas writes it; the official scripts accept it
        return int(value)
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise ValueError("an id must be an integer or a string")
    if isinstance(value, str) and re.search(r"[\ud800-\udfff]", value):
        raise ValueError("an id must not hold half of a surrogate pair")
    return int(value) if isinstance(value, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,17}", value) else value


Id = Annotated[int | str, BeforeValidator(canonical_id)]


@dataclass(frozen=True, slots=True)
class SnippetRef:
    """Names one snippet. Other keys in a file, such as `prob`, are ignored."""

    domain: Name
    entity_id: Id
    doc_id: Id
    doc_type: Literal["faq", "review"] | None = None  # DSTC11's
    sent_id: Id | None = None

    def __post_init__(self) -> None:
        if self.doc_type != "review":
            object.__setattr__(self, "sent_id", None)  # the official scorer ignores it
        elif self.sent_id is None:
            raise ValueError("a review needs a sent_id")

    def __str__(self) -> str:
        document = self.doc_id if self.sent_id is None else f"review/{self.doc_id}/{self.sent_id}"
        return f"{self.domain}/{self.entity_id}/{document}"


@dataclass(frozen=True, slots=True)
class Label:
    """One instance's label or prediction. A stage that has not run leaves its field out."""

    target: StrictBool
    knowledge: tuple[SnippetRef, ...] | None = None
    response: Text | None = None
    source: Name | None = None


LABELS = TypeAdapter(list[Label])


def read_labels(path: Path) -> list[Label]:
    return validate(LABELS, read_json(path), path)


def write_labels(path: Path, labels: Sequence[Label]) -> None:
    write_json(path, LABELS.dump_python(list(labels), mode="json", exclude_none=True))
