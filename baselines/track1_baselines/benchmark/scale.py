"""The cost of a turn, and of indexing, with ten times the snippets and entities."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median
from typing import Any

from track1.challenge import Stages
from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.logs import Dialogue
from track1.knowledge.index import KnowledgeIndex
from track1.model import Model
from track1_baselines.benchmark.timing import timed

TIMES = 10


def enlarged(knowledge: KnowledgeBase) -> KnowledgeBase:
    """Copies have names made of the real names' words, and texts that differ, so that nothing is shared."""
    random = Random(0)
    words = [word for entity in knowledge.entities for word in (entity.name or "").split()] or ["Place"]
    snippets = list(knowledge.snippets)
    for copy in range(1, TIMES):
        for entity, own in knowledge.by_entity.items():
            old = entity.name or entity.domain
            name = f"{random.choice(words)[:4]}{random.choice(words).lower()} {random.choice(words)}"
            other = replace(entity, entity_id=f"{entity.entity_id}-{copy}", name=name, aliases=())
            snippets += [
                Snippet(other, s.doc_id, *(f"{text.replace(old, name)} {copy}" for text in (s.title, s.body)))
                for s in own
            ]
    return KnowledgeBase(snippets)


def compare(model: Model, knowledge: KnowledgeBase, logs: Sequence[Dialogue]) -> dict[str, Any]:
    figures = {}
    for name, base in (("given", knowledge), ("tenfold", enlarged(knowledge))):
        indexing, index = timed(KnowledgeIndex, base, model.encoder, model.lexicon)
        stages = Stages(base, model.detector(index), model.selector(index), model.generator())
        seconds, outcomes = timed(stages.run, logs)
        seeking = [dialogue for dialogue, outcome in zip(logs, outcomes, strict=True) if outcome.label.target]
        figures[name] = {
            "snippets": len(base.snippets),
            "entities": len(base.entities),
            "indexing_seconds": indexing,
            "turns_a_second": len(logs) / seconds,
            "single_turn_seconds": median([timed(stages.run, [dialogue])[0] for dialogue in seeking[:60]] or [0]),
        }
    return figures
