"""The `track1-baselines` command. Its slow imports are lazy, so that `--help` is quick."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import TypeAdapter

from track1.cli.extras import needs_extra
from track1.cli.options import Dataroot, Dataset, Outfile
from track1.cli.terminal import escaped
from track1.errors import Track1Error
from track1.formats.config import overridden
from track1.formats.files import check_writable, validate
from track1.formats.labels import write_labels
from track1.formats.split import Split, require_field
from track1.formats.tasks import Task
from track1_baselines.benchmark.command import bench
from track1_baselines.catalog import PIPELINES, RANKERS, known
from track1_baselines.faq.command import answers, calibrate, polarity, tune
from track1_baselines.settings import Settings, Units
from track1_baselines.table.jobs import ROWS, Job
lazy from track1.formats.paraphrases import read_paraphrases
lazy from track1.runner.loading import Model
lazy from track1_baselines.factory import RankerFactory, untrained
lazy from track1_baselines.official.recipe import RECIPES
lazy from track1_baselines.official.training import train_pipeline
lazy from track1_baselines.pipelines import gpt2_stages, outputs_of, product_stages
lazy from track1_baselines.table.measuring import Measurer
lazy from track1_baselines.table.page import read_page, write_page
lazy from track1_baselines.tasks import snippets
lazy from track1_baselines.tasks.next_turn import read_eval_set, read_training_set

app = typer.Typer(
    help="The systems that track1 is compared with.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Name = Annotated[str | None, typer.Option("--model", help="A name from `track1-baselines list`.")]
Config = Annotated[Path | None, typer.Option(help="YAML or JSON file of settings.")]
Work = Annotated[Path | None, typer.Option(help="Keep trained weights in this folder, and reuse those that are there.")]
Steps = Annotated[int | None, typer.Option(help="Training steps.", show_default="the model's own")]
Product = Annotated[Path | None, typer.Option(help="The product's model folder.", show_default="the shipped model")]
Terms = Annotated[Path | None, typer.Option(help="File of `term = form` lines, applied to questions and options.")]
LabelsFile = Annotated[Path | None, typer.Option(help="Labels or output to take in place of the earlier stages.")]
TrainingSets = Annotated[list[str], typer.Option(help="A split to train on; give the flag once for each.")]


@app.command("list")
def list_systems() -> None:
    """Name every system: its family, the commands that take it, and what it is."""
    for systems, commands in ((PIPELINES, "run"), (RANKERS, "next-turn, select")):
        for name, system in systems.items():
            typer.echo(f"{name:<18} {system.family:<8} {commands:<18} {system.summary}")


@app.command()
def next_turn(
    test: Annotated[Path, typer.Option(help="JSON list of {context, options, answer}.")],
    train: Annotated[list[Path], typer.Option(help="JSON dialogues or lines of text, plain or gzipped.")],
    more: Annotated[list[Path] | None, typer.Argument(help="Further training files.", metavar="[FILE]...")] = None,
    model: Name = None,
    units: Annotated[Units | None, typer.Option(help="What text is cut into.", show_default="the model's own")] = None,
    steps: Steps = None,
    seed: Annotated[int | None, typer.Option(help="Seed of the training.", show_default="0")] = None,
    paraphrases: Terms = None,
    config: Config = None,
    work: Work = None,
) -> None:
    """Train a model to pick a dialogue's next turn, and print its accuracy as JSON."""
    settings = _settings(config, paraphrases, model=model, units=units, steps=steps, seed=seed)
    name = known(settings.model, RANKERS)
    eval_set, training_set = read_eval_set(test), read_training_set([*train, *(more or [])], settings.seed)

    with _folder(work) as folder:
        trained = RankerFactory(training_set, settings, folder).make(name)
    result = {
        "model": name,
        **eval_set.evaluate(trained.ranker).model_dump(),
        "training_seconds": sum(trained.seconds.values()),
    }
    typer.echo(json.dumps(result, indent=2))


