"""The comparison systems that write whole challenge output."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from track1.backbones.spec import Precision
from track1.formats.knowledge import KnowledgeBase
from track1.formats.labels import Label
from track1.formats.logs import Dialogue
from track1.formats.tasks import Task
from track1.runner.loading import Model
from track1.runner.run import Stages
from track1_baselines.floors import CopyingGenerator
from track1_baselines.official.backbone import Gpt2Part
from track1_baselines.official.detection import Gpt2Detector
from track1_baselines.official.generation import Gpt2Generator, Gpt2Writer
from track1_baselines.official.prefilter import Prefilter, TextCnn
from track1_baselines.official.recipe import read_recipe
from track1_baselines.official.selection import Gpt2Ranker, Gpt2Selector

TURNS_AT_ONCE = 32


def gpt2_stages(folder: Path, knowledge: KnowledgeBase, fast: bool = False) -> Stages:
    """`fast` computes the same function with less work: bf16, one reading of the history, a key-value cache."""
    recipe = read_recipe(folder)
    precision: Precision = "auto" if fast else "fp32"
    prefilter = Prefilter(TextCnn.load(folder), knowledge, recipe.prefilter) if recipe.prefilter else None

    def loaded[P: Gpt2Part](part: P) -> P:
        return part.restore(folder).reading(recipe.history_turns).for_inference(precision)

    return Stages(
        knowledge,
        loaded(Gpt2Detector(recipe.backbone)),
        Gpt2Selector(loaded(Gpt2Ranker(recipe.backbone)), knowledge, prefilter, fast),
        Gpt2Generator(loaded(Gpt2Writer(recipe.backbone, recipe.pointer)), recipe.seed, fast),
    )


def product_stages(model: Model, knowledge: KnowledgeBase, copying: bool) -> Stages:
    if not copying:
        return model.stages(knowledge)
    return replace(model.stages(knowledge, [Task.DETECTION, Task.SELECTION]), generator=CopyingGenerator())


def outputs_of(stages: Stages, dialogues: Sequence[Dialogue], earlier: Sequence[Label] = ()) -> list[Label]:
    parts = [slice(at, at + TURNS_AT_ONCE) for at in range(0, len(dialogues), TURNS_AT_ONCE)]
    return [
        outcome.label
        for part in tqdm(parts, "running", unit="batch", disable=None)
        for outcome in stages.run(dialogues[part], earlier[part])
    ]
