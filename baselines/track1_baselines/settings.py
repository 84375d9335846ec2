"""What a user may change about a matcher. The defaults are those of each model's description."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from track1.formats.config import Section

type FieldEncoder = Literal["cnn", "lstm"]


class Units(StrEnum):
    CHARACTERS = "characters"  # in every script
    WORDS = "words"  # Chinese is cut by jieba
    MIXED = "mixed"  # Chinese characters, and words of other scripts


class Settings(Section):
    model: str | None = None
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    steps: PositiveInt | None = None
    units: Units | None = None
    min_count: PositiveInt = 10
    embedding_size: PositiveInt | None = None
    join_lines: bool = True  # word2vec's window reaches into the adjacent lines
    paraphrases: dict[str, str] = Field(default_factory=dict)  # term -> the form that it is rewritten to
    field_encoders: tuple[FieldEncoder, FieldEncoder, FieldEncoder] = ("cnn", "cnn", "lstm")  # title, abstract, content
    backbone: str | None = None  # of the dense retriever and the product's ranker
