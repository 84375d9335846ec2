"""What the user asks in a dialogue's last turn, and about what."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from track1.formats.knowledge import Entity, Snippet
from track1.formats.logs import Dialogue


@dataclass(frozen=True)
class Query:
    dialogue: Dialogue  # for a live bot, without the lists that it offered and the names that were taken back
    text: str  # the question, in the user's words
    readings: tuple[str, ...]  # as it is matched, without entity names: the text, then a recogniser's other readings
    track: Callable[[], Mapping[Entity, float]] = field(default=dict, repr=False, compare=False)
    about: Entity | None = None  # the entity that the user has just chosen
    admits: Callable[[Snippet], bool] | None = field(default=None, repr=False, compare=False)  # all, without it
    context: Context | None = field(default=None, repr=False, compare=False)
    group: Callable[[], Mapping[str, tuple[Entity, ...]]] = field(default=dict, repr=False, compare=False)

    @classmethod
    def unresolved(cls, dialogue: Dialogue) -> Query:
        return cls(dialogue, dialogue[-1].text, (dialogue[-1].text,))

    @cached_property
    def entities(self) -> Mapping[Entity, float]:
        """Each mentioned entity's probability within its domain. Most turns never need it, so it is found late."""
        return self.track()

    @property
    def chosen(self) -> tuple[Entity, ...]:
        """The entities that the user has just chosen in a live conversation."""
        return (self.about,) if self.about else self.context.among if self.context else ()

    @cached_property
    def groups(self) -> Mapping[str, tuple[Entity, ...]]:
        """For each domain, the entities that are asked about together. The domain that was named last comes first."""
        return self.group()


@dataclass(frozen=True)
class Context:
    """What a live conversation adds to a query."""

    earlier: str | None = None  # the question that a follow-up would lean on
    answered: Snippet | None = None  # that question's entry
    picked: Snippet | None = None  # from the suggestions
    assumed: bool = False  # it was picked by a "yes" that fits others too
    declined: bool = False  # "none of those"
    unknown_name: bool = False  # the talk is about an entity that the base lacks
    among: tuple[Entity, ...] = ()  # the entities that a reply has left to choose from
