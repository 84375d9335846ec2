"""The command that shows the pipeline on the bundled sample."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from track1.cli import predict
from track1.cli.options import ModelFolder, Seed
from track1.cli.terminal import echo
from track1.formats.tasks import Task
lazy from track1.evaluation.check import check_output
lazy from track1.evaluation.headline import HEADLINE
lazy from track1.evaluation.scores import score
lazy from track1.formats.split import Split

SAMPLE = Path(__file__).parent.parent / "sample"
SHOWN_A_DOMAIN = 2


def demo(
    outfile: Annotated[Path | None, typer.Option(help="Keep the output in this file.")] = None,
    model: ModelFolder = None,
    seed: Seed = 0,
) -> None:
    """Run the bundled sample, and print a few answers and the scores."""
    split = Split(SAMPLE, "demo")
    with tempfile.TemporaryDirectory() as scratch:
        outfile = outfile or Path(scratch, "demo.json")
        predict.Flags(split.dataroot, split.name, outfile, model, seed=seed).predict(*Task)
        outputs = check_output(split, outfile)
    answered = [
        (dialogue, split.knowledge[output.knowledge[0]], output.response)
        for dialogue, output in zip(split.logs, outputs, strict=True)
        if output.knowledge
    ]
    for domain in split.knowledge.domains:
        for dialogue, snippet, response in [each for each in answered if each[1].entity.domain == domain][
            :SHOWN_A_DOMAIN
        ]:
            for turn in dialogue[-3:]:
                echo(f"{'User' if turn.speaker == 'U' else 'Agent':>7}: {turn.text}")
            echo(f"snippet: [{snippet.entity.name or domain}] {snippet.title} {snippet.body}\n track1: {response}\n")
    scores = score(split.labels, outputs, None)
    echo(f"Scores on the sample's {len(outputs)} model-written turns (a demonstration, not a benchmark):")
    for title, (task, name) in HEADLINE.items():
        if name in scores[task]:  # the others are DSTC11's
            echo(f"  {title:<8} {scores[task][name]:.3f}")
