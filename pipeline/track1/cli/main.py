"""The `track1` command."""

import sys

import typer

from track1.cli import converse, demo, download, evaluate, inspect, judge, predict, train
from track1.cli.terminal import escaped
from track1.errors import Track1Error

app = typer.Typer(
    help="Knowledge-grounded task dialogue: detect, select, generate.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    *(demo.demo, predict.run, predict.detect, predict.select, predict.generate),
    *(judge.check, judge.score, judge.compare, judge.report),
    *(train.train, download.download, converse.ask, converse.chat, converse.serve),
    *(evaluate.evaluate, inspect.knowledge, inspect.gaps),
):
    app.command()(command)


def main() -> None:
    try:
        app()
    except Track1Error as error:
        sys.exit(escaped(f"error: {error}"))
