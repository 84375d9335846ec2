"""The command that trains a model."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from track1.cli.options import Dataroot, Seed
from track1.cli.terminal import echo
from track1.errors import Track1Error
from track1.store import SHIPPED_MODEL, model_folder
lazy from track1.formats.split import Split
lazy from track1.store.config import PartName, read_model_config
lazy from track1.training.corpus import read_corpus
lazy from track1.training.output_folder import OutputFolder
lazy from track1.training.recipe import read_recipe
lazy from track1.training.run import TrainingRun
lazy from track1.training.trainer import train_model


class Stage(StrEnum):
    ALL = "all"
    DETECTION = "detection"
    SELECTION = "selection"
    GENERATION = "generation"
    ENCODER = "encoder"
    DOMAINS = "domains"
    RANKER = "ranker"


_PARTS: dict[Stage, tuple[PartName, ...]] = {
    Stage.ALL: ("encoder", "detector", "domains", "ranker", "generator"),
    Stage.DETECTION: ("detector",),
    Stage.SELECTION: ("encoder", "domains", "ranker"),
    Stage.GENERATION: ("generator",),
    Stage.ENCODER: ("encoder",),
    Stage.DOMAINS: ("domains",),
    Stage.RANKER: ("ranker",),
}
_PARTS_FOR_REVIEWS: dict[Stage, tuple[PartName, ...]] = {
    Stage.ALL: ("detector", "reviews"),
    Stage.DETECTION: ("detector",),
    Stage.SELECTION: ("reviews",),
    Stage.GENERATION: ("reviews",),  # a summary needs only its stances
    Stage.DOMAINS: ("domains",),
}


def train(
    dataroot: Dataroot,
    output: Annotated[Path, typer.Option(help="The model folder to make.")],
    stage: Annotated[Stage, typer.Argument(help="What to train. The rest is copied from another model.")] = Stage.ALL,
    dataset: Annotated[
        list[str] | None, typer.Option(help="A split to train on; repeat it for several.", show_default="train")
    ] = None,
    val_dataset: Annotated[str | None, typer.Option(help="The split that picks the best checkpoint.")] = None,
    dialogues: Annotated[Path | None, typer.Option(help="Plain dialogues, as histories for made-up examples.")] = None,
    config: Annotated[
        str, typer.Option(help="shipped, quick, large, or a YAML file of changes to shipped.")
    ] = "shipped",
    init: Annotated[str | None, typer.Option(help="Continue from this model: a folder, or `shipped`.")] = None,
    rest: Annotated[
        Path | None, typer.Option(help="Copy the untrained stages from this folder.", show_default="--init, or shipped")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a finished model at --output.")] = False,
    seed: Seed = 0,
) -> None:
    """Train a model. After an interruption, the same command resumes."""
    names = list(dict.fromkeys(dataset or ["train"]))
    if val_dataset in names:
        raise Track1Error(f"the split {val_dataset} is given both to train on and to validate on")
    if rest and (init or stage is Stage.ALL):
        raise Track1Error("--rest needs a single stage, and cannot go with --init, which gives the other stages itself")
    splits = [Split(dataroot, name) for name in names]
    has_reviews = splits[0].knowledge.has_reviews
    if not (parts := (_PARTS_FOR_REVIEWS if has_reviews else _PARTS).get(stage)):
        raise Track1Error(f"{splits[0].knowledge_path}: holds reviews, for which no {stage} is used; train selection")
    source = model_folder(init) if init else None if stage is Stage.ALL and not has_reviews else rest or SHIPPED_MODEL
    if source:
        read_model_config(source)
    recipe, folder = read_recipe(config), OutputFolder(output, overwrite)
    validation = Split(dataroot, val_dataset) if val_dataset else None
    corpus = read_corpus(splits, validation, dialogues, recipe.written)

    train_model(TrainingRun(parts, corpus, recipe, seed, source, continues=bool(init)), folder)
    echo(f"the model is in {output}", err=True)
