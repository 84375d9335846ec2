"""The product and its peers on the same turns."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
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
from track1.runner.run import Stages
from track1_baselines.benchmark import live
from track1_baselines.benchmark.peer import Peer
from track1_baselines.benchmark.stock import StockStack
from track1_baselines.benchmark.timing import SINGLE_TURNS, timed
from track1_baselines.benchmark.tuned import TunedStack
from track1_baselines.official.selection import Gpt2Ranker, Gpt2Selector

WARM_UP_TURNS = 8
OFFICIAL_TURNS = 6
OFFICIAL_SNIPPETS = 32


def compare(model: Model, knowledge: KnowledgeBase, logs: Sequence[Dialogue], official_base: str) -> dict[str, Any]:
    """Models are loaded and indexes built before any timing, on all sides."""
    stock = StockStack(model.config, knowledge)
    with TemporaryDirectory() as folder:
        tuned = TunedStack(model.config, knowledge, Path(folder), stock.index)
        alone = tuned.for_single_turns()
    warm_up = [logs[:WARM_UP_TURNS]]
    _race(model.stages(knowledge), {"stock": stock, "tuned": tuned, "alone": alone}, warm_up, "warming up")
    # New stages each time, so that they remember none of the turns.
    chunks = [logs[n : n + CHUNK_TURNS] for n in range(0, len(logs), CHUNK_TURNS)]
    seconds, seeking = _race(model.stages(knowledge), {"stock": stock, "tuned": tuned}, chunks, "whole file")
    if not seeking:
        raise Track1Error("the split has no knowledge-seeking turn to time")
    singles = Random(0).sample(seeking, min(SINGLE_TURNS, len(seeking)))
    turns, _ = _race(model.stages(knowledge), {"stock": stock, "tuned": alone}, [[each] for each in singles], "turns")
    whole = {name: sum(each) for name, each in seconds.items()}
    single = {name: median(each) for name, each in turns.items()}
    whole["official"] = len(seeking) * _official_seconds(
        official_base, knowledge, singles[:OFFICIAL_TURNS], model.settings.device
    )
    answer = live.compare(model, knowledge, [each[-1].text for each in singles])
    return {
        "turns": len(logs),
        "knowledge_seeking": len(seeking),
        "turns_a_second": {name: len(logs) / each for name, each in whole.items()},
        "single_turn_seconds": single,
        "live_seconds": answer,
        "speedup": {
            "tuned_batch": whole["tuned"] / whole["track1"],
            "tuned_single_turn": single["tuned"] / single["track1"],
            "batch": whole["stock"] / whole["track1"],
            "single_turn": single["stock"] / single["track1"],
            "live": answer["sentence-transformers"] / answer["track1"],
            "official": whole["official"] / whole["track1"],
        },
        "official_method": f"selection alone, extrapolated from {OFFICIAL_TURNS} turns of {OFFICIAL_SNIPPETS} snippets",
    }


def _race(
    stages: Stages, peers: Mapping[str, Peer], batches: Sequence[Sequence[Dialogue]], title: str
) -> tuple[dict[str, list[float]], list[Dialogue]]:
    """Each side's seconds on each batch, which they take in alternation, and the knowledge-seeking turns."""
    seconds, seeking = defaultdict(list), []
    for batch in tqdm(batches, title):
        ours, outcomes = timed(stages.run_in_halves if len(batch) > 1 else stages.run, batch)
        seconds["track1"].append(ours)
        labels = [outcome.label for outcome in outcomes]
        for name, peer in peers.items():
            seconds[name].append(timed(peer.run, batch, labels)[0])
        seeking += [dialogue for dialogue, label in zip(batch, labels, strict=True) if label.target]
    return seconds, seeking


def _official_seconds(base: str, knowledge: KnowledgeBase, dialogues: Sequence[Dialogue], device: Device) -> float:
    """For one knowledge-seeking turn."""
    sample = Random(0).sample(knowledge.snippets, min(OFFICIAL_SNIPPETS, len(knowledge.snippets)))
    selector = Gpt2Selector(Gpt2Ranker(Backbone(base=base, rank=0)).to(pick_device(device)), KnowledgeBase(sample))
    queries = list(map(Query.unresolved, dialogues))
    selector.select(queries[:1])
    seconds = fmean(timed(selector.select, [query])[0] for query in tqdm(queries, "official method"))
    return seconds * len(knowledge.snippets) / len(sample)
