"""The cost of a turn, and of indexing, with ten times the snippets and entities."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median
from typing import Any

from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.logs import Dialogue
from track1.knowledge.encoder import Encoder
from track1.knowledge.index import KnowledgeIndex
from track1.runner.loading import Model
from track1.runner.run import Stages
from track1_baselines.benchmark.timing import SINGLE_TURNS, alternated, timed

TIMES = 10
BATCH_TURNS = 128


def enlarged(knowledge: KnowledgeBase) -> KnowledgeBase:
    """Copies have names made of the real names' words, and texts that differ, so that nothing is shared."""
    random = Random(0)
    words = [*(entity.name or "").split() for entity in knowledge.entities] or ["Place"]
    snippets = list(knowledge.snippets)
    for copy in range(1, TIMES):
        for entity, own in knowledge.by_entity.items():
            old = entity.name or entity.domain
            name = f"{random.choice(words)[:4]}{random.choice(words).lower()} {random.choice(words)}"
            other = replace(entity, entity_id=f"{entity.entity_id}-{copy}", name=name, aliases=())
            snippets += [
                Snippet(other, s.doc_id, f"{s.title.replace(old, name)} {copy}", f"{s.body.replace(old, name)} {copy}")
                for s in own
            ]
    return KnowledgeBase(snippets)


def uncached_index(model: Model, knowledge: KnowledgeBase) -> KnowledgeIndex:
    return KnowledgeIndex(knowledge, model.part(Encoder), model.finder(knowledge))


def compare(model: Model, knowledge: KnowledgeBase, logs: Sequence[Dialogue]) -> dict[str, Any]:
    """The two bases take the same turns in alternation."""
    model.part(Encoder)  # loaded before any timing
    figures: dict[str, dict[str, float]] = {}
    systems: dict[str, Stages] = {}
    for name, base in (("given", knowledge), ("tenfold", enlarged(knowledge))):
        indexing, index = timed(uncached_index, model, base)
        systems[name] = model.stages(index)
        figures[name] = {
            "snippets": len(base.snippets),
            "distinct_snippets": len(set(index.texts)),
            "entities": len(base.entities),
            "indexing_seconds": indexing,
        }
    # Single turns are not those of the batches, whose names would be remembered.
    held_out, rest = logs[: len(logs) // 4], logs[len(logs) // 4 :]
    targets = replace(systems["given"], selector=None, generator=None).run(held_out)
    seeking = [dialogue for dialogue, outcome in zip(held_out, targets, strict=True) if outcome.label.target]
    batches = [rest[start : start + BATCH_TURNS] for start in range(0, len(rest), BATCH_TURNS)]
    runs = {name: stages.run for name, stages in systems.items()}
    in_batches, alone = alternated(runs, batches), alternated(runs, [[each] for each in seeking[:SINGLE_TURNS]])
    for name, each in figures.items():
        each |= {"turn_seconds": sum(in_batches[name]) / len(rest), "single_turn_seconds": median(alone[name] or [0])}
    return figures
