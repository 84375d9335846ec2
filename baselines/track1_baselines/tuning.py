"""A trained model's thresholds, its ranker's weight and its calibration, from the development splits."""

from collections.abc import Sequence

import torch
from tqdm import tqdm

from track1.detection.classifier import DetectorModel
from track1.formats.config import merged
from track1.formats.split import Split
from track1.formats.tasks import Task
from track1.knowledge.encoder import Encoder
from track1.runner.loading import Model
from track1.selection.domains import DomainClassifier
from track1.selection.ranker import Ranker
from track1.store.settings import Settings
from track1_baselines.faq.declining import selector_calibration
from track1_baselines.memory import remember

MIN_GAIN = 2  # turns; less is noise
SEARCHED = {
    ("detection", "threshold"): (-0.4, 0.0, 0.4, 0.7, 1.0, 1.3, 1.6),
    ("detection", "knowledge_weight"): (0.5, 0.65, 0.8, 0.95, 1.1, 1.3),
    ("detection", "screen_share"): (0.15, 0.25, 0.35, 0.5),
    ("detection", "spoken_allowance"): (0.0, 0.5, 1.0, 1.5, 2.0, 2.5),
    ("selection", "ranker_weight"): (0.2, 0.35, 0.5, 0.7),
    ("selection", "domain_weight"): (1.2, 2.0, 3.0),
}


class Tuner:
    def __init__(self, model: Model, splits: Sequence[Split]) -> None:
        """The calibration is fitted on the first split."""
        self.model, self.splits = model, splits
        remember(model.part(Encoder), "encode", torch.stack)
        remember(model.part(DetectorModel), "wording_logits", torch.stack)
        for part in (model.part(Ranker), model.part(DomainClassifier)):
            remember(part, "forward", torch.stack)
        self.indexes = [model.index(split.knowledge) for split in splits]

    def tuned(self) -> Settings:
        """One setting at a time, each moved only for a clear gain over all splits together."""
        for (section, key), values in tqdm(SEARCHED.items(), "tuning"):
            start = self.model.settings
            errors = {value: self._errors(_changed(start, section, key, value), section) for value in values}
            own = getattr(getattr(start, section), key)
            best = min(values, key=lambda value: (errors[value], abs(value - own)))
            gains = self._errors(start, section) - errors[best] >= MIN_GAIN
            self.model.settings = _changed(start, section, key, best) if gains else start
        calibration = selector_calibration(self.model, self.splits[0])
        return _changed(self.model.settings, "selection", "calibration", calibration)

    def _errors(self, settings: Settings, section: str) -> int:
        self.model.settings, task, errors = settings, Task(section), 0
        for split, index in zip(self.splits, self.indexes, strict=True):
            turns = [
                each for each in zip(split.logs, split.labels, strict=True) if task is Task.DETECTION or each[1].target
            ]
            logs, gold = zip(*turns, strict=True)
            for outcome, right in zip(self.model.stages(index, [task]).run(logs), gold, strict=True):
                label = outcome.label
                errors += label.knowledge[0] not in right.knowledge if label.knowledge else label.target != right.target
        return errors


def _changed(settings: Settings, section: str, key: str, value: object) -> Settings:
    return Settings.model_validate(merged(settings.model_dump(), {section: {key: value}}))
