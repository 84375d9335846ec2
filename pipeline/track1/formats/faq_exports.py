"""The entries that other bots export: QnA Maker's, and Rasa's retrieval intents."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter

from track1.errors import Track1Error
from track1.formats.config import parse_yaml
from track1.formats.faq_entry import Record
from track1.formats.files import validate
from track1.formats.markup import markdown_html, parse_html, readable
from track1.formats.text import read_markup, read_text

MAX_QNA_BYTES = 4 * 2**20
MAX_RASA_BYTES = 2 * 2**20


def _from_markdown(answer: str, place: str) -> str:
    has_markup = re.search(r"\]\(|[*<\\]|^#", answer, re.MULTILINE)
    return readable(parse_html(markdown_html(answer, breaks=True)), place) if has_markup else answer


def joined_by_id(records: Iterable[Record]) -> Iterator[Record]:
    """In QnA Maker's tables, the rows of one id are phrasings, and an answer is Markdown on one line."""
    entries: dict[tuple[str, str], dict[str, Any]] = {}
    for values, place in records:
        if "qna_id" not in values:
            yield values, place
            continue
        answer = re.sub(r"(?:\\r)?\\n", "\n", values.get("answer", ""))
        key = (values["qna_id"].strip() or place, answer)
        if key in entries:
            entries[key]["phrasings"].append(values.get("question"))
        else:
            entries[key] = {**values, "answer": _from_markdown(answer, place), "phrasings": [], "plain": True}
            yield entries[key], place


def qna_records(path: Path) -> Iterator[Record]:
    """`# ? question`, its other wordings as a list, and the answer between fences."""
    values: dict[str, Any] | None = None
    place, fence, lists_questions, answer = "", "", False, list[str]()
    for number, line in enumerate(read_markup(path, MAX_QNA_BYTES).split("\n"), 1):
        text = line.strip()
        if fence and text != fence:
            answer.append(line)
        elif values is not None and (found := re.match(r"`{3,}", text)):
            if fence:
                values["answer"] = _from_markdown("\n".join(answer).strip(), place)
            fence, lists_questions, answer = "" if fence else found[0], False, []
        elif found := re.match(r"#+ *\?(.*)", text):
            values, place = {"question": found[1], "phrasings": [], "plain": True}, f"{path}: line {number}"
            lists_questions = True
            yield values, place
        elif text.startswith("**"):  # filters or prompts
            lists_questions = False
        elif values is not None and lists_questions and text[:1] in ("-", "*", "+"):
            values["phrasings"].append(text[1:])
    if fence:
        raise Track1Error(f"{place}: the answer's closing {fence} is missing")


class _Example(BaseModel):
    text: str = ""


class _Intent(BaseModel):
    intent: str = ""
    examples: str | list[_Example] = ""

    @property
    def questions(self) -> list[str]:
        examples = self.examples
        lines = re.findall(r"(?m)^\s*- (.*)", examples) if isinstance(examples, str) else [e.text for e in examples]
        return [re.sub(r"\[([^\[\]]+)\](?:\([^()]*\)|\{[^{}]*\}|\[\{.*?\}\])", r"\1", each).strip() for each in lines]


class _Variation(_Example):
    condition: Any = None
    channel: Any = None


class _Rasa(BaseModel):
    nlu: list[_Intent] | None = None
    responses: dict[str, list[_Variation]] | None = None


def rasa_records(paths: Sequence[Path]) -> Iterator[Record]:
    """An intent `faq/x` and its response `utter_faq/x` may stand in different files."""
    questions: dict[str, tuple[list[str], Path]] = {}
    answers: dict[str, str] = {}
    for path in paths:
        content = validate(
            TypeAdapter(_Rasa), parse_yaml(read_text(path, MAX_RASA_BYTES), path, aliases=False) or {}, path
        )
        for each in content.nlu or ():
            if "/" in each.intent:
                questions.setdefault(each.intent, ([], path))[0].extend(each.questions)
        for name, variations in (content.responses or {}).items():
            usual = sorted(variations, key=lambda each: bool(each.condition or each.channel))
            answers[name.removeprefix("utter_")] = next((each.text for each in usual if each.text), "")
    for intent, (asked, path) in questions.items():
        place = f"{path}: intent {intent!r}"
        if not answers.get(intent):
            raise Track1Error(f"{place}: has no text under utter_{intent}; if another file holds it, give their folder")
        yield {"question": next(iter(asked), ""), "phrasings": asked[1:], "answer": answers[intent]}, place
