"""Fitting a matcher's weights and calibration on real FAQs, and measuring it on each FAQ with that one left out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import numpy as np
import torch
from scipy.optimize import minimize
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from track1.detection.classifier import DetectorModel
from track1.evaluation.answers import FIGURES, Verdict, ask, calibration_error, figures
from track1.formats.logs import Turn
from track1.formats.tasks import Task
from track1.knowledge.encoder import Encoder
from track1.knowledge.entailment import Entailment
from track1.knowledge.faq_index import FaqIndex
from track1.runner.live import MATCHING, general_bot
from track1.runner.loading import Model
from track1.store.matchers import MatcherConfig
from track1_baselines.faq.intents import Intents
from track1_baselines.faq.sets import ENGLISH, GERMAN, Episode, episodes
from track1_baselines.memory import remember

MINOR_WEIGHT = 0.1  # of each kind of made-up episode, against the whole FAQ or its half
FOLLOWING = 200  # questions of a set that are also asked in a conversation
RIDGE = 0.008  # of the calibration, on standardised evidence
SIGNAL_RIDGE = 3e-4


def fit_calibration(
    evidence: Sequence[Mapping[str, float]], right: Sequence[bool], weights: Sequence[float]
) -> dict[str, float]:
    names = list(evidence[0])
    values = np.array([[each[name] for name in names] for each in evidence])
    means, spreads = values.mean(0), values.std(0).clip(min=1e-9)
    fitted = LogisticRegression(alpha=RIDGE * len(values)).fit(
        (values - means) / spreads, right, np.divide(weights, fmean(weights))
    )
    slopes = fitted.coef_[0] / spreads
    terms = {"bias": fitted.intercept_[0] - slopes @ means} | dict(zip(names, slopes, strict=True))
    return {name: round(float(weight), 3) for name, weight in terms.items()}


class Fitter:
    def __init__(self, model: Model, config: MatcherConfig, faqs: Path, intents: Intents) -> None:
        self.model, self.config = model, config
        encoder = model.loaded(Encoder, config.encoder)
        remember(encoder, "encode", torch.stack)
        remember(model.part(DetectorModel), "wording_logits", torch.stack)
        if config.entailment:
            remember(model.loaded(Entailment, config.entailment), "contradictions", list)
        self.sets = {
            name: [
                (each, FaqIndex(each.knowledge, encoder, model.finder(each.knowledge)))
                for each in episodes(faqs / name, intents)
            ]
            for name in tqdm(ENGLISH if config.english else (*ENGLISH, GERMAN), "indexing")
        }

    def fitted(self, names: Sequence[str] = ENGLISH) -> MatcherConfig:
        """Each set counts equally. An exact copy, or a question that a rule has settled, has no evidence to fit."""
        config = self.config.model_copy(update={"signal_weights": self._signal_weights(names)})
        rows = []
        for name in names:
            counts = Counter(episode.kind for episode, _ in self.sets[name] for _ in episode.questions)
            for episode, index in self.sets[name]:
                weight = (1 if episode.kind in ("whole", "half") else MINOR_WEIGHT) / counts[episode.kind]
                for verdict in ask(general_bot(self.model, index, config, [Task.SELECTION]), episode.questions):
                    if (selection := verdict.outcome.selection) and selection.evidence:
                        rows.append((selection.evidence, verdict.is_right, weight))
        return config.model_copy(update={"calibration": fit_calibration(*zip(*rows, strict=True))})

    def _signal_weights(self, names: Sequence[str]) -> tuple[float, ...]:
        def loss(weights: np.ndarray) -> float:
            fits = [np.log((softmax(signals @ weights, 1) * right).sum(1)).mean() for signals, right in lists]
            return SIGNAL_RIDGE * weights @ weights - np.mean(fits)

        lists = [_listed(*self.sets[name][0]) for name in names]
        weights = minimize(loss, np.full(lists[0][0].shape[2], 5.0), method="L-BFGS-B").x
        return tuple(round(float(each), 3) for each in weights / weights.sum())

    def after_another(self) -> dict[str, Any]:
        """Each question alone, and after the answer to an entry that is drawn at random, with the shipped weights."""
        alone, later, random = [], [], Random(0)
        for name in ENGLISH:
            episode, index = self.sets[name][0]
            bot, asked = general_bot(self.model, index, self.config, MATCHING), episode.questions[:FOLLOWING]
            earlier = random.choices(episode.knowledge.snippets, k=len(asked))
            alone += ask(bot, asked)
            later += ask(bot, asked, [[Turn("U", each.title), Turn("S", each.body)] for each in earlier])
        threshold = self.model.settings.selection.min_confidence
        return {"alone": figures(alone, [], threshold), "after another": figures(later, [], threshold)}

    def held_out(self) -> dict[str, list[list[Verdict]]]:
        """For each set, the verdicts on the whole FAQ and on its half, with weights from the other English sets."""
        verdicts = {}
        for name, own in tqdm(self.sets.items(), "leaving one out"):
            config = self.fitted([other for other in ENGLISH if other != name])
            verdicts[name] = [
                ask(general_bot(self.model, index, config, MATCHING), each.questions) for each, index in own[:2]
            ]
        return verdicts


def _listed(episode: Episode, index: FaqIndex) -> tuple[np.ndarray, np.ndarray]:
    """The covered questions' signals, and which entries are right."""
    covered = [each for each in episode.questions if each.right]
    texts = [each.text for each in covered]
    right = [[not {*entry.snippets}.isdisjoint(each.right) for entry in index.entries] for each in covered]
    return index.signals(texts, index.encoder.encode(texts)).astype(float), np.array(right)


def summary(verdicts: Mapping[str, Sequence[list[Verdict]]], min_confidence: float) -> dict[str, Any]:
    by_set = {name: figures(whole, half, min_confidence) for name, (whole, half) in verdicts.items()}
    mean = {figure: fmean(by_set[name][figure] or 0 for name in ENGLISH) for figure in FIGURES}
    pooled = calibration_error([*each for name in ENGLISH for each in verdicts[name]])
    return by_set | {"English, mean": mean | {"calibration_error": pooled}}
