"""At which step a turn goes wrong."""

from collections.abc import Sequence
from enum import StrEnum

from track1.formats.labels import Label, SnippetRef
from track1.formats.trace import SelectionTrace


class Step(StrEnum):
    MISSED = "detection: missed"
    FALSE_ALARM = "detection: false alarm"
    DOMAIN = "domain"
    ENTITY = "entity"
    PREFILTER = "prefilter"
    RANKING = "ranking"
    EDGE = "the set's edge"


STEPS_OF_RANKINGS = {Step.DOMAIN, Step.ENTITY, Step.RANKING}
STEPS_OF_SETS = {Step.DOMAIN, Step.ENTITY, Step.RANKING, Step.EDGE}


def failing_step(gold: Label, predicted: Label, trace: SelectionTrace | None = None) -> Step | None:
    """None where the turn is right, as far as both labels go. The response is not judged."""
    if gold.target != predicted.target:
        return Step.MISSED if gold.target else Step.FALSE_ALARM
    if not gold.target or not gold.knowledge or predicted.knowledge is None:
        return None
    if gold.knowledge[0].doc_type:
        return _from_sets({*gold.knowledge}, {*predicted.knowledge})
    top = predicted.knowledge[:1]
    if top and top[0] in gold.knowledge:
        return None
    return _from_trace(gold.knowledge, trace) if trace else _from_top_snippet(gold.knowledge, top)


def _from_trace(gold: Sequence[SnippetRef], trace: SelectionTrace) -> Step:
    """The step after the last one that still held a gold snippet."""
    if any(ref in trace.candidates for ref in gold):
        return Step.RANKING
    if any((ref.domain, ref.entity_id) in trace.entities for ref in gold):
        return Step.PREFILTER
    return Step.ENTITY if any(ref.domain in trace.domains for ref in gold) else Step.DOMAIN


def _from_top_snippet(gold: Sequence[SnippetRef], top: Sequence[SnippetRef]) -> Step:
    """The output alone cannot tell the prefilter's losses from the ranker's."""
    if any((ref.domain, ref.entity_id) == (chosen.domain, chosen.entity_id) for ref in gold for chosen in top):
        return Step.RANKING
    return Step.ENTITY if any(ref.domain == chosen.domain for ref in gold for chosen in top) else Step.DOMAIN


def _from_sets(gold: set[SnippetRef], chosen: set[SnippetRef]) -> Step | None:
    if gold == chosen:
        return None
    if {ref.domain for ref in gold} != {ref.domain for ref in chosen}:
        return Step.DOMAIN
    if {(ref.domain, ref.entity_id) for ref in gold} != {(ref.domain, ref.entity_id) for ref in chosen}:
        return Step.ENTITY
    return Step.EDGE if gold & chosen else Step.RANKING
