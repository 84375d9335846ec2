"""Config files in YAML or JSON, which give only what differs from the defaults."""

from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from track1.errors import Track1Error
from track1.formats.files import read_bytes, validate

Share = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_bytes(path), path)


def parse_yaml(content: str | bytes, path: Path, aliases: bool = True) -> Any:
    """With aliases, a small file can stand for a huge one."""
    try:
        for token in () if aliases else yaml.scan(content, yaml.CSafeLoader):
            if isinstance(token, yaml.AliasToken):
                raise Track1Error(f"{path}: the alias *{token.value} is not read; write its text out")
        return yaml.safe_load(content)
    except yaml.YAMLError as error:
        raise Track1Error(f"{path}: broken YAML: {' '.join(str(error).split())}") from error
    except RecursionError as error:
        raise Track1Error(f"{path}: the YAML is nested too deeply") from error


def overridden[S: Section](section: S, path: Path) -> S:
    """`section`, with the values that a YAML or JSON file gives in place of its own."""
    return validate(TypeAdapter(type(section)), merged(section.model_dump(), read_yaml(path) or {}), path)


def merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return new
