"""What `track1 evaluate` finds: as JSON, as text and as a page."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from tabulate import tabulate

from track1.evaluation.alike import Alike
from track1.evaluation.answers import Verdict, curve, figures
from track1.evaluation.templates import render
from track1.runner.answer import Status

type Report = dict[str, Any]

MEANINGS = {
    "first": "covered questions whose right entry comes first",
    "precision": "answers that are right",
    "answered_right": "covered questions that are answered right",
    "uncovered_answered": "uncovered questions that are answered (lower is better)",
    "reached": "covered questions that are answered right, or get a right suggestion",
    "calibration_error": "mean gap between confidence and accuracy (lower is better)",
}


def questions_report(whole: Sequence[Verdict], half: Sequence[Verdict], min_confidence: float, wanted: float) -> Report:
    points = curve([*whole, *half])
    enough = next((point for point in points if point.precision >= wanted), None)
    return {
        "questions": len(whole),
        "covered": sum(each.covered for each in whole),
        "min_confidence": min_confidence,
        **figures(whole, half, min_confidence),
        "whole_faq": figures(whole, [], min_confidence),
        "wanted_precision": wanted,
        "recommended": asdict(enough) if enough else None,
        "misses": [miss for each in whole if (miss := _miss(each))],
        "curve": [asdict(point) for point in points],
    }


def _miss(verdict: Verdict) -> dict[str, Any] | None:
    answered = verdict.outcome.status is Status.ANSWERED
    if verdict.is_right if answered else not verdict.covered:
        return None
    return {
        "question": verdict.question.text,
        "expected": list(dict.fromkeys(each.title for each in verdict.question.right)),
        "status": verdict.outcome.status.value,
        "first": verdict.first.title,
        "entity": verdict.first.entity.name,
        "first_is_right": verdict.is_right,
        "confidence": verdict.confidence,
    }


def alike_report(pairs: Sequence[Alike]) -> Report:
    def described(pair: Alike) -> dict[str, Any]:
        entries = [snippet.title for snippet in pair.snippets]
        entity = pair.snippets[0].entity.name
        return {"similarity": pair.similarity, "questions": list(pair.questions), "entries": entries, "entity": entity}

    return {"alike": [described(pair) for pair in pairs]}


def as_text(report: Report) -> str:
    if "alike" in report:
        lines = [
            f"{each['similarity']:.2f}  " + "\n      ".join(map(_line, each["questions"])) for each in report["alike"]
        ]
        return "\n".join([*lines, _alike_advice(report)])
    lines = []
    for miss in sorted(report["misses"], key=lambda each: each["status"] == Status.ANSWERED):
        kind, about = "wrong answer" if miss["status"] == Status.ANSWERED else miss["status"], miss["entity"]
        expected = "the same" if miss["first_is_right"] else _line(" | ".join(miss["expected"])) or "no answer"
        lines += [
            f"{kind}, at {miss['confidence']:.2f}: {_line(miss['question'])}",
            f"  first:    {_line(miss['first'])}" + (f" ({about})" if about else ""),
            f"  expected: {expected}\n",
        ]
    table = tabulate(_rows(report), ["Figure", "With half", "Whole FAQ", "Share of"], disable_numparse=True)
    return "\n".join([*lines, _method(report), "", table, "", _advice(report)])


def as_page(report: Report, name: str) -> str:
    if "alike" in report:
        return render("faq_report.html", name=name, report=report, advice=_alike_advice(report))
    return render(
        "faq_report.html", name=name, report=report, advice=_advice(report), method=_method(report), rows=_rows(report)
    )


def _line(text: str) -> str:
    return " ".join(text.split())


def _rows(report: Report) -> list[list[str]]:
    return [
        [name, *("-" if each[name] is None else f"{each[name]:.2f}" for each in (report, report["whole_faq"])), meaning]
        for name, meaning in MEANINGS.items()
    ]


def _method(report: Report) -> str:
    return (
        f"{report['questions']} questions, {report['covered']} of them covered, at min_confidence "
        f"{report['min_confidence']:g}. 'With half' also asks each against half of the FAQ, which makes uncovered "
        "questions on its own subject."
    )


def _advice(report: Report) -> str:
    wanted, point = report["wanted_precision"], report["recommended"]
    if not point:
        return f"No min_confidence gives a precision of {wanted:g}. Add phrasings for the misses."
    return (
        f"For a precision of {wanted:g}, set min_confidence to {point['min_confidence']:g}: {point['answered']} "
        f"answers, precision {point['precision']:.2f}, answered_right {point['answered_right']:.2f}."
    )


def _alike_advice(report: Report) -> str:
    if not report["alike"]:
        return "No two entries are too alike."
    return (
        f"Pairs of entries that are too alike: {len(report['alike'])}. Merge each, or give both phrasings that differ."
    )
