"""The command that tries an FAQ on its owner's test questions."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from track1.cli.bot_flags import BotFlags
from track1.cli.options import check_destination, with_shared_flags
from track1.cli.terminal import echo
from track1.errors import Track1Error
lazy from track1.evaluation import answers, faq_report
lazy from track1.evaluation.alike import alike_entries
lazy from track1.formats.faq import load_entries
lazy from track1.formats.files import write_text
lazy from track1.formats.paraphrases import read_paraphrases
lazy from track1.formats.queries import read_queries
lazy from track1.runner.live import MATCHING, assemble
lazy from track1.runner.loading import Model

_HIGHER_IS_BETTER = ("first", "precision", "answered_right", "reached")
_LOWER_IS_BETTER = ("uncovered_answered", "calibration_error")


@with_shared_flags
def evaluate(
    flags: BotFlags,
    queries: Annotated[Path | None, typer.Option(help="Test questions, with `question` and `answers`.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")] = False,
    html: Annotated[Path | None, typer.Option(help="Also write a page, with the precision curve.")] = None,
    precision: Annotated[float, typer.Option(min=0, max=1, help="Recommend a min_confidence for this.")] = 0.9,
    fail_below: Annotated[list[str] | None, typer.Option(help="Exit with 1 under a figure, as precision=0.9.")] = None,
    fail_above: Annotated[list[str] | None, typer.Option(help="Likewise, as uncovered_answered=0.1.")] = None,
) -> None:
    """Measure an FAQ on test questions. Without any, list the entries that are too alike."""
    floors, ceilings = _limits("below", fail_below, _HIGHER_IS_BETTER), _limits("above", fail_above, _LOWER_IS_BETTER)
    if (floors or ceilings) and not queries:
        raise Track1Error("--fail-below and --fail-above need --queries")
    if flags.reviews:
        raise Track1Error("evaluate measures the FAQ's entries alone; leave out --reviews")
    if html:
        check_destination(html, flags.knowledge, queries, flags.paraphrases, flags.config)
    knowledge = load_entries(flags.knowledge)
    questions = answers.with_same_answers(read_queries(queries, knowledge), knowledge) if queries else []
    terms = read_paraphrases(flags.paraphrases) if flags.paraphrases else None

    model = Model(flags.model, flags.config, flags.encoder, flags.min_confidence)
    bot = assemble(model, knowledge, terms, MATCHING)
    if questions:
        half = answers.half_of(knowledge)
        halved = answers.ask(assemble(model, half, terms, MATCHING, previous=bot), questions) if half.snippets else []
        report = faq_report.questions_report(answers.ask(bot, questions), halved, bot.policy.min_confidence, precision)
    else:
        report = faq_report.alike_report(alike_entries(bot))

    if html:
        write_text(html, faq_report.as_page(report, flags.knowledge.name))
    echo(json.dumps(report, indent=2) if as_json else faq_report.as_text(report))
    if failures := [*_failures(report, floors, "below"), *_failures(report, ceilings, "above")]:
        raise Track1Error("; ".join(failures))


def _limits(side: str, given: list[str] | None, names: tuple[str, ...]) -> dict[str, float]:
    limits = {}
    for each in given or ():
        name, _, value = each.replace("-", "_").partition("=")
        if name not in names or not value.replace(".", "", 1).isdecimal() or float(value) > 1:
            raise Track1Error(f"--fail-{side} {each!r}: expected one of {', '.join(names)}, then =, then 0 to 1")
        limits[name] = float(value)
    return limits


def _failures(report: dict[str, Any], limits: dict[str, float], side: str) -> list[str]:
    """A figure that no question counts for has not been shown to hold."""
    failures = []
    for name, limit in limits.items():
        if (value := report[name]) is None:
            failures.append(f"{name} cannot be measured: no question counts for it")
        elif value < limit if side == "below" else value > limit:
            failures.append(f"{name} is {value:.3f}, {side} {limit:g}")
    return failures
