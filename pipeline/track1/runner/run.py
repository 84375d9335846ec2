"""The one function that runs the stages: the product's, a baseline's or a user's."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

lazy import torch

from track1.dialogue.query import Query
from track1.dialogue.results import Response, ScoredSnippet, Selection
from track1.errors import Track1Error
from track1.formats.knowledge import KnowledgeBase
from track1.formats.labels import Label
from track1.formats.logs import Dialogue
from track1.runner.answer import Answer, Status
from track1.runner.protocols import Detecting, Generating, Selecting
lazy from track1.backbones.lanes import map_in_lanes


@dataclass(frozen=True)
class Policy:
    """All that tells a challenge from a live bot."""

    min_confidence: float = 0.0
    asks_which_entity: bool = False
    # With a value, every turn is selected for, and from this confidence up the detector is not asked.
    overrules_detector: float | None = None

    def overrules(self, selection: Selection) -> bool:
        """Is the turn a question for the base, whatever the detector would say?"""
        bar = math.inf if self.overrules_detector is None else self.overrules_detector
        of_reviews = any(each.kind == "review" for each in selection.chosen[:1])  # they are selected only when sure
        return selection.confidence >= bar or (selection.follows_up and bar < 1) or (of_reviews and bar <= 1)

    def decide(self, selection: Selection) -> Status:
        if not selection.chosen or selection.confidence < self.min_confidence:
            return Status.NO_ANSWER
        return Status.AMBIGUOUS if selection.rivals and self.asks_which_entity else Status.ANSWERED


CHALLENGE = Policy()


@dataclass(frozen=True)
class Outcome:
    """A stage that did not run for the turn leaves its field empty."""

    status: Status
    selection: Selection | None = None
    response: Response | None = None

    @property
    def label(self) -> Label:
        refs = tuple(scored.snippet.ref for scored in self.selection.ranking) if self.selection else None
        text = self.response.text if self.response else None
        return Label(self.status is not Status.NOT_KNOWLEDGE_SEEKING, refs, text)

    @cached_property
    def answer(self) -> Answer:
        selection = self.selection or Selection((), 0.0)
        return Answer(
            self.status,
            self.response.text if self.response else None,
            selection.ranking,
            selection.entities[0] if self.response else None,
            selection.rivals if self.status is Status.AMBIGUOUS else (),
            selection.confidence,
            selection.suggestions if self.status is Status.NO_ANSWER or (self.response and selection.partial) else (),
        )


@dataclass(frozen=True)
class Stages:
    knowledge: KnowledgeBase
    detector: Detecting | None = None
    selector: Selecting | None = None
    generator: Generating | None = None
    resolve: Callable[[Dialogue], Query] = Query.unresolved

    def run(
        self, dialogues: Sequence[Dialogue], earlier: Sequence[Label] = (), policy: Policy = CHALLENGE
    ) -> list[Outcome]:
        """Those that are given run, in order. `earlier` holds what the stages before the first would have given."""
        queries = dict(enumerate(map(self.resolve, dialogues)))
        selections, undecided = {}, queries
        if policy.overrules_detector is not None:
            selections = self._select(queries, earlier)
            queries = {n: selections[n].query or queries[n] for n in queries}
            undecided = {n: queries[n] for n in queries if not policy.overrules(selections[n])}
        if self.detector is not None:
            targets = _call(self.detector.detect, object, undecided)
        else:
            targets = {place: label.target for place, label in enumerate(earlier)}
        seeking = {place: query for place, query in queries.items() if targets.get(place, True)}
        selections = selections or self._select(seeking, earlier)

        outcomes = []
        for place in queries:
            if (selection := selections.get(place)) is None:
                outcomes.append(Outcome(Status.ANSWERED if place in seeking else Status.NOT_KNOWLEDGE_SEEKING))
            elif place in seeking:
                outcomes.append(Outcome(policy.decide(selection), selection))
            else:  # a turn that asks nothing has no answer, however like a snippet it is
                outcomes.append(Outcome(Status.NOT_KNOWLEDGE_SEEKING, replace(selection, confidence=0.0)))

        if self.generator is not None:
            answered = {place: query for place, query in seeking.items() if outcomes[place].status is Status.ANSWERED}
            chosen = [selections[place].chosen for place in answered]
            for place, response in _call(self.generator.generate, Response, answered, chosen).items():
                outcomes[place] = replace(outcomes[place], response=response)
        return outcomes

    def run_in_halves(self, dialogues: Sequence[Dialogue], earlier: Sequence[Label] = ()) -> list[Outcome]:
        """Both at once, where there are cores for it. The product's own stages allow that; a user's may not."""
        with torch.no_grad():
            halves = list(map_in_lanes(lambda start: self.run(dialogues[start::2], earlier[start::2]), range(2)))
        outcomes = {2 * place + start: each for start, half in enumerate(halves) for place, each in enumerate(half)}
        return [outcomes[place] for place in range(len(dialogues))]

    def _select(self, queries: dict[int, Query], earlier: Sequence[Label]) -> dict[int, Selection]:
        if self.selector is not None:
            return _call(self.selector.select, Selection, queries)
        return {place: self._cited(earlier[place]) for place in queries if self.generator is not None}

    def _cited(self, label: Label) -> Selection:
        cited = tuple(ScoredSnippet(self.knowledge[ref], 0.0) for ref in label.knowledge or ())
        return Selection(cited, count=len(cited) if self.knowledge.has_reviews else 1)


def _call[R](
    stage: Callable[..., Iterable[R]], kind: type[R], queries: dict[int, Query], *more: object
) -> dict[int, R]:
    """Its result for each query's place. A user's stage is told what it got wrong."""
    returned = stage(list(queries.values()), *more) if queries else []
    results = list(returned) if isinstance(returned, Iterable) else []
    if len(results) != len(queries) or not all(isinstance(result, kind) for result in results):
        name, each = getattr(stage, "__qualname__", stage), "bool" if kind is object else kind.__name__
        raise Track1Error(f"{name} must return one {each} for each of its {len(queries)} queries: {returned!r:.100}")
    return dict(zip(queries, results, strict=True))
