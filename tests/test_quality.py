"""The shipped weights, part by part, on bundled data that they were not trained on.

Scores on so small a sample hardly move when one part fails, since the others make up for it. Each part's loss does.
"""

from random import Random

import pytest
import torch

from track1.backbones.lora import LoraLinear
from track1.formats.split import Split
from track1.knowledge.encoder import Encoder
from track1.store import SHIPPED_MODEL
from track1.training.corpus import read_corpus
from track1.training.recipe import read_recipe
from track1.training.trainer import OBJECTIVES

MAX_LOSSES = {"encoder": 0.9, "detector": 0.27, "domains": 0.085, "ranker": 0.45, "generator": 0.7, "reviews": 2.0}


@pytest.mark.parametrize("name", OBJECTIVES)
def test_a_part_passes_only_with_its_trained_adapters(name, shipped, sample_root, review_root):
    split, (kind, objective_kind) = Split(review_root if name == "reviews" else sample_root, "demo"), OBJECTIVES[name]
    part = kind(getattr(shipped.config, name)).restore(SHIPPED_MODEL)
    corpus, finder = read_corpus([split], split, None, written=False), shipped.finder(split.knowledge)
    objective = objective_kind(part, corpus, read_recipe("shipped"), finder, lambda: shipped.part(Encoder), Random(0))
    rows = list(objective.validation_rows())
    with torch.no_grad():
        trained = float(objective.losses(rows).mean())
        for module in part.modules():
            if isinstance(module, LoraLinear):
                module.up.zero_()  # as before training
        untrained = float(objective.losses(rows).mean())
    assert trained < MAX_LOSSES[name] < untrained
