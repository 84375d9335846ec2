"""Is an output file a valid submission?"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, SchemaError, ValidationError
from jsonschema.exceptions import best_match
from jsonschema.protocols import Validator
from jsonschema.validators import extend, validator_for
from referencing import Registry
from referencing.exceptions import Unresolvable

from track1.errors import Track1Error
from track1.formats.files import read_json
from track1.formats.labels import Label
from track1.formats.schemas import output_schema
from track1.formats.split import Split

MAX_CAUSE_CHARS = 200


def check_output(split: Split, outfile: Path) -> list[Label]:
    """Return the outputs, or raise an error that names the first fault. Needs no labels.json."""
    outputs = split.read_aligned(outfile)
    entries = read_json(outfile)  # as written: reading them as labels drops unknown keys and converts ids
    for position, entry in enumerate(entries):
        if not entry["target"] and len(entry) > 1:
            extra = next(key for key in entry if key != "target")
            raise Track1Error(f"{outfile}: at [{position}]: target is false, so the entry must not hold {extra!r}")

    schema_path = split.dataroot / "output_schema.json"
    if schema_path.exists():
        _check_schema(entries, outfile, read_json(schema_path), schema_path)
    else:
        _check_schema(entries, outfile, output_schema(), "track1's output schema")
    return outputs


def _check_schema(entries: Any, outfile: Path, schema: Any, schema_source: str | Path) -> None:
    try:
        first = next(_validator(schema, schema_source).iter_errors(entries), None)
    except Unresolvable as error:
        raise Track1Error(f"{schema_source}: $ref {error.ref!r} is not in this file, and none is fetched") from error
    except RecursionError as error:
        raise Track1Error(f"{schema_source}: the schema is nested too deeply, or its $refs form a loop") from error
    if first is not None:
        raise Track1Error(f"{outfile}: {_describe(best_match([first]))} (by {schema_source})")


def _validator(schema: Any, source: str | Path) -> Validator:
    if not isinstance(schema, dict) or not isinstance(schema.get("$schema", ""), str):
        raise Track1Error(f"{source}: not a JSON Schema: it must be an object, whose $schema is a string")
    dialect = validator_for(schema, default=Draft202012Validator)
    try:
        dialect.check_schema(schema)
    except SchemaError as error:
        raise Track1Error(f"{source}: not a JSON Schema: {_describe(error)}") from error
    # The default registry fetches remote $refs; an empty one does not.
    return _skipping_repeated_items(dialect)(schema, registry=Registry())


def _skipping_repeated_items(dialect: type[Validator]) -> type[Validator]:
    """jsonschema is slow, and most entries and snippets of an output repeat: each distinct one need pass only once."""
    check_items = dialect.VALIDATORS["items"]
    passed: set[tuple[int, str]] = set()

    def check_new_items(validator: Any, item_schema: Any, array: Any, schema: Any) -> Iterator[ValidationError]:
        if not isinstance(array, list) or not isinstance(item_schema, dict) or "prefixItems" in schema:
            yield from check_items(validator, item_schema, array, schema)
            return
        for position, item in enumerate(array):
            key = (id(item_schema), repr(item))
            if key not in passed:
                errors = list(validator.descend(item, item_schema, path=position))
                yield from errors
                if not errors:
                    passed.add(key)

    return extend(dialect, {"items": check_new_items})


def _describe(error: ValidationError | SchemaError) -> str:
    place = error.json_path.removeprefix("$").lstrip(".") or "the top level"
    cause = error.message
    if len(cause) > MAX_CAUSE_CHARS:  # it opens with the whole value, and ends with the rule
        cause = f"{cause[: MAX_CAUSE_CHARS // 2]} ... {cause[-MAX_CAUSE_CHARS // 2 :]}"
    return f"at {place}: {cause}"
