"""Printing the results into a Markdown page, each table between `<!-- JOB -->` and `<!-- end -->`."""

import re
from collections.abc import Mapping
from pathlib import Path

from tabulate import tabulate

from track1.errors import Track1Error
from track1.formats.files import write_text
from track1_baselines.catalog import PIPELINES
from track1_baselines.table.jobs import ROWS, SHIPPED, Figure, Job, Result, read_results
from track1_baselines.text.files import read_text
lazy from track1_baselines.table.plot import write_plot

SLOT = re.compile(rf"<!-- ({'|'.join(Job)}) -->\n.*?<!-- end -->", re.DOTALL)


def read_page(page: Path) -> str:
    text = read_text(page)
    if not SLOT.search(text):
        raise Track1Error(f"{page}: has no place for a table: a line such as `<!-- tv -->`, then `<!-- end -->`")
    return text


def write_page(page: Path, work: Path) -> None:
    """A table that has no result in `work` stays as it is."""

    def filled(slot: re.Match[str]) -> str:
        rows = results[Job(slot[1])]
        return f"<!-- {slot[1]} -->\n{_table(rows)}\n<!-- end -->" if rows else slot[0]

    results = {job: read_results(work, job) for job in Job}
    write_text(page, SLOT.sub(filled, read_page(page)))
    write_plot(page.with_suffix(".svg"), results)


def _table(results: Mapping[str, Result]) -> str:
    def place(result: Result) -> tuple[bool, str, int]:
        model, _, detail = result.name.partition(", ")
        base = detail if model in [*PIPELINES, SHIPPED] else ""
        return base == "test", base, ROWS.index(model) if model in ROWS else len(ROWS)

    rows = sorted(results.values(), key=place)
    titles = list(dict.fromkeys(title for row in rows for title in row.figures))
    lines = [
        [row.name, *(_cell(row.figures.get(t)) for t in titles), _time(row.training_seconds), _time(row.ms_per_turn)]
        for row in rows
    ]
    return tabulate(lines, ["Model", *titles, "Training, s", "A turn, ms"], tablefmt="github", disable_numparse=True)


def _cell(figure: Figure | None) -> str:
    if figure is None:
        return "-"
    low, high = figure.interval
    return f"{figure.value:.3f} [{max(low, 0):.2f}, {high:.2f}]".replace("0.", ".")


def _time(value: float | None) -> str:
    return "-" if value is None else f"{value:.0f}" if value >= 10 else f"{value:.2g}"
