"""The commands for an FAQ's owner: what was read from its file, and what customers asked in vain."""

import json
import textwrap
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from track1.cli.options import check_destination
from track1.cli.terminal import echo
from track1.errors import Track1Error
lazy from track1.evaluation.gaps import find_gaps
lazy from track1.formats.faq import load_entries, source_files
lazy from track1.formats.faq_table import as_csv
lazy from track1.formats.files import replacing
lazy from track1.formats.question_log import read_log


def knowledge(
    file: Annotated[Path, typer.Argument(help="The FAQ: a file or a folder.")],
    csv: Annotated[Path | None, typer.Option("--csv", help="Write the entries to this file instead.")] = None,
) -> None:
    """Show the entries that are read from an FAQ."""
    base = load_entries(file)
    if csv:
        check_destination(csv, *source_files(file))
        if file.is_dir() and csv.resolve().is_relative_to(file.resolve()):
            raise Track1Error(f"{csv}: cannot be written: inside {file}, it would double the entries")
        with replacing(csv) as scratch:
            scratch.write_text(as_csv(base), encoding="utf-8", newline="")
    for number, each in enumerate(() if csv else base.snippets, 1):
        about = f" ({each.entity.name or each.entity.domain})" if len(base.entities) > 1 else ""
        lines = [*(f"also: {asked}" for asked in each.phrasings), textwrap.indent(each.body, "| ", bool)]
        echo(f"{number}. {each.title}{about}\n" + textwrap.indent("\n".join(lines), "   ") + "\n")
    echo(f"{len(base.snippets)} entries{f', written to {csv}' if csv else ''}")


def gaps(
    file: Annotated[Path, typer.Argument(help="What `track1 serve --log` wrote.")],
    top: Annotated[int, typer.Option(min=1, help="How many groups to show.")] = 50,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")] = False,
) -> None:
    """Group the unanswered questions of a log by meaning, most asked first."""
    found = find_gaps(read_log(file, lambda problem: echo(f"skipped: {problem}", err=True)))
    if as_json:
        return echo(json.dumps([asdict(each) for each in found[:top]], indent=2, ensure_ascii=False))
    for gap in found[:top]:
        first, *others = gap.questions
        lines = [*(f"also: {asked}" for asked in others[:3]), f"nearest entry: {gap.nearest or 'none'}"]
        echo(f"{gap.count:>5}  {first}\n" + textwrap.indent("\n".join(lines), " " * 7))
    return echo(f"{sum(each.count for each in found)} unanswered questions in {len(found)} groups")
