"""Flags that several commands share, named as in the official scripts, and their checks."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from track1.errors import Track1Error
lazy from track1.formats.files import check_writable

# Not `type` aliases: typer silently drops the Option inside one.
Dataroot = Annotated[Path, typer.Option(help="Folder that holds knowledge.json and one folder a split.")]
Dataset = Annotated[str, typer.Option(help="Name of the split: a folder of the data root that holds logs.json.")]
Outfile = Annotated[Path, typer.Option(help="Output file in the challenge's format.")]
ModelFolder = Annotated[Path | None, typer.Option("--model", help="Model folder.", show_default="the shipped model")]
Seed = Annotated[int, typer.Option(help="Seed of the random draws.")]
Config = Annotated[Path | None, typer.Option(help="YAML file of run-time settings.")]


def with_shared_flags(command: Callable[..., None]) -> Callable[..., None]:
    """The command's first parameter is a named tuple. typer sees its fields as flags in its place."""
    first, *own = inspect.signature(command).parameters.values()
    shared = inspect.signature(first.annotation).parameters

    def expanded(**values: Any) -> None:
        command(first.annotation(**{name: values.pop(name) for name in shared}), **values)

    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (*shared.values(), *own)]
    expanded.__name__, expanded.__doc__ = command.__name__, command.__doc__
    expanded.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    expanded.__annotations__ = {each.name: each.annotation for each in parameters}
    return expanded


def check_destination(destination: Path, *inputs: Path | None) -> None:
    check_writable(destination)
    for source in inputs:
        if source and source.exists() and destination.resolve().exists() and destination.resolve().samefile(source):
            raise Track1Error(f"{destination}: cannot be written: it is the input file {source}")
