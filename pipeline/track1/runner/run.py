"""The one function that runs the stages: the product's, a baseline's or a user's."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from track1.dialogue.query import Query
from track1.dialogue.results import Response, ScoredSnippet, Selection
from track1.errors import Track1Error
from track1.formats.knowledge import KnowledgeBase
from track1.formats.labels import Label
from track1.formats.logs import Dialogue
from track1.runner.answer import Answer, Status
from track1.runner.protocols import Detecting, Generating, Selecting


@dataclass(frozen=True)
class Policy:
    """All that tells a challenge from a live bot."""

    min_confidence: float
    asks_which_entity: bool

    def decide(self, selection: Selection) -> Status:
        if not selection.chosen or selection.confidence < self.min_confidence:
            return Status.NO_ANSWER
        return Status.AMBIGUOUS if selection.rivals and self.asks_which_entity else Status.ANSWERED


CHALLENGE = Policy(min_confidence=0.0, asks_which_entity=False)
LIVE = Policy(min_confidence=0.5, asks_which_entity=True)


@dataclass(frozen=True, slots=True)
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

    @property
    def answer(self) -> Answer:
        if not self.selection:
            return Answer(self.status)
        if self.response:
            return Answer(self.status, self.response.text, self.selection.ranking, self.selection.entities[0])
        rivals = self.selection.rivals if self.status is Status.AMBIGUOUS else ()
        return Answer(self.status, snippets=self.selection.ranking, candidates=rivals)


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
        if self.detector is not None:
            targets = _call(self.detector.detect, object, queries)
        else:
            targets = {place: label.target for place, label in enumerate(earlier)}
        outcomes = [Outcome(Status.ANSWERED if targets[place] else Status.NOT_KNOWLEDGE_SEEKING) for place in queries]

        seeking = {place: query for place, query in queries.items() if targets[place]}
        if self.selector is not None:
            selections = _call(self.selector.select, Selection, seeking)
        else:
            selections = {place: self._cited(earlier[place]) for place in seeking if self.generator}
        for place, selection in selections.items():
            outcomes[place] = Outcome(policy.decide(selection), selection)

        if self.generator is not None:
            answered = {place: query for place, query in seeking.items() if outcomes[place].status is Status.ANSWERED}
            chosen = [selections[place].chosen for place in answered]
            for place, response in _call(self.generator.generate, Response, answered, chosen).items():
                outcomes[place] = replace(outcomes[place], response=response)
        return outcomes

    def _cited(self, label: Label) -> Selection:
        return Selection(tuple(ScoredSnippet(self.knowledge[ref], 0.0) for ref in label.knowledge or ()))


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
