"""An owner's test questions: each with the questions of the entries that answer it."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import process

from track1.errors import Track1Error
from track1.formats.faq import read_records
from track1.formats.faq_entry import split_questions
from track1.formats.knowledge import KnowledgeBase, Snippet


@dataclass(frozen=True, slots=True)
class LabelledQuestion:
    text: str
    right: tuple[Snippet, ...]  # none if the FAQ does not cover it


def read_queries(path: Path, knowledge: KnowledgeBase) -> list[LabelledQuestion]:
    by_title: dict[str, list[Snippet]] = defaultdict(list)
    for snippet in knowledge.snippets:
        by_title[_fold(snippet.title)].append(snippet)
    queries = []
    for values, place in read_records(path):
        text, cell = split_questions([values.get("question")], "question", place), values.get("answer")
        if not text:
            raise Track1Error(f"{place}: the question is empty; fill it in, or remove it")
        titles = [cell] if isinstance(cell, str) and _fold(cell) in by_title and cell.strip() else None
        entities = {*map(_fold, split_questions(values.get("entity"), "entity", place))}
        right: list[Snippet] = []
        for title in titles or split_questions(cell, "answer", place):
            found = by_title.get(_fold(title), [])
            if not found:
                nearest = process.extract(_fold(title), list(by_title), limit=1)[0][0]
                raise Track1Error(
                    f"{place}: no entry has the question {title[:80]!r}; the nearest is "
                    f"{by_title[nearest][0].title[:80]!r}. `answers` names the right entries by their questions"
                )
            if not (found := [each for each in found if not entities or _fold(each.entity.name or "*") in entities]):
                raise Track1Error(f"{place}: that entity has no entry with the question {title[:80]!r}")
            right += found
        queries.append(LabelledQuestion(text[0], tuple(right)))
    return queries


def _fold(text: str) -> str:
    return " ".join(text.casefold().split())
