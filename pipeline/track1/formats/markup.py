"""HTML and Markdown as readable text that keeps its links."""

import re
import warnings
from collections import Counter
from functools import cache
from typing import Any
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag
from markdown_it import MarkdownIt
from markdownify import MarkdownConverter

from track1.errors import Track1Error

_FORMATTING = (
    r"(?:p|div|span|a|b|i|u|em|strong|br|ul|ol|li|h[1-6]|code|pre|table|t[rdh]|tbody|thead|img|hr|font|su[bp])"
)
_PAIR_OR_BREAK = re.compile(rf"<({_FORMATTING})\b[^<>]*>[^<]+(?:<[^<>]*>[^<]*){{0,50}}?</\1>|<br ?/?>", re.IGNORECASE)
_OTHER_TAG = re.compile(rf"<(?!{_FORMATTING}\b)[a-z]", re.IGNORECASE)


class _Converter(MarkdownConverter):
    """Lists, code and tables look as they do in Markdown. All else is plain."""

    def __init__(self, base: str) -> None:
        plain = ["b", "strong", "i", "em", "hr"]
        escapes: dict[str, Any] = {"escape_asterisks": False, "escape_underscores": False}
        super().__init__(bullets="-", strip=plain, wrap=True, wrap_width=None, table_infer_header=True, **escapes)
        self._base = base
        self._items: Counter[int] = Counter()  # so far, of each numbered list

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        target = str(el.get("href") or "").strip()
        if not text.strip() or not re.match(r"https?:|mailto:|tel:|[^#:][^:]*$", target, re.IGNORECASE):
            return text
        try:
            target = re.sub(r"^(?:mailto|tel):", "", urljoin(self._base, target)).replace(" ", "%20")
        except ValueError:
            return text
        label = text.strip()
        return text if label.rstrip("/") == target.rstrip("/") else text.replace(label, f"{label} ({target})", 1)

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """The library would count the earlier items anew for each one, so it sees each in a list of its own."""
        if (holder := el.parent) and holder.name == "ol":
            start = re.fullmatch(r"[0-9]{1,9}", str(holder.get("start")))
            number = int(start[0] if start else 1) + self._items[id(holder)]
            self._items[id(holder)] += 1
            Tag(name="ol", attrs={"start": str(number)}).append(el := Tag(name="li"))
        return super().convert_li(el, text, parent_tags)  # type: ignore[misc]

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return str(el.get("alt") or "")

    def convert_hN(self, n: int, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text.strip()}\n\n"


def parse_html(html: str) -> BeautifulSoup:
    with warnings.catch_warnings(action="ignore"):  # that it looks like a file name, or like XML
        return BeautifulSoup(html, "lxml")


def readable(element: Any, place: str, base: str = "") -> str:
    """`base` is the address that relative links start from."""
    try:
        text = _Converter(base).convert_soup(element)
    except RecursionError as error:
        raise Track1Error(f"{place}: the HTML is nested too deeply") from error
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in text.split("\n"))).strip()


def markdown_html(text: str, breaks: bool = False) -> str:
    return _markdown_parser(breaks).render(text)


@cache
def _markdown_parser(breaks: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"breaks": breaks}).enable("table")
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # `readable` drops those of scripts
    return parser


def without_html(text: str, place: str) -> str:
    """Text that only speaks of tags, or holds a placeholder such as <name>, stays as it is."""
    outside_code = re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.DOTALL)
    if not _PAIR_OR_BREAK.search(outside_code):
        return text
    if re.match(r"<(?:p|div|ul|ol|h\d|table)\b", text, re.IGNORECASE):
        return readable(parse_html(text), place)
    if _OTHER_TAG.search(text):
        return text
    return readable(parse_html(re.sub(r"(?<!>)\n(?!\s*<)", "<br>", text)), place)
