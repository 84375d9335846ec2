"""`track1-baselines answers`, `calibrate`, `tune` and `polarity`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from track1.cli.options import Config, ModelFolder
from track1.formats.files import check_writable, write_json
from track1.formats.split import Split
from track1.store.matchers import read_matchers
lazy from track1.runner.loading import Model
lazy from track1.store.polarity import POLARITY
lazy from track1_baselines.faq import declining
lazy from track1_baselines.faq.fitting import Fitter, summary
lazy from track1_baselines.faq.intents import read_intents
lazy from track1_baselines.faq.polarity import train_polarity
lazy from track1_baselines.tuning import Tuner

Data = Annotated[Path, typer.Option(help="Folder that holds faq, intents, dstc9, dstc9_eval and zh.")]

UTTERANCES = "intents/utterances.jsonl.gz"


def answers(data: Data, model: ModelFolder = None, config: Config = None) -> None:
    """Measure how well the product answers from real FAQs, and declines."""
    opened, intents = Model(model, config), read_intents(data / UTTERANCES)
    figures: dict[str, Any] = {}
    for name, matcher in read_matchers().items():
        fitter = Fitter(opened, matcher, data / "faq", intents)
        figures[name] = summary(fitter.held_out(), opened.settings.selection.min_confidence)
        if name == "english":
            figures["conversation"] = fitter.after_another()
    figures["manual"] = declining.manual(opened, data / "zh/car_manual.txt.gz", data / "zh/car_questions.json")
    figures |= declining.declining(opened, Split(data / "dstc9_eval", "test"), Split(data / "dstc9_eval", "test_cut"))
    typer.echo(json.dumps(figures, indent=2))


def calibrate(
    data: Data,
    output: Annotated[Path, typer.Option(help="JSON file that receives the matchers.")],
    model: ModelFolder = None,
) -> None:
    """Make the shipped matchers again."""
    check_writable(output)
    opened, intents, fitted = Model(model), read_intents(data / UTTERANCES), {}
    for name, matcher in read_matchers().items():
        fitted[name] = Fitter(opened, matcher, data / "faq", intents).fitted().model_dump(mode="json")
    write_json(output, fitted)


def tune(
    data: Data, model: Annotated[Path, typer.Option(help="The model folder, whose settings are replaced.")]
) -> None:
    """Fit a trained model's thresholds, its ranker's weight and its calibration."""
    opened = Model(model)
    check_writable(model / "config.json")
    splits = [Split(data / "dstc9", "val"), *(Split(data / "dstc9_eval", name) for name in ("test", "asr"))]
    config = opened.config.model_copy(update={"settings": Tuner(opened, splits).tuned()})
    write_json(model / "config.json", config.model_dump(mode="json"))


def polarity(data: Data, output: Annotated[Path, typer.Option(help="Folder that receives the adapters.")]) -> None:
    """Train the shipped polarity model again."""
    check_writable(output / "entailment.safetensors")
    train_polarity(POLARITY, Split(data / "dstc9", "train"), output)
