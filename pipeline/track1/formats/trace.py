"""The inner steps of selection, which `track1 run --trace` records for `track1 report`."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.dataclasses import dataclass

from track1.formats.files import read_json, validate, write_json
from track1.formats.labels import Id, SnippetRef


@dataclass(frozen=True, slots=True)
class SelectionTrace:
    """What was still in the running after each step, best first."""

    domains: tuple[str, ...]
    entities: tuple[tuple[str, Id], ...]  # (domain, entity_id)
    candidates: tuple[SnippetRef, ...]  # what the prefilter gave the ranker


TRACES = TypeAdapter(list[SelectionTrace | None])  # None where selection did not run


def read_traces(path: Path) -> list[SelectionTrace | None]:
    return validate(TRACES, read_json(path), path)


def write_traces(path: Path, traces: Sequence[SelectionTrace | None]) -> None:
    write_json(path, TRACES.dump_python(list(traces), mode="json"))
