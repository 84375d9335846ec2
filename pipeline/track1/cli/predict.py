"""The commands that write challenge output: run, and each stage alone."""

from pathlib import Path
from typing import Annotated

import typer

from track1.cli.options import Config, Dataroot, Dataset, ModelFolder, Outfile, Seed
from track1.evaluation.tasks import Task
lazy from track1.cli.request import Request
lazy from track1.formats.split import Split

LabelsFile = Annotated[
    Path | None, typer.Option(help="Output of the stage before.", show_default="the split's labels.json")
]
Trace = Annotated[Path | None, typer.Option(help="Also record the steps of selection, for `track1 report`.")]


def run(
    dataroot: Dataroot,
    dataset: Dataset,
    outfile: Outfile,
    model: ModelFolder = None,
    config: Config = None,
    seed: Seed = 0,
    trace: Trace = None,
) -> None:
    """Detect, select and generate for a split. After an interruption, the same command resumes."""
    Request(tuple(Task), Split(dataroot, dataset), outfile, model, config, seed, trace).carry_out()


def detect(
    dataroot: Dataroot,
    dataset: Dataset,
    outfile: Outfile,
    model: ModelFolder = None,
    config: Config = None,
    seed: Seed = 0,
) -> None:
    """Mark the knowledge-seeking turns."""
    Request((Task.DETECTION,), Split(dataroot, dataset), outfile, model, config, seed).carry_out()


def select(
    dataroot: Dataroot,
    dataset: Dataset,
    outfile: Outfile,
    labels_file: LabelsFile = None,
    model: ModelFolder = None,
    config: Config = None,
    seed: Seed = 0,
    trace: Trace = None,
) -> None:
    """Select five snippets for each turn that is marked as knowledge-seeking."""
    Request((Task.SELECTION,), Split(dataroot, dataset), outfile, model, config, seed, trace, labels_file).carry_out()


def generate(
    dataroot: Dataroot,
    dataset: Dataset,
    outfile: Outfile,
    labels_file: LabelsFile = None,
    model: ModelFolder = None,
    config: Config = None,
    seed: Seed = 0,
) -> None:
    """Write a response from each turn's first snippet."""
    Request((Task.GENERATION,), Split(dataroot, dataset), outfile, model, config, seed, None, labels_file).carry_out()
