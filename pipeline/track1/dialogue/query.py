"""What the user asks in a dialogue's last turn, and about what."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from track1.formats.knowledge import Entity
from track1.formats.logs import Dialogue


@dataclass(frozen=True)
class Query:
    dialogue: Dialogue
    text: str  # the question, in the user's words
    readings: tuple[str, ...]  # as it is matched, without entity names: the text, then a recogniser's other readings
    track: Callable[[], Mapping[Entity, float]] = field(default=dict, repr=False, compare=False)

    @classmethod
    def unresolved(cls, dialogue: Dialogue) -> Query:
        return cls(dialogue, dialogue[-1].text, (dialogue[-1].text,))

    @cached_property
    def entities(self) -> Mapping[Entity, float]:
        """Each mentioned entity's probability within its domain. Most turns never need it, so it is found late."""
        return self.track()
