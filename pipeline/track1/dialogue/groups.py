"""The entities that a turn asks about together: "either of them", or the options that were just listed."""

import re
from collections.abc import Iterator, Mapping, Sequence

from track1.dialogue.tracking import on_same_words, track_entities, turn_mentions
from track1.formats.knowledge import Entity
from track1.formats.logs import Dialogue, Turn
from track1.knowledge.mentions import MAX_TURNS, SURE, Mention, MentionFinder
from track1.store.settings import Settings

POSSIBLE = 0.15  # the confidence from which a name counts in a list, or where no other is said
CLOSE_LOGITS = 2.0  # of names on the same words, between which the history decides
PLURAL_TURNS = 7  # searched for the list that "both" refers to

_SEVERAL = re.compile(
    r"\b(?:both(?! \w+ and\b)|either(?! \w+ or\b)|neither|(?:any|all|each|one|which) of (?:them|these|those|the \w+s)"
    r"|(?:these|those|the) (?:two|three|four|five|places|options)|which (?:one|place|has|is))\b",
    re.IGNORECASE,
)
_JOINED = re.compile(r"\W*(?:\w+\W+)?(?:and|or|,)\W*(?:the )?", re.IGNORECASE)
_RULED_OUT = re.compile(
    r"[^.,;!?]{0,20}\b(?:(?:is|was) (?:not available|unavailable|full|fully booked)|(?:is|was)n't available)", re.I
)

type Group = tuple[Entity, ...]


def entity_groups(dialogue: Dialogue, finder: MentionFinder, settings: Settings) -> dict[str, Group]:
    """For each domain, the entities of the last turn that names any. The domain that was named last comes first."""
    turns, belief = dialogue[-MAX_TURNS:], track_entities(dialogue, finder, settings)
    mentions = [[*_one_a_place(turn_mentions(turn, finder, settings), belief)] for turn in turns]
    known = {each.entity for found in mentions for each in found if each.confidence >= SURE}
    named = [_named(turn, found, known) for turn, found in zip(turns, mentions, strict=True)]
    if not known:
        named = [[each.entity for each in found if each.confidence >= POSSIBLE] for found in mentions]
        named = [[max(found, key=lambda entity: belief.get(entity, 0))] if found else [] for found in named]
    groups: dict[str, Group] = {}
    for found in reversed(named):
        for domain in dict.fromkeys(entity.domain for entity in reversed(found)):
            groups.setdefault(domain, tuple(entity for entity in found if entity.domain == domain))
    if _SEVERAL.search(turns[-1].text[-1000:]) and not named[-1]:
        groups = {domain: _widened(group, named[-PLURAL_TURNS:]) for domain, group in groups.items()}
    return groups


def _one_a_place(mentions: Sequence[Mention], belief: Mapping[Entity, float]) -> Iterator[Mention]:
    for rivals in on_same_words(mentions):
        close = [each for each in rivals if each.logit > max(rival.logit for rival in rivals) - CLOSE_LOGITS]
        yield max(close, key=lambda mention: (belief.get(mention.entity, 0), mention.logit))


def _named(turn: Turn, mentions: Sequence[Mention], known: set[Entity]) -> list[Entity]:
    """A doubtful name counts beside a sure one in a list, or alone if it was once said clearly."""
    sure = [each for each in mentions if each.confidence >= SURE]

    def is_listed(mention: Mention) -> bool:
        peers = [each for each in sure if each.entity.domain == mention.entity.domain]
        gaps = [turn.text[min(each.end, mention.end) : max(each.start, mention.start)] for each in peers]
        return any(len(gap) < 30 and _JOINED.fullmatch(gap) for gap in gaps)

    found = [
        each
        for each in mentions
        if each in sure or (each.confidence >= POSSIBLE and (is_listed(each) if sure else each.entity in known))
    ]
    return [each.entity for each in [each for each in found if not _RULED_OUT.match(turn.text, each.end)] or found]


def _widened(group: Group, named: Sequence[Sequence[Entity]]) -> Group:
    """One entity cannot be "both": take the last list that holds it, or else the entity named before it."""
    if len(group) > 1:
        return group
    peers = [[each for each in found if each.domain == group[0].domain] for found in reversed(named)]
    lists = [found for found in peers if len(found) > 1 and group[0] in found]
    return tuple(lists[0] if lists else [*dict.fromkeys([*group, *[*each for each in peers]])][1::-1])
