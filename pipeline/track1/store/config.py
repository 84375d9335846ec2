"""config.json of a model folder: its format version, its parts' base models, and its settings."""

from pathlib import Path
from typing import Literal, get_args

from pydantic import TypeAdapter

from track1.backbones.spec import Backbone
from track1.errors import Track1Error
from track1.formats.config import Section, overridden
from track1.formats.files import read_json, validate
from track1.store.settings import Settings

FORMAT_VERSION = 2

type PartName = Literal["encoder", "detector", "domains", "ranker", "generator"]
PART_NAMES: tuple[PartName, ...] = get_args(PartName.__value__)


class ModelConfig(Section):
    format_version: int = FORMAT_VERSION
    encoder: Backbone
    detector: Backbone
    domains: Backbone
    ranker: Backbone
    generator: Backbone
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
    config = validate(TypeAdapter(ModelConfig), content, path)
    config = from_format_1(config) if version == 1 else config
    return config.model_copy(update={"settings": overridden(config.settings, changes)}) if changes else config


def from_format_1(config: ModelConfig) -> ModelConfig:
    """Its adapters were trained on plain backbones, and would be spoiled by any other."""
    plain = {str(name): getattr(config, name).model_copy(update={"plain": True}) for name in PART_NAMES}
    return config.model_copy(update={"format_version": FORMAT_VERSION, **plain})
