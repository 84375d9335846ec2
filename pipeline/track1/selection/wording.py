"""Rules on the very words of a question, which no score may overrule."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from track1.dialogue.query import Query
from track1.dialogue.results import ScoredSnippet, Selection
from track1.formats.knowledge import Snippet
from track1.knowledge.entries import Entry
from track1.knowledge.mentions import MAX_CHARS
from track1.selection.entities import MAX_RIVALS, Rivalry
from track1.text.literals import Literals, differ_in_marks, reversed_in, tokens

RETURNED = 5
SUGGESTED = 3
SUBJECT_SHARE = 0.2  # a code in so many entries, and in three, is the FAQ's subject and tells no entry from another


class Wording:
    def __init__(self, entries: Sequence[Entry], rivalry: Rivalry, rewrite: Callable[[str], str]) -> None:
        self._rivalry, self._rewrite = rivalry, rewrite
        self._entries = {snippet: entry for entry in entries for snippet in entry.snippets}
        self._copies: dict[object, dict[Snippet, None]] = {}
        for entry in entries:
            for text, snippet in entry.phrasings:
                for key in self._keys(text):
                    self._copies.setdefault(key, {})[snippet] = None
        counts = Counter(mark for entry in entries for mark in entry.marks)
        self._marks = set(counts)
        self._telling = {mark for mark, count in counts.items() if count < 3 or count < SUBJECT_SHARE * len(entries)}
        if len(self._telling) < len(counts) - 1:  # several such codes, as of products, do tell entries apart
            self._telling = self._marks

    def _keys(self, text: str) -> list[object]:
        """As it is typed, and then without what typing it again would change."""
        folded = tuple(tokens(self._rewrite(text))) if len(text) <= MAX_CHARS else ()
        return [text.strip(), folded] if folded else [text.strip()]

    def allows(self, query: Query, asked: Literals, entry: Entry) -> bool:
        return (not query.admits or any(map(query.admits, entry.snippets))) and not self._conflicts(asked, entry)

    def _conflicts(self, asked: Literals, entry: Entry) -> bool:
        """Is the entry about another code, number or direction?"""
        unclaimed = asked.marks - self._marks
        excused = unclaimed & Literals(entry.body).said if unclaimed and entry.marks else set()
        if differ_in_marks(asked, entry.literals, entry.marks & self._telling, excused):
            return True
        return all(reversed_in(asked, Literals(text[:MAX_CHARS])) for text, _ in entry.phrasings)

    def checked(self, query: Query, selection: Selection) -> Selection:
        """Both rules, for a selection that was made without them."""
        asked = Literals(self._rewrite(query.text[-MAX_CHARS:]))
        barred = [each for each in selection.ranking if not self.allows(query, asked, self._entries[each.snippet])]
        selection = replace(selection, suggestions=tuple(each for each in selection.suggestions if each not in barred))
        if selection.ranking[0] in barred:
            selection = replace(selection, confidence=0.0, evidence={})
        return self.with_exact_copy(query, selection)

    def with_exact_copy(self, query: Query, selection: Selection) -> Selection:
        """A copy of an entry's question gets that entry, unless the history says that it is about something else."""
        copies = next(filter(None, map(self._copies.get, self._keys(query.text))), None)
        if not copies or not selection.ranking:
            return selection
        sure_of_entity = len(query.dialogue) > 1 and bool(self._rivalry.sure(query.entities))
        own = [each for each in copies if each.entity == selection.ranking[0].snippet.entity]
        if sure_of_entity and not (own and selection.confidence):
            return selection
        first, entities = (own or list(copies))[0], dict.fromkeys(each.entity for each in copies)
        rivals = () if len(entities) == 1 else selection.rivals if sure_of_entity else tuple(entities)[:MAX_RIVALS]
        others = [ScoredSnippet(each.snippet, 0.0) for each in selection.ranking if each.snippet != first]
        ranking = (ScoredSnippet(first, 1.0), *others)[:RETURNED]
        return replace(selection, ranking=ranking, confidence=1.0, rivals=rivals, suggestions=(), evidence={})
