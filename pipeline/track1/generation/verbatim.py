"""The response in the owner's words: the whole entry, as it is written."""

import re
from collections.abc import Sequence

import regex

from track1.dialogue.query import Query
from track1.dialogue.results import Response
from track1.formats.knowledge import Snippet
from track1.text import english
from track1.text.literals import tokens

_VERDICT = re.compile(
    r"\W*(?:[\w' ]{1,20}[,:] \W*)?"
    r"(?:yes|yeah|yep|no(?! \w)|nope|not|never|sure|absolutely|certainly|definitely|of course)\b",
    re.IGNORECASE,
)
# In any language, a verdict is a word or two before the first stop: "Nein.", "Bien sûr,", "はい、".
_SHORT_OPENING = regex.compile(r"\P{L}*(?:\p{L}{1,12}(?: \p{L}{1,12})?)[*_]*\s*(?:[,.!;:，。、！–—]|$)")
_OPEN_QUESTION = re.compile(r"\W*(?:what|which|when|where|why|who|how)\b", re.IGNORECASE)


class Verbatim:
    def __init__(self, closing: str | None = None) -> None:
        self.closing = closing

    def generate(self, queries: Sequence[Query], chosen: Sequence[Sequence[Snippet]]) -> list[Response]:
        return [*map(self._response, queries, chosen, strict=True)]

    def _response(self, query: Query, snippets: Sequence[Snippet]) -> Response:
        titled = len(snippets) > 1 or bool(query.context and query.context.assumed)
        return Response(
            "\n\n".join(filter(None, [*(whole(query.text, each, titled) for each in snippets), self.closing]))
        )


def whole(question: str, snippet: Snippet, titled: bool = False) -> str:
    shows_title = (titled and snippet.title.strip()) or needs_title(question, snippet)
    return f"{snippet.title.strip()}\n{snippet.body}" if shows_title else snippet.body


def needs_title(question: str, snippet: Snippet) -> bool:
    """Does the body open with a Yes or No, in whatever words, to another question than the user's?"""
    title, opening = snippet.title.strip(), snippet.body[:200]
    if not title or tokens(question[-1000:]) == tokens(title):
        return False
    if english.split_lead(opening)[0]:
        return True
    if _OPEN_QUESTION.match(title) or not (re.search(r"[?？؟]", title) or english.asks_yes_or_no(title)):
        return False
    first_clause = re.split(r"[,.!;\n]", opening)[0]
    return bool(_VERDICT.match(opening) or _SHORT_OPENING.match(opening) or not english.content(first_clause))
