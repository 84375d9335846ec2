"""logs.json: one dialogue history an instance, each ending with the user's turn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter
from pydantic.dataclasses import dataclass

from track1.formats.files import read_json, validate

MAX_TEXT_CHARS = 200_000
MAX_NAME_CHARS = 500
MAX_TURNS = 2_000

# Not `type` aliases, which pydantic would turn into $defs of the published schemas.
# With a length limit, pydantic also refuses lone surrogates, which no file could be written with.
Text = Annotated[str, Field(max_length=MAX_TEXT_CHARS)]
Name = Annotated[str, Field(max_length=MAX_NAME_CHARS)]


def _upper(value: Any) -> Any:
    return value.upper() if isinstance(value, str) else value


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """One reading of a spoken turn by a speech recogniser."""

    hyp: Text
    score: float = 0.0


@dataclass(frozen=True, slots=True)
class Turn:
    """What the user (U) or the system (S) said."""

    speaker: Annotated[Literal["U", "S"], BeforeValidator(_upper)]
    text: Text
    nbest: tuple[Hypothesis, ...] = ()

    def readings(self, most: int) -> list[str]:
        """The text, then the recogniser's other readings of it."""
        return list(dict.fromkeys([self.text, *(hypothesis.hyp for hypothesis in self.nbest)]))[:most]


type Dialogue = Sequence[Turn]


def _ends_with_user(turns: list[Turn]) -> list[Turn]:
    if not turns:
        raise ValueError("the dialogue is empty")
    if turns[-1].speaker != "U":
        raise ValueError("the last turn must be the user's (speaker U)")
    return turns


CheckedDialogue = Annotated[
    list[Turn], Field(max_length=MAX_TURNS, json_schema_extra={"minItems": 1}), AfterValidator(_ends_with_user)
]
LOGS = TypeAdapter(list[CheckedDialogue])


def read_logs(path: Path) -> list[list[Turn]]:
    return validate(LOGS, read_json(path), path)
