"""The commands that write challenge output: run, and each stage alone."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from track1.cli.options import Config, Dataroot, Dataset, ModelFolder, Outfile, Seed, with_shared_flags
from track1.formats.tasks import Task
lazy from track1.cli.request import Request
lazy from track1.formats.split import Split

LabelsFile = Annotated[
    Path | None, typer.Option(help="Output of the stage before.", show_default="the split's labels.json")
]
Trace = Annotated[Path | None, typer.Option(help="Also record the steps of selection, for `track1 report`.")]


class Flags(NamedTuple):
    dataroot: Dataroot
    dataset: Dataset
    outfile: Outfile
    model: ModelFolder = None
    config: Config = None
    seed: Seed = 0

    def predict(self, *tasks: Task, trace: Path | None = None, labels_file: Path | None = None) -> None:
        split = Split(self.dataroot, self.dataset)
        Request(tasks, split, self.outfile, self.model, self.config, self.seed, trace, labels_file).carry_out()


@with_shared_flags
def run(flags: Flags, trace: Trace = None) -> None:
    """Detect, select and generate for a split. After an interruption, the same command resumes."""
    flags.predict(*Task, trace=trace)


@with_shared_flags
def detect(flags: Flags) -> None:
    """Mark the knowledge-seeking turns."""
    flags.predict(Task.DETECTION)


@with_shared_flags
def select(flags: Flags, labels_file: LabelsFile = None, trace: Trace = None) -> None:
    """Select five snippets, or a set of review sentences, for each turn that is marked as knowledge-seeking."""
    flags.predict(Task.SELECTION, trace=trace, labels_file=labels_file)


@with_shared_flags
def generate(flags: Flags, labels_file: LabelsFile = None) -> None:
    """Write a response from each turn's first snippet, or from its set of review sentences."""
    flags.predict(Task.GENERATION, labels_file=labels_file)