@app.command()
def select(
    dataroot: Dataroot,
    dataset: Dataset,
    outfile: Outfile,
    model: Name = None,
    train_dataroot: Annotated[Path | None, typer.Option(help="Data root to train on.", show_default="DATAROOT")] = None,
    train_dataset: TrainingSets = ["train"],  # noqa: B006 (typer copies it)
    labels_file: LabelsFile = None,
    steps: Steps = None,
    paraphrases: Terms = None,
    config: Config = None,
    work: Work = None,
    product: Product = None,
) -> None:
    """Select snippets with the product's selector, and a model of this package as its ranker."""
    settings = _settings(config, paraphrases, model=model, steps=steps)
    name, split = known(settings.model, RANKERS), Split(dataroot, dataset)
    _check_outfile(outfile, split)
    earlier = split.read_aligned(labels_file) if labels_file else []

    host = Model(product)
    index = host.index(split.knowledge)
    if (ranker := untrained(name, settings.backbone)) is None:
        training_set = snippets.read_training_set([Split(train_dataroot or dataroot, each) for each in train_dataset])
        with _folder(work) as folder:
            ranker = RankerFactory(training_set, settings, folder).make(name).ranker
    stages = replace(host.stages(index, [] if labels_file else [Task.DETECTION]), selector=host.selector(index, ranker))
    write_labels(outfile, outputs_of(stages, split.logs, earlier))


@app.command()
def train(
    model: Annotated[str, typer.Option(help="`official` or `improved`.")],
    dataroot: Dataroot,
    output: Annotated[Path, typer.Option(help="Folder to write the pipeline to.")],
    dataset: TrainingSets = ["train"],  # noqa: B006 (typer copies it)
    config: Config = None,
    start_from: Annotated[Path | None, typer.Option(help="A folder that `train` wrote, to go on from.")] = None,
) -> None:
    """Train a GPT-2 pipeline."""
    recipe = RECIPES[known(model, RECIPES)]
    recipe = overridden(recipe, config) if config else recipe

    train_pipeline(recipe, [Split(dataroot, name) for name in dataset], output, start_from)


@app.command()
def run(
    model: Annotated[str, typer.Option(help="A folder that `train` wrote, or `copy`.")],
    dataroot: Dataroot,
    dataset: Dataset,
    outfile: Outfile,
    labels_file: LabelsFile = None,
    fast: Annotated[bool, typer.Option("--fast", help="Use bf16, a shared history and a key-value cache.")] = False,
    product: Product = None,
) -> None:
    """Write challenge output with a whole pipeline."""
    split = Split(dataroot, dataset)
    _check_outfile(outfile, split)
    earlier = split.read_aligned(labels_file) if labels_file else []

    if model == "copy":
        stages = product_stages(Model(product), split.knowledge, copying=True)
    else:
        stages = gpt2_stages(Path(model), split.knowledge, fast)
    if labels_file:
        stages = replace(stages, detector=None)
        if any(label.knowledge for label in earlier):
            require_field(earlier, "knowledge", labels_file)
            stages = replace(stages, selector=None)
    write_labels(outfile, outputs_of(stages, split.logs, earlier))


@app.command()
def table(
    data: Annotated[Path, typer.Option(help="Folder that holds dstc9, dstc9_eval, multiwoz and zh.")],
    work: Annotated[Path, typer.Option(help="Folder for weights and results.")] = Path("output/baselines"),
    page: Annotated[Path, typer.Option(help="The page whose tables are replaced.")] = Path("docs/baselines.md"),
    job: Annotated[list[Job] | None, typer.Option(help="Measure only these jobs.", show_default="all")] = None,
    model: Annotated[list[str] | None, typer.Option(help="Measure only these models.", show_default="all")] = None,
    again: Annotated[bool, typer.Option("--again", help="Also measure what WORK has a result for.")] = False,
) -> None:
    """Train and measure every system on one thread, then rewrite the docs' tables and plot."""
    names = [known(name, ROWS) for name in model or []]
    read_page(page)  # so that a wrong path fails before hours of work

    for each in job or Job:
        Measurer(data, work, names, again).measure(each)
    write_page(page, work)


app.command()(bench)
app.command()(answers)
app.command()(calibrate)
app.command()(tune)
app.command()(polarity)


def _settings(config: Path | None, paraphrases: Path | None, **flags: Any) -> Settings:
    settings = overridden(Settings(), config) if config else Settings()
    given = {name: value for name, value in flags.items() if value is not None}
    if paraphrases:
        given["paraphrases"] = dict(read_paraphrases(paraphrases).pairs)
    return validate(TypeAdapter(Settings), settings.model_dump() | given, "the options")


def _check_outfile(outfile: Path, split: Split) -> None:
    check_writable(outfile)
    if outfile.resolve() in {path.resolve() for path in (split.knowledge_path, split.logs_path, split.labels_path)}:
        raise Track1Error(f"{outfile}: is one of the split's own files, and is not overwritten")


@contextmanager
def _folder(work: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        yield work or Path(scratch)


def main() -> None:
    try:
        with needs_extra("baselines", "fasttext", "jieba", "matplotlib", "scipy", "sklearn", "sentence_transformers"):
            app()
    except Track1Error as error:
        sys.exit(escaped(f"error: {error}"))
