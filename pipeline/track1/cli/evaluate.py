"""The commands that judge output files: check, score, compare and report."""

import json
from pathlib import Path
from typing import Annotated

import typer

from track1.cli.options import Dataroot, Dataset, Outfile
from track1.errors import Track1Error
from track1.evaluation.tasks import Task, tasks_to_score
from track1.formats.files import check_writable, write_json
from track1.formats.split import Split


def check(dataroot: Dataroot, dataset: Dataset, outfile: Outfile) -> None:
    """Check that an output file is a valid submission."""
    from track1.evaluation.check import check_output

    outputs = check_output(Split(dataroot, dataset), outfile)
    seeking = sum(output.target for output in outputs)
    typer.echo(f"{outfile}: valid: {len(outputs)} entries, {seeking} knowledge-seeking")


def score(
    dataroot: Dataroot,
    dataset: Dataset,
    outfile: Outfile,
    scorefile: Annotated[Path | None, typer.Option(help="Write the scores to this file too.")] = None,
    task: Annotated[Task | None, typer.Option(help="Score this stage's output.", show_default="every stage")] = None,
) -> None:
    """Score an output file as the challenge did, and print the scores as JSON."""
    from track1.evaluation.scores import score as score_labels

    split = Split(dataroot, dataset)
    if scorefile:
        _check_destination(scorefile, split, outfile)
    outputs = split.read_aligned(outfile)
    tasks_to_score(split.labels, outputs, task, split.labels_path, outfile)  # so that an error names the file
    scores = score_labels(split.labels, outputs, task)
    if scorefile:
        write_json(scorefile, scores)
    typer.echo(json.dumps(scores, indent=2))


def _check_destination(destination: Path, split: Split, *inputs: Path | None) -> None:
    check_writable(destination)
    for source in (split.knowledge_path, split.logs_path, split.labels_path, *inputs):
        if source and source.exists() and destination.resolve().exists() and destination.resolve().samefile(source):
            raise Track1Error(f"{destination}: cannot be written: it is the input file {source}")
