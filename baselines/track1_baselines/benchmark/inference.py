"""The product, the stock stack and the official method on the same turns."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, median
from typing import Any

from tqdm import tqdm

from track1.backbones.device import pick_device
from track1.backbones.spec import Backbone, Device
from track1.dialogue.query import Query
from track1.errors import Track1Error
from track1.formats.knowledge import KnowledgeBase
from track1.formats.logs import Dialogue
from track1.runner.journal import CHUNK_TURNS
from track1.runner.loading import Model
from track1_baselines.benchmark.stock import StockStack
from track1_baselines.benchmark.timing import SINGLE_TURNS, timed
from track1_baselines.official.selection import Gpt2Ranker, Gpt2Selector

WARM_UP_TURNS = 8
OFFICIAL_TURNS = 6
OFFICIAL_SNIPPETS = 32


def compare(model: Model, knowledge: KnowledgeBase, logs: Sequence[Dialogue], official_base: str) -> dict[str, Any]:
    """Models are loaded and indexes built before any timing, on both sides."""
    stock = StockStack(model.config, knowledge)
    warm_up = logs[:WARM_UP_TURNS]
    stock.run(warm_up, [outcome.label for outcome in model.stages(knowledge).run(warm_up)])

    def race(batches: Sequence[Sequence[Dialogue]], name: str) -> tuple[list[float], list[float], list[Dialogue]]:
        stages = model.stages(knowledge)  # new, so that it remembers none of these turns
        ours, theirs, seeking = [], [], []
        for batch in tqdm(batches, name):
            seconds, outcomes = timed(stages.run, batch)
            ours.append(seconds)
            theirs.append(timed(stock.run, batch, [outcome.label for outcome in outcomes])[0])
            seeking += [dialogue for dialogue, outcome in zip(batch, outcomes, strict=True) if outcome.label.target]
        return ours, theirs, seeking

    ours, theirs, seeking = race([logs[n : n + CHUNK_TURNS] for n in range(0, len(logs), CHUNK_TURNS)], "whole file")
    if not seeking:
        raise Track1Error("the split has no knowledge-seeking turn to time")
    singles = Random(0).sample(seeking, min(SINGLE_TURNS, len(seeking)))
    our_turns, their_turns, _ = race([[dialogue] for dialogue in singles], "single turns")
    official = len(seeking) * _official_seconds(
        official_base, knowledge, singles[:OFFICIAL_TURNS], model.settings.device
    )
    return {
        "turns": len(logs),
        "knowledge_seeking": len(seeking),
        "turns_a_second": {
            "track1": len(logs) / sum(ours),
            "stock": len(logs) / sum(theirs),
            "official": len(logs) / official,
        },
        "single_turn_seconds": {"track1": median(our_turns), "stock": median(their_turns)},
        "speedup": {
            "batch": sum(theirs) / sum(ours),
            "single_turn": median(their_turns) / median(our_turns),
            "official": official / sum(ours),
        },
        "official_method": f"selection alone, extrapolated from {OFFICIAL_TURNS} turns of {OFFICIAL_SNIPPETS} snippets",
    }


def _official_seconds(base: str, knowledge: KnowledgeBase, dialogues: Sequence[Dialogue], device: Device) -> float:
    """For one knowledge-seeking turn."""
    sample = Random(0).sample(knowledge.snippets, min(OFFICIAL_SNIPPETS, len(knowledge.snippets)))
    selector = Gpt2Selector(Gpt2Ranker(Backbone(base=base, rank=0)).to(pick_device(device)), KnowledgeBase(sample))
    queries = list(map(Query.unresolved, dialogues))
    selector.select(queries[:1])
    seconds = fmean(timed(selector.select, [query])[0] for query in tqdm(queries, "official method"))
    return seconds * len(knowledge.snippets) / len(sample)
