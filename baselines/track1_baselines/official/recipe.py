"""How the two GPT-2 pipelines are built and how long they train."""

from pathlib import Path
from typing import Literal

from pydantic import NonNegativeInt, PositiveInt, TypeAdapter

from track1.backbones.spec import Backbone
from track1.errors import Track1Error
from track1.formats.config import Section
from track1.formats.files import read_json, validate
from track1.training.schedule import Schedule

RECIPE_FILE = "recipe.json"
SECONDS_FILE = "training_seconds.json"  # of CPU time, a stage

type Negatives = Literal["all", "oracle", "mix"]  # from the whole base, from the gold entity, or half from each


class Recipe(Section):
    seed: NonNegativeInt = 0
    backbone: Backbone = Backbone(base="distilbert/distilgpt2")
    history_turns: PositiveInt | None = None  # the most that GPT-2 reads, the last one included
    detection_loss: Literal["bce", "focal"] = "bce"
    negatives: Negatives = "all"
    negative_count: PositiveInt = 1
    prefilter: PositiveInt | None = None  # snippets that TextCNN and BM25 keep; None ranks the whole base
    pointer: bool = False
    detector: Schedule = Schedule(epochs=3, max_steps=160, batch_size=8, learning_rate=1e-3)
    domains: Schedule = Schedule(epochs=5, max_steps=3000, batch_size=32, learning_rate=2e-3)
    ranker: Schedule = Schedule(epochs=3, max_steps=350, batch_size=4, learning_rate=1e-3)
    generator: Schedule = Schedule(epochs=3, max_steps=150, batch_size=4, learning_rate=1.5e-3)


RECIPES = {
    "official": Recipe(),
    "improved": Recipe(
        detection_loss="focal",
        negatives="mix",
        negative_count=10,
        prefilter=50,
        pointer=True,
        history_turns=2,  # so that a history's length is no feature, and a step is cheap
        detector=Schedule(epochs=3, max_steps=300, batch_size=8, learning_rate=1e-3),
        ranker=Schedule(epochs=3, max_steps=120, batch_size=4, learning_rate=1e-3),  # a step reads thrice as much
    ),
}


def read_recipe(folder: Path) -> Recipe:
    path = folder / RECIPE_FILE
    if not path.is_file():
        raise Track1Error(f"{folder}: holds no trained pipeline; make one with `track1-baselines train`")
    return validate(TypeAdapter(Recipe), read_json(path), path)
