"""From a dialogue to its query."""

from functools import partial

from track1.dialogue.query import Query
from track1.dialogue.tracking import track_entities
from track1.formats.logs import Dialogue
from track1.knowledge.faq_index import FaqIndex
from track1.knowledge.index import KnowledgeIndex, question_text
from track1.store.settings import Settings


def resolve(dialogue: Dialogue, index: KnowledgeIndex | FaqIndex, settings: Settings) -> Query:
    last, finder = dialogue[-1], index.finder
    readings = [index.paraphrases.rewrite(question_text(text, finder)) for text in last.readings(settings.readings)]
    return Query(dialogue, last.text, tuple(readings), partial(track_entities, dialogue, finder, settings))
