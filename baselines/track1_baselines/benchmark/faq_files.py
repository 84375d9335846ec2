"""One FAQ in each format that track1 reads, to time the readers on."""

import csv
import html
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml
from openpyxl import Workbook

from track1.formats.files import write_text


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def write_formats(folder: Path, entries: Sequence[tuple[str, str]]) -> list[Path]:
    intents = [(f"faq/{number}", *entry) for number, entry in enumerate(entries)]
    rasa = {
        "nlu": [{"intent": name, "examples": f"- {question}\n"} for name, question, _ in intents],
        "responses": {f"utter_{name}": [{"text": answer}] for name, _, answer in intents},
    }
    texts = {
        "jsonl": "\n".join(json.dumps({"question": question, "answer": answer}) for question, answer in entries),
        "md": "".join(f"## {question}\n\n{answer}\n\n" for question, answer in entries),
        "html": "".join(
            f"<h2>{html.escape(question)}</h2><p>{html.escape(answer)}</p>" for question, answer in entries
        ),
        "qna": "".join(f"# ? {question}\n```\n{answer}\n```\n\n" for question, answer in entries),
        "yml": yaml.safe_dump(rasa),
    }
    for ending, text in texts.items():
        write_text(folder / f"faq.{ending}", text)
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [("question", "answer"), *entries]:
        sheet.append(row)
    book.save(folder / "faq.xlsx")
    write_table(folder / "faq.csv", ("question", "answer"), entries)
    return [folder / f"faq.{ending}" for ending in ("csv", "xlsx", *texts)]
