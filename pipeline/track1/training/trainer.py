"""Training a model folder, part by part."""

from collections.abc import Iterable
from itertools import batched
from pathlib import Path
from random import Random
from typing import Any

import torch
from accelerate import Accelerator
from accelerate.utils import broadcast_object_list
from datasets import Dataset, concatenate_datasets
from tqdm import tqdm

from track1.backbones.device import device_name, versions
from track1.detection.classifier import DetectorModel
from track1.evaluation.overlap import SEEN_FILE, read_seen, turn_hash
from track1.formats.files import read_bytes, read_json, replacing, write_json
from track1.generation.pointer import GeneratorModel
from track1.knowledge.encoder import Encoder
from track1.knowledge.mentions import MentionFinder
from track1.knowledge.review_model import ReviewModel
from track1.selection.domains import DomainClassifier
from track1.selection.ranker import Ranker
from track1.store import LEXICON_FILE, RECORD_FILE
from track1.store.config import ALL_PARTS, ModelConfig, PartName
from track1.store.lexicon import read_lexicon
from track1.store.part import Part
from track1.training.lexicon import learn_lexicon
from track1.training.loop import Job, Row, make_accelerator, train
from track1.training.objectives.detector import DetectorObjective, KnowledgeHeadObjective
from track1.training.objectives.domains import DomainObjective
from track1.training.objectives.encoder import EncoderObjective
from track1.training.objectives.generator import GeneratorObjective
from track1.training.objectives.objective import Objective
from track1.training.objectives.ranker import RankerObjective
from track1.training.objectives.reviews import ReviewObjective
from track1.training.output_folder import PLAN_FILE, OutputFolder
from track1.training.run import Plan, TrainingRun, check_same_run

OBJECTIVES: dict[PartName, tuple[Any, type[Objective[Any]]]] = {
    "encoder": (Encoder, EncoderObjective),
    "detector": (DetectorModel, DetectorObjective),
    "domains": (DomainClassifier, DomainObjective),
    "ranker": (Ranker, RankerObjective),
    "generator": (GeneratorModel, GeneratorObjective),
    "reviews": (ReviewModel, ReviewObjective),
}
# The notes with which a part that was begun before format 4 goes on reading what it has learned to read.
EARLIER_INPUTS = {"generator": {"brief": False}, "detector": {"topics": False}}


def train_model(run: TrainingRun, output: OutputFolder) -> None:
    recipe, folder = run.recipe, output.partial
    accelerator = make_accelerator(recipe.trackers, Path(f"{output.final}.logs"), recipe.bf16, recipe.device)
    # Every process needs the folder to read what earlier parts left, so several machines must share it.
    if accelerator.is_main_process:
        _prepare(run, output.open(), folder)
    accelerator.wait_for_everyone()
    plan = read_json(folder / PLAN_FILE)
    config, logged_steps = run.config(plan), 0
    for name in run.fitted:
        finished = all((folder / f"{name}.{ending}").exists() for ending in ("progress", "safetensors"))
        accelerator.wait_for_everyone()
        if not finished:
            _train_part(name, run, config, folder, accelerator, logged_steps)
        accelerator.wait_for_everyone()
        logged_steps += read_json(folder / f"{name}.progress")["step"]
    if accelerator.is_main_process:
        _describe(run, config, plan, folder)
        output.commit()
    accelerator.end_training()


def _prepare(run: TrainingRun, earlier: Plan | None, folder: Path) -> None:
    if earlier:
        check_same_run(earlier, run.plan(), folder)
    config = run.config(earlier)
    backbones = {name: getattr(config, name).model_dump() for name in run.fitted}
    begun = [name for name in EARLIER_INPUTS if earlier and (folder / f"{name}.checkpoint").exists()]
    begun = (earlier or {}).get("earlier_inputs", begun)  # a plan without this key is from before format 4
    write_json(folder / PLAN_FILE, run.plan() | {"backbones": backbones, "earlier_inputs": begun})
    if run.source:
        kept = [name for name in ALL_PARTS if getattr(config, name) and name not in run.fitted]
        for file in [LEXICON_FILE, *(f"{name}.safetensors" for name in kept)]:
            with replacing(folder / file) as scratch:
                scratch.write_bytes(read_bytes(run.source / file))
    elif not (folder / LEXICON_FILE).exists():
        lexicon = learn_lexicon(run.corpus, config.settings.mentions, Random(run.seed))
        write_json(folder / LEXICON_FILE, lexicon.information)


def _train_part(
    name: PartName, run: TrainingRun, config: ModelConfig, folder: Path, accelerator: Accelerator, logged_steps: int
) -> None:
    kind, objective_kind = OBJECTIVES[name]
    if name not in run.parts:
        objective_kind = KnowledgeHeadObjective
    torch.manual_seed(run.seed)
    part: Part = kind(getattr(config, name))
    if run.source and name in run.inherited:
        part.restore(run.source)
    if name in read_json(folder / PLAN_FILE)["earlier_inputs"]:
        part.notes |= EARLIER_INPUTS[name]
    part.to(accelerator.device)

    def encoder() -> Encoder:
        if isinstance(part, Encoder):
            return part
        # From its file, so that a resumed run sees the same rounded weights as an unbroken one.
        return Encoder(config.encoder).restore(folder).for_inference(device=run.recipe.device)

    finder = MentionFinder(run.corpus.knowledge.entities, read_lexicon(folder), config.settings.mentions)
    objective = objective_kind(part, run.corpus, run.recipe, finder, encoder, Random(f"{run.seed} {name}"))
    made: list[Any] = [None] * 3
    if accelerator.is_main_process:  # once, so that every process has the very same rows
        rows = tqdm(objective.training_rows(), f"{name}: preparing", unit="example", mininterval=2)
        made = [_dataset(rows), _dataset(objective.validation_rows()), part.notes]
    examples, validation, part.notes = broadcast_object_list(made)
    job, schedule = (
        Job(name, objective.trained, objective.losses, examples, validation),
        getattr(run.recipe, name).schedule,
    )
    progress = train(job, schedule, accelerator, run.seed, folder / f"{name}.checkpoint", logged_steps)
    if accelerator.is_main_process:
        record = {
            "examples": len(examples),
            "device": device_name(accelerator.device),
            "processes": accelerator.num_processes,
        }
        part.save(folder)
        write_json(folder / f"{name}.progress", record | progress.summary())


def _dataset(rows: Iterable[Row]) -> Dataset:
    """In pieces: as Python objects, all the rows together would be many times the size."""
    pieces = [Dataset.from_list(list(piece)) for piece in batched(rows, 5_000, strict=False)]
    return concatenate_datasets(pieces) if pieces else Dataset.from_list([])


def _describe(run: TrainingRun, config: ModelConfig, plan: Plan, folder: Path) -> None:
    seen = {
        turn_hash(example.dialogue) for example in run.corpus.examples if example.target and len(example.dialogue) > 1
    }
    record = plan | {
        "versions": versions("track1", "transformers", "accelerate", "datasets"),
        "parts": {name: read_json(folder / f"{name}.progress") for name in run.fitted},
    }
    earlier = read_json(run.source / RECORD_FILE) if run.source else []
    write_json(folder / SEEN_FILE, sorted(seen | (read_seen(run.source) if run.source else set())))
    write_json(folder / "config.json", config.model_dump(mode="json"))
    write_json(folder / RECORD_FILE, [*earlier, record])
