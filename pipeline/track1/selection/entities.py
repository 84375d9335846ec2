"""Whether it is clear which entity a selection should be about."""

from collections.abc import Iterable, Mapping, Sequence

from track1.dialogue.results import ScoredSnippet
from track1.formats.knowledge import Entity

MAX_RIVALS = 10
RIVAL_SHARE = 0.1  # of the belief, or of the best snippet's share


class Rivalry:
    def __init__(self, entities: Iterable[Entity], min_share: float) -> None:
        self._min_share = min_share
        self._named: dict[str, list[Entity]] = {}
        for entity in entities:
            self._named.setdefault(entity.domain, []).extend([entity] if entity.name else [])

    def sure(self, belief: Mapping[Entity, float]) -> set[Entity]:
        return {entity for entity, share in belief.items() if share >= self._min_share}

    def rivals(
        self, scored: Sequence[ScoredSnippet], belief: Mapping[Entity, float], domain: str
    ) -> tuple[Entity, ...]:
        """None if the first snippet's entity is surely the one meant; else the entities to choose from."""
        best, sure = scored[0].snippet.entity, self.sure(belief)
        if not best.name:
            # A whole domain's snippet needs no name, so it also wins where the likeliest `domain` only lacks one.
            by_default = best.domain != domain and all(entity.domain != domain for entity in sure)
            return (*self._named[domain][: MAX_RIVALS - 1], best) if by_default and self._named[domain] else ()
        if best in sure:
            return ()
        peers = self._named[best.domain]
        mentioned = [entity for entity in belief if entity.domain == best.domain and belief[entity] > RIVAL_SHARE]
        mentioned.sort(key=lambda entity: -belief[entity])
        close = [each.snippet.entity for each in scored if each.score > RIVAL_SHARE * scored[0].score]
        fitting = [entity for entity in close if entity.name]
        rivals = tuple(
            dict.fromkeys([best, *(mentioned if len(mentioned) > 1 else [*mentioned, *fitting, *peers[:MAX_RIVALS]])])
        )
        return rivals[:MAX_RIVALS] if len(rivals) > 1 else ()
