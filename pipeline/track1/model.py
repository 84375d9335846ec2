"""A model folder, opened for inference. Each part is loaded when a stage first needs it."""

import hashlib
from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from pydantic import TypeAdapter

from track1.challenge import Stages
from track1.detection.detector import Detector
from track1.detection.model import DetectorModel
from track1.evaluation.tasks import Task
from track1.formats.files import read_bytes, read_json, validate
from track1.formats.knowledge import KnowledgeBase
from track1.formats.paraphrases import Paraphrases
from track1.generation.generator import Generator
from track1.generation.model import GeneratorModel
from track1.knowledge.encoder import Encoder
from track1.knowledge.index import KnowledgeIndex
from track1.knowledge.words import Lexicon
from track1.models import LEXICON_FILE, SHIPPED_MODEL
from track1.models.config import Backbone, overridden, read_model_config
from track1.models.hub import base_fingerprint
from track1.models.precision import resolve_precision
from track1.selection.domains import DomainClassifier
from track1.selection.ranker import Ranker
from track1.selection.selector import Selector


def read_lexicon(folder: Path) -> Lexicon:
    path = folder / LEXICON_FILE
    return Lexicon(validate(TypeAdapter(dict[str, float]), read_json(path), path))


class Model:
    """`config` is a file of settings that replace the folder's. `encoder` is a hub model that replaces its encoder."""

    def __init__(self, folder: Path | None = None, config: Path | None = None, encoder: str | None = None) -> None:
        self.folder = folder or SHIPPED_MODEL
        self.config = read_model_config(self.folder)
        self.settings = overridden(self.config.settings, config) if config else self.config.settings
        self.other_encoder = encoder or self.settings.encoder
        self.lexicon = read_lexicon(self.folder)

    def _load[P: (Encoder, DetectorModel, DomainClassifier, Ranker, GeneratorModel)](self, kind: type[P]) -> P:
        return kind(getattr(self.config, kind.name)).restore(self.folder).tuned(self.settings.precision)

    @cached_property
    def encoder(self) -> Encoder:
        if self.other_encoder:
            return Encoder(Backbone(base=self.other_encoder, rank=0)).tuned(self.settings.precision)
        return self._load(Encoder)

    @cached_property
    def detector_model(self) -> DetectorModel:
        return self._load(DetectorModel)

    @cached_property
    def domain_classifier(self) -> DomainClassifier:
        return self._load(DomainClassifier)

    @cached_property
    def ranker(self) -> Ranker:
        return self._load(Ranker)

    @cached_property
    def generator_model(self) -> GeneratorModel:
        return self._load(GeneratorModel)

    @cached_property
    def identity(self) -> str:
        """Changes with anything that changes the index."""
        precision = resolve_precision(self.settings.precision, self.encoder.device)
        digest = hashlib.sha256(
            f"{base_fingerprint(self.encoder.spec.base)} {precision} {bool(self.other_encoder)}".encode()
        )
        for file in (LEXICON_FILE, f"{Encoder.name}.safetensors"):
            digest.update(read_bytes(self.folder / file))
        return digest.hexdigest()

    def index(
        self, knowledge: KnowledgeBase, paraphrases: Paraphrases | None = None, previous: KnowledgeIndex | None = None
    ) -> KnowledgeIndex:
        return KnowledgeIndex(knowledge, self.encoder, self.lexicon, paraphrases, self.identity, previous)

    def detector(self, index: KnowledgeIndex) -> Detector:
        return Detector(self.detector_model, index, self.settings)

    def selector(self, index: KnowledgeIndex) -> Selector:
        return Selector(index, self.domain_classifier, self.ranker, self.settings)

    def generator(self, seed: int = 0) -> Generator:
        return Generator(self.generator_model, self.settings.generation, seed)

    def stages(self, knowledge: KnowledgeBase, tasks: Collection[Task] = tuple(Task), seed: int = 0) -> Stages:
        index = self.index(knowledge) if {Task.DETECTION, Task.SELECTION} & set(tasks) else None
        return Stages(
            knowledge,
            self.detector(index) if index and Task.DETECTION in tasks else None,
            self.selector(index) if index and Task.SELECTION in tasks else None,
            self.generator(seed) if Task.GENERATION in tasks else None,
        )
