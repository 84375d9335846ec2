"""A table of reviews, joined to the FAQ that it stands beside."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from track1.errors import Track1Error
from track1.formats.faq import MAX_FAQ_BYTES, WORKBOOKS, folded_name
from track1.formats.faq_entry import MAX_CELL_CHARS, Header, cell_name, cell_text
from track1.formats.faq_table import table_records
from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
from track1.formats.text import read_text
lazy from track1.formats.faq_workbook import workbook_records
lazy from track1.formats.markup import without_html

MAX_REVIEWS = 50_000
MAX_SENTENCES = 200_000
MAX_SENTENCE_WORDS = 60  # the model reads no further, so a longer one is cut into several

REVIEWS = Header(
    ("review",), (("review",), ("review text",), ("review_text",)), ("entity", "domain"), "review", ("entity", "review")
)

_SENTENCE_BREAK = re.compile(r"(?<!\b[A-Za-z]\.)(?<!\b(?:St|Mr|Dr)\.)(?<!\bMrs\.)(?<=[.!?])\s+|\n+")


def with_reviews(faq: KnowledgeBase, path: Path) -> KnowledgeBase:
    """A review is about the FAQ's entity of that name, or else about a new one."""
    if path.suffix.lower() in WORKBOOKS:
        rows = workbook_records(path, MAX_REVIEWS + 1, REVIEWS)
    else:
        rows = list(table_records(read_text(path, MAX_FAQ_BYTES), path, MAX_REVIEWS + 1, REVIEWS))
    if len(rows) > MAX_REVIEWS:
        raise Track1Error(f"{path}: holds more than the limit of {MAX_REVIEWS:,} reviews")
    entities, sentences = _Entities(faq), list[Snippet]()
    for number, (values, place) in enumerate(rows):
        text = cell_text(values["review"], "review", MAX_CELL_CHARS, place)
        if not text:  # a rating without words
            continue
        name, domain = (cell_name(values.get(field), field, place) for field in ("entity", "domain"))
        entity = entities.named(name, domain, place)
        found = _sentences(without_html(text, place) if "<" in text else text)
        sentences += [Snippet(entity, f"row-{number + 1}", "", each, (), "review", n) for n, each in enumerate(found)]
        if len(sentences) > MAX_SENTENCES:
            raise Track1Error(f"{path}: holds more than the limit of {MAX_SENTENCES:,} sentences")
    if not sentences:
        raise Track1Error(f"{path}: holds no review")
    return KnowledgeBase([*faq.snippets, *sentences])


def _sentences(review: str) -> Iterator[str]:
    for sentence in map(str.split, _SENTENCE_BREAK.split(review)):
        yield from (" ".join(sentence[n : n + MAX_SENTENCE_WORDS]) for n in range(0, len(sentence), MAX_SENTENCE_WORDS))


class _Entities:
    def __init__(self, faq: KnowledgeBase) -> None:
        self._faq, self._added = faq, Counter[str]()
        self._domains = {folded_name(domain): domain for domain in faq.domains}
        self._usual = Counter(each.domain for each in faq.entities if each.name).most_common(1)
        self._by_name: dict[str, list[Entity]] = {}
        for entity in faq.entities:
            for name in dict.fromkeys(folded_name(each) for each in (entity.name, *entity.aliases) if each):
                self._by_name.setdefault(name, []).append(entity)

    def named(self, name: str, domain: str, place: str) -> Entity:
        if not name:
            named = [entity for entity in self._faq.entities if entity.name] or self._faq.entities
            if len(named) > 1 or self._added:
                raise Track1Error(f"{place}: the review names no entity, and there are several; fill in `entity`")
            return named[0]
        domain = self._domains.setdefault(folded_name(domain), domain) if domain else ""
        namesakes = self._by_name.setdefault(folded_name(name), [])
        fitting = [entity for entity in namesakes if domain in ("", entity.domain)]
        if len(fitting) > 1:
            raise Track1Error(
                f"{place}: several entities are called {name!r}; give its `domain`, or an alias of its own"
            )
        if not fitting:
            domain = domain or (self._usual[0][0] if self._usual else self._faq.domains[0])
            self._added[domain] += 1
            namesakes.append(Entity(domain, f"reviewed-{self._added[domain]}", name))
        return fitting[0] if fitting else namesakes[-1]
