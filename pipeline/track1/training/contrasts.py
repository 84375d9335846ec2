"""Made-up turns for the detector, each a real one with a piece of another.

They teach it that a request is the knowledge base's by its subject and not by its wording, and that a search is not.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from track1.text.english import CHATTER, content

MIN_API_COUNT = 3  # of ordinary turns that ask for a subject, for it to count as one that the task's API covers
MIN_API_SHARE = 0.97

_ENDINGS = ("", "", "", " information", " details", " policy")
_REQUEST = re.compile(
    r"\b(?:give me|get|have|tell me|know|what's|what is|what are|provide|offer|is there|are there|about) "
    r"(?P<subject>(?P<article>the|their|its|an?|any) "
    r"(?!(?:one|lot|few)\b)(?:(?!(?:and|or|that|to)\b)[a-z-]+ ){0,2}?[a-z-]+)"
    r"(?= (?:for|at|of|there|please|available|in|on)\b|[?.,]|$)",
    re.IGNORECASE,
)
_SEARCH = re.compile(
    r"\b(?:looking for|find|need|want|like|prefer|about|there) (?:an? |some|one\b)[^.?!]*?"
    r"(?:with|that (?:has|serves|offers)|serving) (?P<subject>[a-z -]{3,40})(?=[?.,]|$)",
    re.IGNORECASE,
)

type Labelled = tuple[str, bool]


def _swapped(found: re.Match[str], subject: str) -> str:
    return f"{found.string[: found.start('subject')]}{subject}{found.string[found.end('subject') :]}"


def _is_all_that_is_asked(found: re.Match[str]) -> bool:
    return len(content(_swapped(found, "")) - CHATTER) < 2 and not content(found.string[found.end() :])


class Contrasts:
    def __init__(self, ordinary: Sequence[str], seeking: Sequence[str], random: Random) -> None:
        self._random, self._seeking = random, seeking
        asked = [[found for text in texts if (found := _REQUEST.search(text))] for texts in (ordinary, seeking)]
        api, known = (Counter(self._bare(found) for found in each) for each in asked)
        self._api = [s for s, n in api.items() if n >= MIN_API_COUNT and n >= MIN_API_SHARE * (n + known[s])]
        self._known = [subject for subject, count in known.items() if count > api[subject]]
        covered = {*self._api}
        # "Can I get the address?", and not "Can I get a taxi?"
        self._api_requests = [
            found for found in asked[0] if self._bare(found) in covered and found["article"].lower()[0] != "a"
        ]
        self._known_requests = [found for found in asked[1] if _is_all_that_is_asked(found)]
        self._searches = [found for text in ordinary if (found := _SEARCH.search(text))]
        self._asides = [text for text in ordinary if text.count(" ") < 12 and text.endswith(".")]

    @staticmethod
    def _bare(found: re.Match[str]) -> str:
        return found["subject"].lower().partition(" ")[2]

    def draw(self) -> Iterator[Labelled]:
        """One of each kind that the data allows."""
        choice = self._random.choice
        if self._known and self._api_requests:
            found, subject = choice(self._api_requests), choice(self._known) + choice(_ENDINGS)
            yield _swapped(found, f"{found['article']} {subject}"), True
        if self._known_requests and self._api_requests:
            found = choice(self._known_requests)
            yield _swapped(found, f"{found['article']} {self._bare(choice(self._api_requests))}"), False
        if self._known and self._searches:
            yield _swapped(choice(self._searches), choice(self._known)), False
        if self._asides and self._seeking:
            yield " ".join(self._random.sample([choice(self._asides), choice(self._seeking)], 2)), True
