"""What a stage must do: give one result for each query, in order. It is bound to its knowledge when it is made."""

from collections.abc import Sequence
from typing import Protocol

from track1.dialogue.query import Query
from track1.dialogue.results import Response, Selection
from track1.formats.knowledge import Snippet


class Detecting(Protocol):
    def detect(self, queries: Sequence[Query], /) -> Sequence[bool]: ...


class Selecting(Protocol):
    def select(self, queries: Sequence[Query], /) -> Sequence[Selection]: ...


class Generating(Protocol):
    def generate(self, queries: Sequence[Query], chosen: Sequence[Sequence[Snippet]], /) -> Sequence[Response]: ...
