"""Printing users' text."""

import json
import re

import typer

# Control characters but for tab and newline, and the marks that reorder a line.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def escaped(text: str) -> str:
    """A file must not drive the terminal. The escapes are JSON's, so JSON stays valid and keeps its values."""
    return _CONTROLS.sub(_escape, text.replace("\r\n", "\n"))


def echo(text: str, err: bool = False) -> None:
    text = escaped(text)
    try:
        typer.echo(text, err=err)
    except UnicodeEncodeError:  # the output's encoding lacks a character
        typer.echo(re.sub(r"[^\x00-\x7f]", _escape, text), err=err)


def _escape(found: re.Match[str]) -> str:
    return json.dumps(found[0]).strip('"')
