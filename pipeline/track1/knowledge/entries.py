"""An FAQ's entries as they are matched: the rows that share an answer are one entry with several phrasings."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
from track1.text.literals import Literals

# Unrelated questions share such an answer.
_BARE = re.compile(
    r"\W*(?:yes|no|ja|nein|nee|oui|non|s[iíì]|sim|não|да|нет|[是否不可有没]\w{0,2})\b(?:\W+\w+){0,4}\W*", re.I
)


@dataclass(frozen=True)
class Entry:
    snippets: tuple[Snippet, ...]

    @property
    def entity(self) -> Entity:
        return self.snippets[0].entity

    @property
    def body(self) -> str:
        return self.snippets[0].body

    @cached_property
    def phrasings(self) -> list[tuple[str, Snippet]]:
        """Each with the row that it came from. A row without a question is asked for by its answer."""
        return [(text.strip() or row.body, row) for row in self.snippets for text in (row.title, *row.phrasings)]

    @cached_property
    def literals(self) -> Literals:
        return Literals(" ".join(text for text, _ in self.phrasings))

    @cached_property
    def marks(self) -> set[str]:
        """The codes and numbers that say which entry it is. One in a few of its phrasings is only an example."""
        counts = Counter(mark for text, _ in self.phrasings for mark in Literals(text).marks)
        return {mark for mark, count in counts.items() if 2 * count >= len(self.phrasings)}


def entries_of(knowledge: KnowledgeBase) -> list[Entry]:
    rows: dict[object, list[Snippet]] = {}
    for snippet in knowledge.snippets:
        rows.setdefault(snippet if _BARE.fullmatch(snippet.body) else (snippet.entity, snippet.body), []).append(
            snippet
        )
    return [Entry(tuple(snippets)) for snippets in rows.values()]
