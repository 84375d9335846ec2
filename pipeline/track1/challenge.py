"""Challenge output from any three stages: the product's, or a baseline's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from track1.formats.knowledge import KnowledgeBase
from track1.formats.labels import Label
from track1.formats.logs import Dialogue
from track1.formats.trace import SelectionTrace
from track1.stages import Detecting, Generating, Selecting


@dataclass(frozen=True, slots=True)
class Outcome:
    label: Label
    trace: SelectionTrace | None = None
    fell_back: bool = False


@dataclass(frozen=True)
class Stages:
    """Those that are given run, in order. It never declines: a knowledge-seeking turn always gets its best five."""

    knowledge: KnowledgeBase
    detector: Detecting | None = None
    selector: Selecting | None = None
    generator: Generating | None = None

    def run(self, dialogues: Sequence[Dialogue], earlier: Sequence[Label] = ()) -> list[Outcome]:
        """`earlier` holds what the stages before the first would have given."""
        targets = self.detector.detect(dialogues) if self.detector and dialogues else [each.target for each in earlier]
        outcomes = [Outcome(Label(target)) for target in targets]
        seeking = [place for place, target in enumerate(targets) if target]
        asked = [dialogues[place] for place in seeking]
        if not seeking or not (self.selector or self.generator):
            return outcomes
        if self.selector:
            for place, selection in zip(seeking, self.selector.select(asked), strict=True):
                refs = tuple(scored.snippet.ref for scored in selection.snippets)
                outcomes[place] = Outcome(Label(True, refs), selection.trace)
        else:
            for place in seeking:
                outcomes[place] = Outcome(Label(True, earlier[place].knowledge))
        if self.generator:
            snippets = [self.knowledge[ref] for place in seeking for ref in (outcomes[place].label.knowledge or ())[:1]]
            for place, reply in zip(seeking, self.generator.generate(asked, snippets), strict=True):
                label = replace(outcomes[place].label, response=reply.text)
                outcomes[place] = Outcome(label, outcomes[place].trace, reply.fell_back)
        return outcomes
