"""The commands that judge output files: check, score, compare and report."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from track1.cli.options import Dataroot, Dataset, Outfile, Seed, check_destination
from track1.cli.terminal import echo
from track1.errors import Track1Error
from track1.formats.tasks import Task, first_gap, tasks_to_score
lazy from track1.evaluation import comparison
lazy from track1.evaluation.check import check_output
lazy from track1.evaluation.completeness import lead_scores, omission_scores
lazy from track1.evaluation.faithfulness import faithfulness_scores
lazy from track1.evaluation.overlap import read_seen, seen_positions
lazy from track1.evaluation.report import render_report
lazy from track1.evaluation.responses import grounded_responses
lazy from track1.evaluation.scores import score as score_labels
lazy from track1.evaluation.style import style_scores
lazy from track1.evaluation.verdicts import verdict_scores
lazy from track1.formats.files import write_json, write_text
lazy from track1.formats.labels import Label
lazy from track1.formats.split import Split, require_field
lazy from track1.store import model_folder


def check(dataroot: Dataroot, dataset: Dataset, outfile: Outfile) -> None:
    """Check that an output file is a valid submission."""
    outputs = check_output(Split(dataroot, dataset), outfile)
    seeking = sum(output.target for output in outputs)
    echo(f"{outfile}: valid: {len(outputs)} entries, {seeking} knowledge-seeking")


def score(
    dataroot: Dataroot,
    dataset: Dataset,
    outfile: Outfile,
    scorefile: Annotated[Path | None, typer.Option(help="Write the scores to this file too.")] = None,
    task: Annotated[Task | None, typer.Option(help="Score this stage's output.", show_default="every stage")] = None,
    faithfulness: Annotated[
        bool, typer.Option("--faithfulness", help="Also judge responses against their snippets, with a large model.")
    ] = False,
    model: Annotated[
        str | None,
        typer.Option(help="Leave out the conversations that this model was trained on: a folder, or `shipped`."),
    ] = None,
) -> None:
    """Score an output file as the challenge did, and print the scores as JSON."""
    split = Split(dataroot, dataset)
    if scorefile:
        check_destination(scorefile, *split.paths, outfile)
    outputs = split.read_aligned(outfile)
    tasks_to_score(split.labels, outputs, task, split.labels_path, outfile)  # so that an error names the file
    if faithfulness:
        require_field(outputs, "knowledge", outfile)
        if (gap := first_gap(outputs, Task.GENERATION)) is not None:
            raise Track1Error(f"{outfile}: at [{gap}]: target is true, but there is no `response` to judge")

    left_out = _seen_by(model, split) if model is not None else set()
    gold = [label for position, label in enumerate(split.labels) if position not in left_out]
    outputs = [output for position, output in enumerate(outputs) if position not in left_out]
    if left_out and not any(label.target for label in gold):
        scores: dict[str, Any] = {"notes": []}
        verdict = "no knowledge-seeking turn is left, so there are no scores"
    else:
        scores = score_labels(gold, outputs, task)
        verdict = f"the scores cover the other {len(gold)}"
        if faithfulness:
            scores |= _response_scores(gold, outputs, split)
    if model is not None:
        scores["overlap"] = {"left_out": len(left_out), "remaining": len(gold)}
    if left_out:
        note = f"left out {len(left_out)} turns of conversations that the model was trained on; {verdict}"
        scores["notes"].append(note)
        echo(note, err=True)

    if scorefile:
        write_json(scorefile, scores)
    echo(json.dumps(scores, indent=2))


def compare(
    dataroot: Dataroot,
    dataset: Dataset,
    files: Annotated[list[Path], typer.Argument(help="Output files. Differences are taken to the first.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
    seed: Seed = 0,
) -> None:
    """Set output files side by side, with 95% bootstrap intervals."""
    split = Split(dataroot, dataset)
    outputs = {str(file): split.read_aligned(file) for file in files}
    comparisons = comparison.compare(split.labels, outputs, seed)
    if as_json:
        echo(json.dumps([asdict(each) for each in comparisons], indent=2))
    else:
        echo(comparison.format_comparisons(comparisons))


def report(
    dataroot: Dataroot,
    dataset: Dataset,
    outfile: Outfile,
    html: Annotated[Path, typer.Option(help="Where to write the page.")],
    trace: Annotated[Path | None, typer.Option(help="What `track1 run --trace` recorded for this output.")] = None,
) -> None:
    """Write one HTML page of an output file's scores and wrong turns."""
    split = Split(dataroot, dataset)
    check_destination(html, *split.paths, outfile, trace)
    write_text(html, render_report(split, outfile, trace))
    echo(f"wrote {html}", err=True)


def _seen_by(model: str, split: Split) -> set[int]:
    return seen_positions(split.logs, read_seen(model_folder(model)))


def _response_scores(gold: list[Label], outputs: list[Label], split: Split) -> dict[str, Any]:
    if split.knowledge.has_reviews:
        return {"faithfulness": verdict_scores(outputs, split.knowledge)}
    responses = grounded_responses(outputs, split.knowledge)
    judged = {**faithfulness_scores(responses), **lead_scores(gold, outputs), **omission_scores(responses)}
    return {"faithfulness": judged, "style": style_scores(responses)}
