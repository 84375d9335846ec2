"""From a dialogue to its query."""

from dataclasses import dataclass
from functools import partial

from track1.dialogue.groups import entity_groups
from track1.dialogue.query import Query
from track1.dialogue.tracking import track_entities
from track1.formats.knowledge import KnowledgeBase
from track1.formats.logs import Dialogue
from track1.formats.paraphrases import Paraphrases
from track1.knowledge.index import Index, question_text
from track1.knowledge.mentions import CONFIDENT, MentionFinder
from track1.store.settings import Settings
from track1.text.words import with_letters_joined


@dataclass(frozen=True)
class Base:
    """What a dialogue is resolved against."""

    knowledge: KnowledgeBase
    finder: MentionFinder
    paraphrases: Paraphrases
    removes_names_from: float = CONFIDENT


def resolve(dialogue: Dialogue, index: Base | Index, settings: Settings) -> Query:
    last, finder = dialogue[-1], index.finder
    heard = [question_text(text, finder, index.removes_names_from) for text in last.readings(settings.readings)]
    readings = map(with_letters_joined, heard)
    track, group = (
        partial(track_entities, dialogue, finder, settings),
        partial(entity_groups, dialogue, finder, settings),
    )
    return Query(dialogue, last.text, tuple(map(index.paraphrases.rewrite, readings)), track, group=group)
