"""Training a model folder, part by part."""

import hashlib
import os
import platform
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from itertools import batched
from pathlib import Path
from random import Random
from typing import Any

import torch
from accelerate import Accelerator
from accelerate.utils import broadcast_object_list
from datasets import Dataset, concatenate_datasets
from tqdm import tqdm

from track1.detection.model import DetectorModel
from track1.evaluation.overlap import SEEN_FILE, read_seen, turn_hash
from track1.formats.files import read_bytes, read_json, replacing, write_json
from track1.generation.model import GeneratorModel
from track1.knowledge.encoder import Encoder
from track1.model import read_lexicon
from track1.models import LEXICON_FILE, RECORD_FILE
from track1.models.config import PART_NAMES, ModelConfig, PartName, read_model_config
from track1.models.part import Part
from track1.selection.domains import DomainClassifier
from track1.selection.ranker import Ranker
from track1.training.corpus import Corpus
from track1.training.courses.course import Course
from track1.training.courses.detector import DetectorCourse
from track1.training.courses.domains import DomainCourse
from track1.training.courses.encoder import EncoderCourse
from track1.training.courses.generator import GeneratorCourse
from track1.training.courses.ranker import RankerCourse
from track1.training.lexicon import learn_lexicon
from track1.training.loop import Job, Row, make_accelerator, train
from track1.training.recipe import Recipe
from track1.training.workshop import Workshop

COURSES: dict[PartName, tuple[Any, type[Course[Any]]]] = {
    "encoder": (Encoder, EncoderCourse),
    "detector": (DetectorModel, DetectorCourse),
    "domains": (DomainClassifier, DomainCourse),
    "ranker": (Ranker, RankerCourse),
    "generator": (GeneratorModel, GeneratorCourse),
}


@dataclass(frozen=True)
class Order:
    """The parts that are not trained are those of `source`. With `continues`, the others start from its weights."""

    parts: Sequence[PartName]
    corpus: Corpus
    recipe: Recipe
    seed: int
    source: Path | None = None
    continues: bool = False

    def config(self) -> ModelConfig:
        kept = [name for name in PART_NAMES if self.continues or name not in self.parts]
        if not self.source:
            return self.recipe.model()
        earlier = read_model_config(self.source)
        return self.recipe.model().model_copy(update={name: getattr(earlier, name) for name in kept})

    def plan(self) -> dict[str, Any]:
        """All that the weights depend on. Files go by their last two names, since a path may be private."""
        weights = sorted(self.source.glob("*.safetensors")) if self.source else []
        return {
            "stage": list(self.parts),
            "config": self.recipe.model_dump(mode="json"),
            "seed": self.seed,
            "data": {"/".join(path.absolute().parts[-2:]): _sha256(path) for path in self.corpus.files},
            "start": {path.name: _sha256(path) for path in weights} if self.continues else None,
        }


def train_model(order: Order, workshop: Workshop) -> None:
    config, plan, folder = order.config(), order.plan(), workshop.folder
    accelerator = make_accelerator(order.recipe.trackers, Path(f"{workshop.output}.logs"), order.recipe.bf16)
    # Every process needs the folder to read what earlier parts left, so several machines must share it.
    if accelerator.is_main_process:
        workshop.open(plan)
        _prepare(order, folder)
    for name in order.parts:
        accelerator.wait_for_everyone()
        finished = (folder / f"{name}.safetensors").exists()
        accelerator.wait_for_everyone()
        if not finished:
            _train_part(name, order, config, folder, accelerator)
    if accelerator.is_main_process:
        _describe(order, config, plan, folder)
        workshop.deliver()
    accelerator.end_training()


def _prepare(order: Order, folder: Path) -> None:
    if order.source:
        for file in [LEXICON_FILE, *(f"{name}.safetensors" for name in PART_NAMES if name not in order.parts)]:
            with replacing(folder / file) as scratch:
                scratch.write_bytes(read_bytes(order.source / file))
    elif not (folder / LEXICON_FILE).exists():
        write_json(folder / LEXICON_FILE, learn_lexicon(order.corpus, Random(order.seed)).information)


def _train_part(name: PartName, order: Order, config: ModelConfig, folder: Path, accelerator: Accelerator) -> None:
    kind, course_kind = COURSES[name]
    torch.manual_seed(order.seed)
    part: Part = kind(getattr(config, name))
    if order.source and order.continues:
        part.restore(order.source)
    part.to(accelerator.device)

    def encoder() -> Encoder:
        # From its file, so that a resumed run sees the same rounded weights as an unbroken one.
        return part if isinstance(part, Encoder) else Encoder(config.encoder).restore(folder).tuned("auto")

    course = course_kind(
        part, order.corpus, order.recipe, read_lexicon(folder), encoder, Random(f"{order.seed} {name}")
    )
    made: list[Any] = [None] * 3
    if accelerator.is_main_process:  # once, so that every process has the very same rows
        rows = tqdm(course.training_rows(), f"{name}: preparing", unit="example", mininterval=2)
        made = [_dataset(rows), _dataset(course.validation_rows()), part.notes]
    examples, validation, part.notes = broadcast_object_list(made)
    job = Job(name, part, course.losses, examples, validation)
    progress = train(job, getattr(order.recipe, name).schedule, accelerator, order.seed, folder / f"{name}.checkpoint")
    if accelerator.is_main_process:
        device = torch.cuda.get_device_name() if accelerator.device.type == "cuda" else f"{os.cpu_count()} CPU cores"
        record = {"examples": len(examples), "device": device, "processes": accelerator.num_processes}
        write_json(folder / f"{name}.progress", record | progress.summary())
        part.save(folder)


def _dataset(rows: Iterable[Row]) -> Dataset:
    """In pieces: as Python objects, all the rows together would be many times the size."""
    pieces = [Dataset.from_list(list(piece)) for piece in batched(rows, 5_000, strict=False)]
    return concatenate_datasets(pieces) if pieces else Dataset.from_list([])


def _describe(order: Order, config: ModelConfig, plan: dict[str, Any], folder: Path) -> None:
    seen = {
        turn_hash(example.dialogue) for example in order.corpus.examples if example.target and len(example.dialogue) > 1
    }
    versions = {name: version(name) for name in ("track1", "transformers", "accelerate", "datasets")}
    run = plan | {
        # Only torch itself names its build, such as +cpu.
        "versions": versions | {"torch": torch.__version__, "python": platform.python_version()},
        "parts": {name: read_json(folder / f"{name}.progress") for name in order.parts},
    }
    earlier = read_json(order.source / RECORD_FILE) if order.source else []
    write_json(folder / SEEN_FILE, sorted(seen | (read_seen(order.source) if order.source else set())))
    write_json(folder / "config.json", config.model_dump(mode="json"))
    write_json(folder / RECORD_FILE, [*earlier, run])


def _sha256(path: Path) -> str:
    return hashlib.sha256(read_bytes(path)).hexdigest()
