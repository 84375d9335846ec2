"""The shipped matchers, for an FAQ of any field: their hub models and fitted weights."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from track1.backbones.spec import Backbone
from track1.formats.config import Section
from track1.formats.files import read_json, validate

SHIPPED_MATCHERS = Path(__file__).parent / "matchers.json"

type MatcherName = Literal["english", "multilingual", "large"]


class MatcherConfig(Section):
    english: bool
    encoder: Backbone
    entailment: Backbone | None
    signal_weights: tuple[float, ...]
    calibration: Mapping[str, float]  # feature -> its weight in the confidence's logit


def read_matchers(path: Path = SHIPPED_MATCHERS) -> dict[MatcherName, MatcherConfig]:
    return validate(TypeAdapter(dict[MatcherName, MatcherConfig]), read_json(path), path)
