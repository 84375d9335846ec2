"""Makes any ranker by name from one training set, and keeps what it trains so that nothing is trained twice."""

import hashlib
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
from torch import Tensor

from track1.backbones.spec import Backbone
from track1.formats.files import check_writable
from track1.selection.choice import Choice, Ranking
from track1.selection.ranker import Ranker, pairs_of
from track1.store.tensors import read_tensors, write_tensors
from track1.text.words import is_latin
from track1.training.schedule import Schedule
from track1_baselines.floors import Bm25Ranker, DenseRanker
from track1_baselines.matchers import dual_gru, ensemble, listwise, manual, sif, smn
from track1_baselines.matchers.base import Matcher
from track1_baselines.matchers.fitting import fit, fit_matcher
from track1_baselines.settings import Settings, Units
from track1_baselines.tasks.training_set import TrainingSet
from track1_baselines.text.vocabulary import Vocabulary
from track1_baselines.text.word2vec import word2vec

MATCHERS: dict[str, type[Matcher]] = {
    "sif": sif.Sif,
    "dnn": sif.Dnn,
    "dual-gru": dual_gru.DualGru,
    "dual-gru-deep": dual_gru.DeepDualGru,
    "listwise-gru": listwise.ListwiseGru,
    "listwise-gru-warm": listwise.WarmListwiseGru,
    "smn-last": smn.Smn,
    "smn-static": smn.StaticSmn,
    "smn-dynamic": smn.DynamicSmn,
    "manual-hinge": manual.HingeManualModel,
    "manual-repeat": manual.RepeatingManualModel,
    "manual-features": manual.FeatureRanker,
}
ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
ENGLISH_PAIRS = "cross-encoder/ms-marco-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RANKER_SCHEDULE = Schedule(epochs=30, max_steps=200, batch_size=16, learning_rate=1e-3, evaluations=1)
RANKER_NEGATIVES = 3

type Tensors = Mapping[str, Tensor]


@dataclass(frozen=True)
class TrainedRanker:
    ranker: Ranking
    seconds: dict[str, float]  # the CPU time of each thing that had to be trained for it


def untrained(name: str, backbone: str | None) -> Ranking | None:
    """The ranker of this name, if it needs no training."""
    if name == "dense":
        return DenseRanker(backbone or ENGLISH)
    return Bm25Ranker() if name == "bm25" else None


class RankerFactory:
    def __init__(self, training_set: TrainingSet, settings: Settings, folder: Path) -> None:
        check_writable(folder / "weights")
        self.training_set, self.settings, self.folder = training_set, settings, folder
        self._vocabularies: dict[Units, Vocabulary] = {}

    @cached_property
    def backbone(self) -> str | None:
        """None leaves each ranker its English one."""
        questions = " ".join(example.question for example in self.training_set.examples[:200])
        return self.settings.backbone or (None if is_latin(questions) else MULTILINGUAL)

    def make(self, name: str) -> TrainedRanker:
        seconds: dict[str, float] = {}
        if ranker := untrained(name, self.backbone):
            return TrainedRanker(ranker, seconds)
        if name == "ranker":
            ranker = self._product_ranker(seconds)
        elif name == "ensemble":
            ranker = ensemble.Ensemble([[self._matcher(each, seconds) for each in kin] for kin in ensemble.FAMILIES])
        else:
            ranker = self._matcher(name, seconds)
        return TrainedRanker(ranker, seconds)

    def _matcher(self, name: str, seconds: dict[str, float]) -> Matcher:
        def trained() -> Tensors:
            matcher.prepare(vectors, self.training_set.lines, parent)
            fit_matcher(name, matcher, self.training_set, settings)
            return matcher.state_dict()

        kind, settings, passages = MATCHERS[name], self.settings, self.training_set.passages
        parent = self._matcher(kind.starts_from, seconds) if kind.starts_from else None
        units = settings.units or kind.units
        if units not in self._vocabularies:
            self._vocabularies[units] = Vocabulary.of(passages, units, settings)
        torch.manual_seed(settings.seed)
        matcher = kind(self._vocabularies[units], settings)
        vectors = self._kept(
            f"word2vec-{units}-{matcher.size}",
            settings.model_dump(include={"seed", "min_count", "join_lines", "paraphrases"}),
            lambda: {"vectors": word2vec(matcher.vocabulary, passages, matcher.size, settings)},
            seconds,
        )["vectors"]
        matcher.load_state_dict(self._kept(name, self._recipe(kind.schedule, kind.negatives), trained, seconds))
        return matcher

    def _product_ranker(self, seconds: dict[str, float]) -> Ranker:
        def losses(choices: list[Choice]) -> Tensor:
            logits = ranker(ranker.tokenize([*pairs_of(choice) for choice in choices]))
            return -logits.view(len(choices), -1).log_softmax(1)[:, 0]

        def trained() -> Tensors:
            fit("ranker", ranker, losses, RANKER_NEGATIVES, RANKER_SCHEDULE, self.training_set, self.settings)
            return {name: weight for name, weight in ranker.named_parameters() if weight.requires_grad}

        torch.manual_seed(self.settings.seed)
        ranker = Ranker(Backbone(base=self.backbone or ENGLISH_PAIRS))
        recipe = self._recipe(RANKER_SCHEDULE, RANKER_NEGATIVES), ranker.spec
        ranker.load_state_dict(self._kept("ranker", recipe, trained, seconds), strict=False)
        return ranker.for_inference()

    def _recipe(self, schedule: Schedule | None, negatives: int) -> object:
        return self.settings.model_dump(exclude={"model"}), schedule, negatives

    def _kept(self, name: str, recipe: object, make: Callable[[], Tensors], seconds: dict[str, float]) -> Tensors:
        """A file's name holds a digest of the data and the recipe, so that a change to either trains anew."""
        digest = hashlib.sha256(ascii((self.training_set.digest, recipe)).encode()).hexdigest()[:12]
        path = self.folder / f"{name}-{digest}.safetensors"
        if not path.exists():
            started = time.process_time()
            write_tensors(path, make(), {"seconds": str(time.process_time() - started)})
        tensors, metadata = read_tensors(path)
        seconds[name] = float(metadata["seconds"])
        return tensors
