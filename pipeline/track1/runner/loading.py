"""A model folder, opened for inference. Each part is loaded when a stage first needs it."""

import hashlib
from collections.abc import Collection
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from track1.backbones.hub import fingerprint
from track1.backbones.precision import resolve_precision
from track1.backbones.spec import Backbone
from track1.detection.classifier import DetectorModel
from track1.detection.detector import Detector
from track1.dialogue.resolver import resolve
from track1.formats.files import read_bytes
from track1.formats.knowledge import KnowledgeBase
from track1.formats.paraphrases import Paraphrases
from track1.formats.tasks import Task
from track1.generation.generator import Generator
from track1.generation.pointer import GeneratorModel
from track1.knowledge.encoder import Encoder
from track1.knowledge.index import KnowledgeIndex
from track1.knowledge.mentions import MentionFinder
from track1.runner.run import Stages
from track1.selection.choice import Ranking
from track1.selection.domains import DomainClassifier
from track1.selection.ranker import Ranker
from track1.selection.selector import Selector
from track1.store import LEXICON_FILE, SHIPPED_MODEL
from track1.store.config import read_model_config
from track1.store.lexicon import read_lexicon
from track1.store.part import Part


class Model:
    """`config` is a file of settings that replace the folder's. `encoder` is a hub model that replaces its encoder."""

    def __init__(self, folder: Path | None = None, config: Path | None = None, encoder: str | None = None) -> None:
        self.folder = folder or SHIPPED_MODEL
        self.config = read_model_config(self.folder, config)
        self.settings = self.config.settings
        self.other_encoder = encoder or self.settings.encoder
        self.lexicon = read_lexicon(self.folder)
        self._parts: dict[type[Part], Any] = {}

    def part[P: (Encoder, DetectorModel, DomainClassifier, Ranker, GeneratorModel)](self, kind: type[P]) -> P:
        if kind not in self._parts:
            if kind is Encoder and self.other_encoder:
                part = kind(Backbone(base=self.other_encoder, rank=0))
            else:
                part = kind(getattr(self.config, kind.name)).restore(self.folder)
            self._parts[kind] = part.for_inference(self.settings.precision, self.settings.device)
        return self._parts[kind]

    @cached_property
    def identity(self) -> str:
        """Changes with anything that changes the index."""
        encoder = self.part(Encoder)
        precision = resolve_precision(self.settings.precision, encoder.device)
        facts = (
            fingerprint(encoder.backbone.folder),
            encoder.spec,
            encoder.device.type,
            precision,
            self.settings.mentions,
        )
        digest = hashlib.sha256(ascii(facts).encode())
        for file in (LEXICON_FILE, f"{Encoder.name}.safetensors"):
            digest.update(read_bytes(self.folder / file))
        return digest.hexdigest()

    def index(
        self, knowledge: KnowledgeBase, paraphrases: Paraphrases | None = None, previous: KnowledgeIndex | None = None
    ) -> KnowledgeIndex:
        finder = MentionFinder(knowledge.entities, self.lexicon, self.settings.mentions)
        return KnowledgeIndex(knowledge, self.part(Encoder), finder, paraphrases, self.identity, previous)

    def generator(self, seed: int = 0) -> Generator:
        return Generator(self.part(GeneratorModel), self.settings.generation, seed)

    def stages(
        self, knowledge: KnowledgeBase | KnowledgeIndex, tasks: Collection[Task] = tuple(Task), seed: int = 0
    ) -> Stages:
        if isinstance(knowledge, KnowledgeBase) and set(tasks) == {Task.GENERATION}:
            return Stages(knowledge, generator=self.generator(seed))  # it needs no index
        index, settings = self.index(knowledge) if isinstance(knowledge, KnowledgeBase) else knowledge, self.settings
        return Stages(
            index.knowledge,
            Detector(self.part(DetectorModel), index, settings.detection) if Task.DETECTION in tasks else None,
            self.selector(index, self.part(Ranker)) if Task.SELECTION in tasks else None,
            self.generator(seed) if Task.GENERATION in tasks else None,
            partial(resolve, index=index, settings=settings),
        )

    def selector(self, index: KnowledgeIndex, ranker: Ranking) -> Selector:
        return Selector(index, self.part(DomainClassifier), ranker, self.settings.selection)
