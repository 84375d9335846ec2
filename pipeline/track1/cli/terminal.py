"""Printing users' text."""

import json
import re

import typer

# Control characters but for tab and newline, and the marks that reorder a line.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def echo(text: str, err: bool = False) -> None:
    """An FAQ must not drive the terminal. The escapes are JSON's, so JSON stays valid and keeps its values."""
    text = _CONTROLS.sub(_escape, text.replace("\r\n", "\n"))
    try:
        typer.echo(text, err=err)
    except UnicodeEncodeError:  # the output's encoding lacks a character
        typer.echo(re.sub(r"[^\x00-\x7f]", _escape, text), err=err)


def _escape(found: re.Match[str]) -> str:
    return json.dumps(found[0]).strip('"')
