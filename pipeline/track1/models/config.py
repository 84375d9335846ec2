"""config.json of a model folder: its parts' base models, and the settings that steer them at run time."""

from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import yaml
from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, TypeAdapter

from track1.errors import Track1Error
from track1.formats.files import read_bytes, read_json, validate

FORMAT_VERSION = 1

type Precision = Literal["auto", "fp32", "bf16", "int8"]
type PartName = Literal["encoder", "detector", "domains", "ranker", "generator"]
PART_NAMES: tuple[PartName, ...] = get_args(PartName.__value__)
Share = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Backbone(Section):
    base: str  # a hub name or a folder
    rank: NonNegativeInt | None = 16  # of the adapters; None trains every weight, and 0 none


class DetectionSettings(Section):
    """A turn is knowledge-seeking when the weighted sum of two logits passes the threshold."""

    wording_weight: NonNegativeFloat = 1.0
    knowledge_weight: NonNegativeFloat = 0.8
    threshold: float = 0.4
    unnamed_discount: NonNegativeFloat = 0.2  # off the similarity to snippets of entities that no turn names


class SelectionSettings(Section):
    """A snippet's score is the weighted sum of five terms."""

    domain_weight: NonNegativeFloat = 2.5
    entity_weight: NonNegativeFloat = 2.75
    dense_weight: NonNegativeFloat = 20.0
    bm25_weight: NonNegativeFloat = 0.03
    bm25_weight_other_scripts: NonNegativeFloat = 1.0  # the ranker cannot read them, and encoders do worse
    ranker_weight: NonNegativeFloat = 0.6
    narrowed: Annotated[int, Field(ge=5, le=1000)] = 30  # snippets that BM25 scores
    ranked: Annotated[int, Field(ge=1, le=1000)] = 8  # the most that the ranker reads
    ranked_margin: NonNegativeFloat = 5.0  # it skips those that trail the prefilter's best by more
    min_coverage: float = 0.75  # below it, the status is no_answer
    min_entity_share: Share = 0.6  # below it, the status is ambiguous


class GenerationSettings(Section):
    samples: Annotated[int, Field(ge=1, le=64)] = 8
    top_p: Annotated[float, Field(gt=0, le=1)] = 0.9
    temperature: PositiveFloat = 0.8
    paste_damping: Annotated[float, Field(gt=0, le=1)] = 0.1  # scales the odds of going on word for word
    pointer: bool = True
    rerank: bool = True
    guard: bool = True


class Settings(Section):
    precision: Precision = "auto"
    encoder: str | None = None  # an untrained hub model in place of the encoder, such as a multilingual one
    readings: Annotated[int, Field(ge=1, le=20)] = 3  # of a spoken turn's n-best list
    detection: DetectionSettings = DetectionSettings()
    selection: SelectionSettings = SelectionSettings()
    generation: GenerationSettings = GenerationSettings()


class ModelConfig(Section):
    format_version: int = FORMAT_VERSION
    encoder: Backbone
    detector: Backbone
    domains: Backbone
    ranker: Backbone
    generator: Backbone
    settings: Settings = Settings()


def read_model_config(folder: Path) -> ModelConfig:
    path = folder / "config.json"
    if not path.is_file():
        raise Track1Error(f"{folder}: is not a model folder: it has no config.json")
    content = read_json(path)
    version = content.get("format_version") if isinstance(content, dict) else None
    if not isinstance(version, int):
        raise Track1Error(f"{path}: is not a track1 model's config: it has no format_version")
    if version > FORMAT_VERSION:
        raise Track1Error(f"{path}: has format {version}, but this track1 reads up to {FORMAT_VERSION}; upgrade track1")
    return validate(TypeAdapter(ModelConfig), content, path)


def read_yaml(path: Path) -> Any:
    try:
        return yaml.safe_load(read_bytes(path))
    except yaml.YAMLError as error:
        raise Track1Error(f"{path}: broken YAML: {' '.join(str(error).split())}") from error


def overridden[S: Section](section: S, path: Path) -> S:
    """`section`, with the values that a YAML or JSON file gives in place of its own."""
    return validate(TypeAdapter(type(section)), _merged(section.model_dump(), read_yaml(path) or {}), path)


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    return new
