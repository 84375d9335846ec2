"""JSON Schemas of the files, derived from their types. `python -m track1.formats.schemas DIR` writes them."""

import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from track1.formats.files import write_json
from track1.formats.knowledge import KNOWLEDGE
from track1.formats.labels import LABELS
from track1.formats.logs import LOGS

type Schema = dict[str, Any]


def output_schema() -> Schema:
    """Labels that are complete on knowledge-seeking turns, and hold nothing but `target` on the others."""
    schema = _schema(LABELS, "output")
    schema["items"] |= {
        "if": {"properties": {"target": {"const": True}}},
        "then": {
            "required": ["knowledge", "response"],
            "properties": {
                "knowledge": {"type": "array", "minItems": 1},
                "response": {"type": "string", "minLength": 1},
            },
        },
        "else": {"properties": {"target": True}, "additionalProperties": False},
    }
    return schema


def schema_files() -> dict[str, Schema]:
    return {
        "logs_schema.json": _schema(LOGS, "logs"),
        "labels_schema.json": _schema(LABELS, "labels"),
        "output_schema.json": output_schema(),
        "knowledge_schema.json": _schema(KNOWLEDGE, "knowledge"),
    }


def _schema(adapter: TypeAdapter[Any], title: str) -> Schema:
    return {"$schema": GenerateJsonSchema.schema_dialect, "title": title, **adapter.json_schema()}


if __name__ == "__main__":
    for name, content in schema_files().items():
        write_json(Path(sys.argv[1], name), content)
