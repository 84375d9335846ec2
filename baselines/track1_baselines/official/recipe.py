"""How the two GPT-2 pipelines are built and how long they train."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from track1.models.config import Backbone, Section
from track1.training.schedule import Schedule

RECIPE_FILE = "recipe.json"
SECONDS_FILE = "training_seconds.json"  # of CPU time, a stage

Negatives = Literal["all", "oracle", "mix"]  # from the whole base, from the gold entity, or half from each


class Recipe(Section):
    seed: NonNegativeInt = 0
    backbone: Backbone = Backbone(base="distilbert/distilgpt2")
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
        ranker=Schedule(epochs=3, max_steps=200, batch_size=4, learning_rate=1e-3),  # a step reads three times as much
    ),
}
