"""`track1 evaluate`, and its figures against values that are worked out by hand."""

import json

import pytest

from track1 import Entity, KnowledgeBase, ScoredSnippet, Selection, Snippet, Track1Error
from track1.cli import evaluate
from track1.evaluation.answers import Verdict, curve, figures
from track1.formats.queries import LabelledQuestion, read_queries
from track1.runner.run import Outcome, Policy

A, B = (Snippet(Entity("general", "*"), n, title, title) for n, title in enumerate(["Is it A?", "B | C"]))
FAQ = """question,answer
How do I reset my password?,Choose Forgot password.
How can I reset a password?,Write to us.
How long does <b>delivery</b> take?,Three days.
"""
QUERIES = """question,answers
How long does <b>delivery</b> take?,How long does <b>delivery</b> take?
How do I reset my password?,How long does <b>delivery</b> take?
Who painted the Mona Lisa?,
"""


def verdict(right, confidence, suggested=()):
    offered = tuple(ScoredSnippet(each, 0.5) for each in suggested)
    selection = Selection((ScoredSnippet(A, 1.0),), confidence, suggestions=offered)
    return Verdict(LabelledQuestion("?", right), Outcome(Policy(0.5).decide(selection), selection), bool(right))


def test_the_figures():
    whole = [verdict((A,), 0.95), verdict((B,), 0.95), verdict((B,), 0.25, [A, B]), verdict((A,), 0.25)]
    half = [verdict((), 0.65), verdict((), 0.05)]
    assert figures(whole, half, 0.5) == pytest.approx(
        {
            "first": 2 / 4,
            "precision": 1 / 3,
            "answered_right": 1 / 4,
            "uncovered_answered": 1 / 2,
            "reached": 2 / 4,
            "calibration_error": (0.9 + 0.5 + 0.65 + 0.05) / 6,
        }
    )
    points = {each.min_confidence: (each.answered, each.precision) for each in curve([*whole, *half])}
    assert (points[0.25], points[0.66], max(points)) == ((5, 0.4), (2, 0.5), 0.95)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("q.csv", "Question;Answers\r\none;is it a?\r\ntwo;B | C\r\nthree;\r\n"),
        (
            "q.jsonl",
            '{"question": "one", "answers": ["Is it A?"]}\n{"question": "two", "answers": ["B | C"]}\n'
            '{"question": "three", "answers": []}',
        ),
    ],
)
def test_queries_as_a_table_or_json_lines(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    read = read_queries(tmp_path / name, KnowledgeBase([A, B]))
    assert [(each.text, each.right) for each in read] == [("one", (A,)), ("two", (B,)), ("three", ())]


def test_an_answer_that_names_no_entry_is_refused(tmp_path):
    (path := tmp_path / "q.csv").write_text("question,answers\none,Is it a\n")
    with pytest.raises(Track1Error, match=r"q\.csv: line 2: no entry has .* the nearest is 'Is it A\?'"):
        read_queries(path, KnowledgeBase([A, B]))


@pytest.fixture
def run(track1, tmp_path, monkeypatch, shipped):
    (tmp_path / "faq.csv").write_text(FAQ)
    (tmp_path / "q.csv").write_text(QUERIES)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(evaluate, "Model", lambda *_: shipped)
    return lambda *flags: track1("evaluate", "--knowledge", "faq.csv", *flags)


def test_each_miss_is_shown_beside_the_entry_that_won(run):
    report = json.loads(run("--queries", "q.csv", "--json").stdout)
    assert (report["questions"], report["covered"], report["whole_faq"]["precision"]) == (3, 2, 0.5)
    assert [(each["question"], each["first"]) for each in report["misses"]] == [("How do I reset my password?",) * 2]
    assert "wrong answer, at 1.00: How do I reset my password?" in run("--queries", "q.csv").stdout


def test_it_can_fail_a_job(run):
    errors = [
        run("--queries", "q.csv", "--fail-below", bar).error for bar in ("first=0.5", "first=0.6", "precision=90")
    ]
    assert errors[0] is None and "first is 0.500, below 0.6" in errors[1] and "expected one of" in errors[2]


def test_without_queries_it_lists_the_entries_that_are_too_alike(run):
    (pair,) = json.loads(run("--json").stdout)["alike"]
    assert {*pair["entries"]} == {"How do I reset my password?", "How can I reset a password?"}


def test_the_page(run, browser, tmp_path):
    run("--queries", "q.csv", "--html", "report.html")
    with browser.new_page(viewport={"width": 360, "height": 700}) as page:
        page.goto((tmp_path / "report.html").as_uri())
        assert page.locator("svg .in-use").is_visible()
        assert "<b>delivery</b>" in page.locator("#misses").inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
