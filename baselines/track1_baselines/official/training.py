"""Training a GPT-2 pipeline, stage by stage, on the product's loop."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from datasets import Dataset
from torch import Tensor, nn

from track1.backbones.hub import pinned
from track1.errors import Track1Error
from track1.formats.files import check_writable, write_json
from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.logs import Dialogue, Turn
from track1.formats.split import Split
from track1.store.tensors import read_tensors
from track1.training.loop import Job, make_accelerator, train
from track1.training.schedule import Schedule
from track1_baselines.official.backbone import Gpt2Part
from track1_baselines.official.detection import Gpt2Detector
from track1_baselines.official.generation import Gpt2Writer
from track1_baselines.official.prefilter import WORDS, TextCnn, recent_text
from track1_baselines.official.recipe import RECIPE_FILE, SECONDS_FILE, Recipe, read_recipe
from track1_baselines.official.selection import Gpt2Ranker
from track1_baselines.settings import Units
from track1_baselines.text.vocabulary import Vocabulary


@dataclass(frozen=True)
class Grounded:
    dialogue: Dialogue
    gold: Snippet
    response: str | None
    knowledge: KnowledgeBase


def draw_negatives(example: Grounded, recipe: Recipe, draw: random.Random) -> list[Snippet]:
    """An entity with too few other snippets is filled up from the whole base."""
    count = recipe.negative_count
    near = {"all": 0, "oracle": count, "mix": (count + draw.randrange(2)) // 2}[recipe.negatives]
    siblings = [each for each in example.knowledge.by_entity[example.gold.entity] if each != example.gold]
    everything = example.knowledge.snippets
    drawn = draw.sample(siblings, min(near, len(siblings))) + draw.sample(everything, min(count + 1, len(everything)))
    return [each for each in dict.fromkeys(drawn) if each != example.gold][:count]


class Trainer:
    def __init__(self, recipe: Recipe, splits: Sequence[Split], start: Path | None = None) -> None:
        self.recipe, self.start = recipe, start
        self.turns = [(log, label.target) for s in splits for log, label in zip(s.logs, s.labels, strict=True)]
        self.grounded = [
            Grounded(dialogue, split.knowledge[label.knowledge[0]], label.response, split.knowledge)
            for split in splits
            for dialogue, label in zip(split.logs, split.labels, strict=True)
            if label.target and label.knowledge
        ]

    def detector(self) -> Gpt2Detector:
        def losses(some: list[tuple[list[Turn], bool]]) -> Tensor:
            dialogues, targets = zip(*some, strict=True)
            return model.losses(dialogues, targets, focal=self.recipe.detection_loss == "focal")

        model = Gpt2Detector(self.recipe.backbone)
        self._fit("detector", model, self.turns, losses, self.recipe.detector)
        return model

    def domains(self) -> TextCnn:
        def losses(some: list[Grounded]) -> Tensor:
            logits = model([each.dialogue for each in some])
            wanted = [model.domains.index(each.gold.entity.domain) for each in some]
            return -logits.log_softmax(1)[range(len(some)), wanted]

        vocabulary = Vocabulary.of([[recent_text(each.dialogue) for each in self.grounded]], Units.MIXED, WORDS)
        model = TextCnn(vocabulary.counts, sorted({each.gold.entity.domain for each in self.grounded}))
        self._fit("domain classifier", model, self.grounded, losses, self.recipe.domains)
        return model

    def ranker(self) -> Gpt2Ranker:
        def loss(example: Grounded) -> Tensor:
            return model.loss(example.dialogue, [example.gold, *draw_negatives(example, self.recipe, draw)])

        model, draw = Gpt2Ranker(self.recipe.backbone), random.Random(self.recipe.seed)
        self._fit("ranker", model, self.grounded, lambda some: torch.stack(list(map(loss, some))), self.recipe.ranker)
        return model

    def generator(self) -> Gpt2Writer:
        model = Gpt2Writer(self.recipe.backbone, self.recipe.pointer)
        examples = [(each.dialogue, each.gold, each.response) for each in self.grounded if each.response]
        self._fit("generator", model, examples, model.losses, self.recipe.generator)
        return model

    def _fit[T](
        self, name: str, model: nn.Module, examples: Sequence[T], losses: Callable[[list[T]], Tensor], plan: Schedule
    ) -> None:
        if isinstance(model, Gpt2Part):
            model.reading(self.recipe.history_turns).speed_up_training()
            if self.start:
                # Not strict, as only one of the two may have a pointer.
                model.load_state_dict(read_tensors(self.start / f"{model.name}.safetensors")[0], strict=False)
        positions = Dataset.from_dict({"position": range(len(examples))})
        job = Job(name, model, lambda rows: losses([examples[row["position"]] for row in rows]), positions)
        train(job, plan, make_accelerator(), self.recipe.seed)


def train_pipeline(recipe: Recipe, splits: Sequence[Split], folder: Path, start: Path | None = None) -> None:
    """`start` is a trained pipeline whose GPT-2 weights are the first ones."""
    check_writable(folder / RECIPE_FILE)
    backbone = read_recipe(start).backbone if start else pinned(recipe.backbone)
    if (backbone.base, backbone.rank) != (recipe.backbone.base, recipe.backbone.rank):
        raise Track1Error(f"{start}: was trained on another backbone, so training cannot start from it")
    recipe = recipe.model_copy(update={"backbone": backbone})
    trainer = Trainer(recipe, splits, start)
    if not any(each.response for each in trainer.grounded):
        raise Track1Error(f"{splits[0].labels_path}: no training turn has both a snippet and a response")
    (folder / RECIPE_FILE).unlink(missing_ok=True)  # written last, so that a half-trained folder is refused
    stages: list[Callable[[], Gpt2Part | TextCnn]] = [
        trainer.detector,
        *([trainer.domains] if recipe.prefilter else []),
        trainer.ranker,
        trainer.generator,
    ]
    seconds = {}
    for stage in stages:
        started = time.process_time()
        torch.manual_seed(recipe.seed)
        stage().save(folder)
        seconds[stage.__name__] = time.process_time() - started
    write_json(folder / SECONDS_FILE, seconds)
    write_json(folder / RECIPE_FILE, recipe.model_dump())
