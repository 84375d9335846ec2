"""A model folder, opened for inference. Each part is loaded when a stage first needs it."""

import hashlib
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from track1.backbones.hub import fingerprint
from track1.backbones.precision import resolve_precision
from track1.backbones.spec import Backbone
from track1.detection.classifier import DetectorModel
from track1.detection.detector import Detector
from track1.dialogue.resolver import resolve
from track1.formats.config import merged
from track1.formats.files import validate
from track1.formats.knowledge import KnowledgeBase
from track1.formats.paraphrases import Paraphrases
from track1.formats.tasks import Task
from track1.generation.generator import Generator
from track1.generation.pointer import GeneratorModel
from track1.generation.summary import Summariser
from track1.knowledge.encoder import Encoder
from track1.knowledge.entailment import Entailment
from track1.knowledge.index import INDEX_VERSION, KnowledgeIndex
from track1.knowledge.mentions import MentionFinder
from track1.knowledge.review_index import ReviewIndex
from track1.knowledge.review_model import ReviewModel
from track1.runner.run import Stages
from track1.selection.choice import Ranking
from track1.selection.domains import DomainClassifier
from track1.selection.ranker import Ranker
from track1.selection.selector import Selector
from track1.selection.sets import SetSelector
from track1.store import SHIPPED_MODEL
from track1.store.config import read_model_config
from track1.store.lexicon import read_lexicon
from track1.store.part import Part
from track1.store.polarity import POLARITY, SHIPPED_POLARITY
from track1.store.settings import Settings


class Model:
    """`config` is a file of settings that replace the folder's. `encoder` is a hub model that replaces its encoder."""

    def __init__(
        self,
        folder: Path | None = None,
        config: Path | None = None,
        encoder: str | None = None,
        min_confidence: float | None = None,
    ) -> None:
        self.folder = folder or SHIPPED_MODEL
        self.config = read_model_config(self.folder, config)
        self.settings = self.config.settings
        if min_confidence is not None:
            changed = merged(self.settings.model_dump(), {"selection": {"min_confidence": min_confidence}})
            self.settings = validate(TypeAdapter(Settings), changed, "the arguments")
        self.other_encoder = encoder or self.settings.encoder
        self.lexicon = read_lexicon(self.folder)
        self._parts: dict[object, Any] = {}

    def part[P: (Encoder, DetectorModel, DomainClassifier, Ranker, GeneratorModel)](self, kind: type[P]) -> P:
        if kind is Encoder and self.other_encoder:
            return self.loaded(kind, Backbone(base=self.other_encoder, rank=0))
        return self.loaded(kind, getattr(self.config, kind.name), self.folder)

    def loaded[P: Part](self, kind: Callable[[Backbone], P], spec: Backbone, folder: Path | None = None) -> P:
        """With its trained weights from `folder`, or else as the hub has it."""
        if (kind, spec, folder) not in self._parts:
            part = kind(spec)
            if folder and any(weight.requires_grad for weight in part.parameters()):
                part.restore(folder)
            self._parts[kind, spec, folder] = part.for_inference(self.settings.precision, self.settings.device)
        return self._parts[kind, spec, folder]

    def identity(self, encoder: Encoder) -> str:
        """Changes with anything that changes an index that this encoder makes."""
        precision = resolve_precision(self.settings.precision, encoder.device)
        facts = fingerprint(encoder.backbone.folder), encoder.spec, encoder.checksum, encoder.device.type, precision
        text = ascii((INDEX_VERSION, facts, self.settings.mentions, self.lexicon.information))
        return hashlib.sha256(text.encode()).hexdigest()[:24]

    def finder(self, knowledge: KnowledgeBase) -> MentionFinder:
        return MentionFinder(knowledge.entities, self.lexicon, self.settings.mentions)

    def index(
        self, knowledge: KnowledgeBase, paraphrases: Paraphrases | None = None, previous: KnowledgeIndex | None = None
    ) -> KnowledgeIndex:
        encoder = self.part(Encoder)
        return KnowledgeIndex(knowledge, encoder, self.finder(knowledge), paraphrases, self.identity(encoder), previous)

    def review_index(
        self,
        knowledge: KnowledgeBase,
        finder: MentionFinder | None = None,
        paraphrases: Paraphrases | None = None,
        previous: ReviewIndex | None = None,
    ) -> ReviewIndex:
        folder = self.folder if self.config.reviews else SHIPPED_MODEL
        spec = self.config.reviews or read_model_config(SHIPPED_MODEL).reviews
        assert spec
        model = self.loaded(ReviewModel, spec, folder)
        return ReviewIndex(
            knowledge, model, finder or self.finder(knowledge), paraphrases, self.identity(model), previous
        )

    def generator(self, seed: int = 0, closing: str | None = None) -> Generator:
        polarity = self.loaded(Entailment, POLARITY, SHIPPED_POLARITY)
        return Generator(self.part(GeneratorModel), polarity, self.settings.generation, seed, closing)

    def stages(
        self,
        knowledge: KnowledgeBase | KnowledgeIndex,
        tasks: Collection[Task] = tuple(Task),
        seed: int = 0,
        calibrated: bool = False,
    ) -> Stages:
        """`calibrated` is for callers that use a selection's confidence."""
        if isinstance(knowledge, KnowledgeBase) and knowledge.has_reviews:
            return self._review_stages(self.review_index(knowledge), tasks)
        if isinstance(knowledge, KnowledgeBase) and set(tasks) == {Task.GENERATION}:
            return Stages(knowledge, generator=self.generator(seed))  # it needs no index
        index, settings = self.index(knowledge) if isinstance(knowledge, KnowledgeBase) else knowledge, self.settings
        return Stages(
            index.knowledge,
            Detector(self.part(DetectorModel), index, settings.detection) if Task.DETECTION in tasks else None,
            self.selector(index, self.part(Ranker), calibrated) if Task.SELECTION in tasks else None,
            self.generator(seed) if Task.GENERATION in tasks else None,
            partial(resolve, index=index, settings=settings),
        )

    def _review_stages(self, index: ReviewIndex, tasks: Collection[Task]) -> Stages:
        settings = self.settings
        return Stages(
            index.knowledge,
            Detector(self.part(DetectorModel), index, settings.reviews.detection) if Task.DETECTION in tasks else None,
            SetSelector(index, self.part(DomainClassifier), settings.reviews) if Task.SELECTION in tasks else None,
            Summariser(index) if Task.GENERATION in tasks else None,
            partial(resolve, index=index, settings=settings),
        )

    def selector(self, index: KnowledgeIndex, ranker: Ranking, calibrated: bool = True) -> Selector:
        return Selector(index, self.part(DomainClassifier), ranker, self.settings.selection, calibrated)
