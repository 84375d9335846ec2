"""config.json of a model folder: its format version, its parts' base models, and its settings."""

import math
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, TypeAdapter

from track1.backbones.spec import Backbone
from track1.errors import Track1Error
from track1.formats.config import Section, overridden
from track1.formats.files import read_json, validate
from track1.store.settings import Settings

FORMAT_VERSION = 4

type PartName = Literal["encoder", "detector", "domains", "ranker", "generator", "reviews"]
PART_NAMES: tuple[PartName, ...] = ("encoder", "generator", "domains", "ranker", "detector")  # that every folder has
ALL_PARTS: tuple[PartName, ...] = (*PART_NAMES, "reviews")


class ModelConfig(Section):
    format_version: int = FORMAT_VERSION
    encoder: Backbone
    detector: Backbone
    domains: Backbone
    ranker: Backbone
    generator: Backbone
    reviews: Backbone | None = None  # a folder without this part uses the shipped one
    trained_on: dict[str, bool] = Field(default_factory=dict)  # for each domain: had its entities names?
    settings: Settings = Settings()


def read_model_config(folder: Path, changes: Path | None = None) -> ModelConfig:
    """In today's format. `changes` is a file of settings that replace the folder's."""
    path = folder / "config.json"
    if not path.is_file():
        raise Track1Error(f"{folder}: is not a model folder: it has no config.json")
    content = read_json(path)
    version = content.get("format_version") if isinstance(content, dict) else None
    if not isinstance(version, int):
        raise Track1Error(f"{path}: is not a track1 model's config: it has no format_version")
    if version > FORMAT_VERSION:
        raise Track1Error(f"{path}: has format {version}, but this track1 reads up to {FORMAT_VERSION}; upgrade track1")
    content = from_format_1(content) if version < 2 else content
    content = from_format_2(content) if version < 3 else content
    content = from_format_3(content) if version < 4 else content
    config = validate(TypeAdapter(ModelConfig), content | {"format_version": FORMAT_VERSION}, path)
    return config.model_copy(update={"settings": overridden(config.settings, changes)}) if changes else config


def from_format_1(content: dict[str, Any]) -> dict[str, Any]:
    """Its adapters fit plain backbones alone, and it answers by its own selector, from its own `min_coverage` up."""
    with suppress(AttributeError, KeyError, TypeError):  # a damaged file gets its message when it is validated
        for name in PART_NAMES:
            content[name]["plain"] = True
        selection = content.setdefault("settings", {}).setdefault("selection", {})
        calibration = {"bias": math.log(3) - selection.pop("min_coverage", 0.75), "coverage": 1.0, "doubt": 0.0}
        selection |= {"matcher": "trained", "calibration": calibration, "min_confidence": 0.75}  # odds of 3
    return content


def from_format_2(content: dict[str, Any]) -> dict[str, Any]:
    """It has no `reviews`, and its selector's weights were chosen without the later terms."""
    later = "latest_domain_bonus", "named_domain_bonus", "silent_domain_penalty", "bm25_min_information"
    with suppress(AttributeError, TypeError):
        selection = content.setdefault("settings", {}).setdefault("selection", {})
        selection.setdefault("calibration", {"bias": 1.067, "coverage": 0.18, "doubt": -3.298})  # then the default
        selection["lone_domain_weight"] = selection.setdefault("domain_weight", 2.5)
        selection |= dict.fromkeys((*later, "bm25_weight_spoken"), 0.0)
    return content


def from_format_3(content: dict[str, Any]) -> dict[str, Any]:
    """Its thresholds were chosen for all turns alike, and its generator's settings for two whole rounds of samples."""
    with suppress(AttributeError, TypeError):
        settings = content.setdefault("settings", {})
        settings.setdefault("detection", {})["spoken_allowance"] = 0.0
        settings.setdefault("selection", {}).setdefault(
            "calibration", {"bias": 1.148, "coverage": 0.172, "doubt": -2.649}
        )
        settings["selection"] |= {"spoken_ranker_factor": 1.0, "trusts_signs": False}
        generation = settings.setdefault("generation", {})
        generation |= {
            "patience": generation.setdefault("samples", 8),
            "most_samples": 3 * generation["samples"],
            "first_top_p": 1.0,
        }
    return content
