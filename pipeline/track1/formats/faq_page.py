"""The entries of an FAQ that is a web page or a Markdown document."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector

from track1.errors import Track1Error
from track1.formats.faq_entry import Record
from track1.formats.files import parse_json
from track1.formats.markup import markdown_html, parse_html, readable
from track1.formats.text import read_markup

MAX_PAGE_BYTES = 4 * 2**20
MAX_MARKDOWN_BYTES = 2**20
MAX_TAGS = 150_000

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(\w+ ?[:=].*?)\n\1[ \t]*\n", re.DOTALL)
_FURNITURE = "script, style, template, noscript, svg, nav, footer, dialog, [role=navigation], [role=contentinfo]"
_FURNITURE_NAME = re.compile(
    r"^(?:site|page|main)?[-_]?(?:footer|sidebar|nav(?:bar)?|breadcrumbs?|toc"
    r"|cookies?.?(?:banner|bar|consent|notice|popup))$",
    re.I,
)
_MARK = "\ue000"  # stands where a heading was

type Pair = tuple[str, str]


def markdown_records(path: Path) -> list[Record]:
    text, title = read_markup(path, MAX_MARKDOWN_BYTES), None
    if front := _FRONT_MATTER.match(text):
        text, title = text[front.end() :], re.search(r"""^title ?[:=] *["']?(.*\?)["']? *$""", front[2], re.MULTILINE)
    page = _parsed(markdown_html(f"# {title[1]}\n\n{text}" if title else text), path)
    return _records(_by_layout(page, str(path), ""), path)


def html_records(path: Path) -> list[Record]:
    text = read_markup(path, MAX_PAGE_BYTES, lambda content: EncodingDetector.find_declared_encoding(content, True))
    page, place = _parsed(text, path), str(path)
    home = page.select_one("base[href^=http], link[rel=canonical][href^=http]")
    base = str(home["href"]) if home else ""
    pairs = list(_json_ld(page, place, base)) or list(_microdata(page, place, base))
    return _records(pairs or _by_layout(_without_furniture(page), place, base), path)


def _parsed(html: str, path: Path) -> BeautifulSoup:
    if html.count("<") > MAX_TAGS:
        raise Track1Error(f"{path}: holds more than the limit of {MAX_TAGS:,} tags")
    return parse_html(html)


def _records(pairs: list[Pair], path: Path) -> list[Record]:
    """A page may show an entry twice, as for wide and narrow screens."""
    cleaned = {(_question(asked), re.sub(r"^(?:A|Answer) ?:\s+", "", answer)): None for asked, answer in pairs}
    return [
        ({"question": question, "answer": answer, "plain": True}, f"{path}: entry {number}")
        for number, (question, answer) in enumerate(cleaned, 1)
    ]


def _question(text: str) -> str:
    text = re.sub(r" ?\{#[\w-]+\}$| ?[¶🔗]$|(?<=\?) ?[#+▾▼]$", "", " ".join(text.split()))
    return re.sub(r"^(?:(?:Q\d*|Question) ?[:.]|\d{1,3}[.)]) ", "", text)


def _asks(text: str) -> bool:
    return bool(re.search(r"[?？؟]", text))


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    waiting = [value]
    while waiting:
        if isinstance(each := waiting.pop(), dict):
            yield each
        waiting += reversed(list(each.values()) if isinstance(each, dict) else each if isinstance(each, list) else [])


def _json_ld(page: BeautifulSoup, place: str, base: str) -> Iterator[Pair]:
    scripts = [each.text for each in page.select('script[type="application/ld+json" i]') if "Question" in each.text]
    # Sites put raw line breaks into its strings.
    objects = [*_objects(parse_json(re.sub(r"[\n\t]", " ", each), f"{place}: its JSON-LD")) for each in scripts]
    texts = {str(each["@id"]): each["text"] for each in objects if "@id" in each and "text" in each}
    for each in objects:
        if re.search(r"\bQuestion\b", str(each.get("@type"))):
            answer = next(_objects(each.get("acceptedAnswer") or each.get("suggestedAnswer")), {})
            told = answer.get("text") or answer.get("name") or texts.get(str(answer.get("@id")), "")
            asked = parse_html(str(each.get("name") or each.get("text") or "")).get_text()
            yield asked, readable(parse_html(str(told)), place, base)


def _microdata(page: BeautifulSoup, place: str, base: str) -> Iterator[Pair]:
    for item in page.select('[itemtype$="schema.org/Question" i]'):
        answer = item.select_one("[itemprop~=acceptedAnswer]") or item.select_one("[itemprop~=suggestedAnswer]")
        answer = answer.extract() if answer else None
        asked = item.select_one("[itemprop~=name]") or item.select_one("[itemprop~=text]")
        told = answer and (answer.select_one(":not(p)[itemprop~=text]") or answer)
        yield (
            str(asked.get("content") or asked.get_text()) if asked else "",
            str(told.get("content") or readable(told, place, base)) if told else "",
        )


def _without_furniture(page: BeautifulSoup) -> Tag:
    main = page.select_one("main, [role=main]") or page.body or page
    named = [*main.find_all(class_=_FURNITURE_NAME), *main.find_all(id=_FURNITURE_NAME)]
    outer = [each for each in main.select("header, aside") if each.parent is main]
    for each in [*main.select(_FURNITURE), *named, *outer, *main.select("input, select, textarea, [type=submit]")]:
        each.extract()
    return main


def _by_layout(page: Tag, place: str, base: str) -> list[Pair]:
    """The kind of markup that holds the most questions."""
    for link in page.select("a[href^='#']"):  # "Back to top"
        holder = link.parent
        if (
            holder
            and holder.name in ("p", "div")
            and len(holder.contents) < 4
            and re.search(r"(?i)\btop\b|↑", link.text)
        ):
            link.extract()
    kinds = [page.select("details > summary"), page.select("dt"), page.select("h1, h2, h3, h4, h5, h6")]
    asked = max(kinds, key=lambda found: (sum(_asks(each.get_text()) for each in found), len(found)))
    if asked is kinds[2]:
        return list(_under_headings(_sections(page, asked, place, base)))
    pairs: list[Pair] = []
    for each in reversed(asked):  # an inner one first, which takes it out of the outer one's answer
        if each.name == "dt":
            after = (tag for tag in each.next_siblings if isinstance(tag, Tag))
            answer = "\n\n".join(
                _definition(tag, place, base) for tag in takewhile(lambda tag: tag.name == "dd", after)
            )
            answer = answer or (pairs[-1][1] if pairs and _next_is_term(each) else "")
        elif holder := each.parent:
            each.extract()
            answer = readable(holder, place, base)
            holder.clear()
        if answer or _asks(each.get_text()):
            pairs.append((each.get_text(), answer))
    return pairs[::-1]


def _definition(tag: Tag, place: str, base: str) -> str:
    return readable(parse_html(tag.decode_contents()), place, base)


def _next_is_term(term: Tag) -> bool:
    return isinstance(after := term.find_next_sibling(), Tag) and after.name == "dt"


@dataclass
class _Section:
    level: int
    heading: str
    text: str  # up to the next heading of any level


def _sections(page: Tag, headings: list[Tag], place: str, base: str) -> list[_Section]:
    """Cut in the text, since a heading and its answer may lie in any wrappers."""
    sections = [_Section(int(each.name[1]), each.get_text(), "") for each in headings]
    for number, each in enumerate(headings):
        wrapper = each.parent if each.parent and each.parent.name in ("a", "button") else each
        wrapper.name, wrapper.string = "p", f"{_MARK}{number}{_MARK}"
    _, *cut = re.split(rf"(?m)^[^\n{_MARK}]*{_MARK}(\d+){_MARK}", readable(page, place, base))
    for number_text, text in zip(cut[::2], cut[1::2], strict=True):
        if int(number_text) < len(sections):
            sections[int(number_text)].text = textwrap.dedent(text).strip()
    return sections


def _under_headings(sections: list[_Section]) -> Iterator[Pair]:
    """A heading is an entry if it asks, or stands at the level of those that do. Those below it are its answer's."""
    asking = Counter(each.level for each in sections if _asks(each.heading))
    levels = asking or Counter(each.level for each in sections if each.text)
    level, start = max(levels, key=lambda each: (levels[each], each), default=0), 0
    while start < len(sections):
        own, end = sections[start], start + 1
        while end < len(sections) and sections[end].level > own.level:
            end += 1
        below = sections[start + 1 : end]
        if any(_asks(each.heading) or each.level == level for each in below):
            if own.text and own.level >= level and _asks(own.heading):
                yield own.heading, own.text
            end = start + 1
        elif _asks(own.heading) or (own.level == level and (own.text or below)):
            parts = [own.text, *(f"{_question(each.heading)}\n{each.text}" for each in below)]
            yield own.heading, "\n\n".join(filter(None, parts))
        start = end
