"""Adapting a sentence encoder to how customers write: two utterances of one intent should be nearest each other."""

from collections import defaultdict
from pathlib import Path
from random import Random

import torch
from datasets import Dataset
from torch import Tensor
from torch.nn import functional

from track1.backbones.spec import Backbone
from track1.formats.files import parse_json
from track1.knowledge.encoder import SCALE, Encoder
from track1.training.loop import Job, Row, make_accelerator, train
from track1.training.schedule import Schedule
from track1_baselines.text.files import read_text

INTENTS_A_STEP = 32
STEPS = 300
MAX_WORDS = 24
SHARES = {"banking77": 2, "clinc150": 2, "smalltalk": 1}  # of the steps; the other sets have few, mixed intents
OUT_OF_SCOPE = "oos"

type Intents = dict[str, dict[str, list[str]]]  # set -> intent -> utterances


def read_intents(path: Path) -> Intents:
    intents: Intents = defaultdict(lambda: defaultdict(list))
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            row = parse_json(line, f"{path}: line {number}")
            intents[row["set"]][row["intent"]].append(row["text"])
    return intents


def train_encoder(spec: Backbone, intents: Intents, folder: Path, steps: int = STEPS) -> None:
    def step() -> Row:
        (name,) = random.choices(list(SHARES), list(SHARES.values()))
        groups = [texts for intent, texts in intents[name].items() if intent != OUT_OF_SCOPE and len(texts) > 1]
        texts = [*random.sample(group, 2) for group in random.sample(groups, min(INTENTS_A_STEP, len(groups)))]
        return {"texts": [" ".join(text.split()[:MAX_WORDS]) for text in texts]}

    def losses(rows: list[Row]) -> Tensor:
        vectors = encoder(encoder.tokenize(rows[0]["texts"]))
        with torch.autocast(encoder.device.type, enabled=False):
            logits, right = SCALE * vectors[::2] @ vectors[1::2].T, torch.arange(len(vectors) // 2).to(encoder.device)
            return (functional.cross_entropy(logits, right) + functional.cross_entropy(logits.T, right))[None] / 2

    torch.manual_seed(0)
    encoder, random = Encoder(spec), Random(0)
    job = Job(spec.base, encoder, losses, Dataset.from_list([step() for _ in range(steps)]))
    train(job, Schedule(batch_size=1, learning_rate=3e-4), make_accelerator(), seed=0)
    encoder.save(folder)
