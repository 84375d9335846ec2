"""`track1-baselines bench`."""

import json
import os
import platform
from enum import StrEnum
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer
lazy import torch
lazy import transformers

from track1.cli.options import Config, Dataroot, Dataset, ModelFolder, check_destination
from track1.formats.files import write_json
from track1.formats.split import Split
from track1_baselines.benchmark.timing import SINGLE_TURNS
lazy from track1.backbones.device import pick_device, versions
lazy from track1.backbones.precision import resolve_precision
lazy from track1.runner.loading import Model
lazy from track1_baselines.benchmark import (
    commands,
    features,
    inference,
    interfaces,
    live,
    precision,
    scale,
    throughput,
    training,
)


class Measure(StrEnum):
    SPEED = "speed"
    COMMANDS = "commands"
    TRAINING = "training"
    PRECISION = "precision"
    SCALE = "scale"
    ENTRIES = "entries"
    FEATURES = "features"
    LOGS = "logs"
    INTERFACES = "interfaces"
    THROUGHPUT = "throughput"


def bench(
    dataroot: Dataroot,
    dataset: Dataset,
    outfile: Annotated[Path, typer.Option(help="Where the figures go, as JSON.")],
    measure: Annotated[
        list[Measure] | None, typer.Option(help="What to time; repeat it.", show_default="speed")
    ] = None,
    turns: Annotated[int | None, typer.Option(min=1, help="Time a sample of this many.", show_default="all")] = None,
    model: ModelFolder = None,
    config: Config = None,
    official_base: Annotated[str, typer.Option(help="The official method's model.")] = "openai-community/gpt2",
) -> None:
    """Time the product beside a tuned CTranslate2 stack, a stock one, and sentence-transformers."""
    split, wanted = Split(dataroot, dataset), set(measure or [Measure.SPEED])
    check_destination(outfile, *split.paths, config)
    knowledge, logs = split.knowledge, split.logs
    logs = Random(0).sample(logs, turns) if turns and turns < len(logs) else logs
    figures: dict[str, Any] = {"commands": commands.measure(split, model, config)} if Measure.COMMANDS in wanted else {}
    if Measure.LOGS in wanted:
        figures["logs"] = commands.with_more_logs(split, model, config)

    transformers.logging.set_verbosity_error()
    opened = Model(model, config)
    device = pick_device(opened.settings.device)
    if Measure.SPEED in wanted:
        figures |= inference.compare(opened, knowledge, logs, official_base)
    if Measure.TRAINING in wanted:
        figures["training_tokens_a_second"] = training.compare(opened.config)
    if Measure.PRECISION in wanted:
        figures["precision"] = precision.compare(model, config, split)
    if Measure.SCALE in wanted:
        figures["scale"] = scale.compare(opened, knowledge, logs)
    if Measure.ENTRIES in wanted:
        asked = [each[-1].text for each, label in zip(split.logs, split.labels, strict=True) if label.target]
        figures["live_seconds_by_entries"] = live.by_size(opened, knowledge, asked[:SINGLE_TURNS])
    if Measure.FEATURES in wanted:
        figures["features"] = features.measure(opened, split, commands.model_options(model, config))
    if Measure.INTERFACES in wanted:
        figures["interfaces"] = interfaces.compare(opened, split, logs, commands.model_options(model, config))
    if Measure.THROUGHPUT in wanted:
        figures["throughput"] = throughput.measure(opened, knowledge, logs)
    figures["machine"] = {
        "device": torch.cuda.get_device_name(device) if device.type == "cuda" else platform.machine(),
        "cores": os.cpu_count(),
        "threads": torch.get_num_threads(),
        "precision": resolve_precision(opened.settings.precision, device),
        "versions": versions("transformers", "sentence-transformers", "ctranslate2"),
    }
    write_json(outfile, figures)
    typer.echo(json.dumps(figures, indent=2))
