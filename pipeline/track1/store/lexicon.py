"""words.json of a model folder."""

from pathlib import Path

from pydantic import TypeAdapter

from track1.formats.files import read_json, validate
from track1.store import LEXICON_FILE
from track1.text.lexicon import Lexicon


def read_lexicon(folder: Path) -> Lexicon:
    path = folder / LEXICON_FILE
    return Lexicon(validate(TypeAdapter(dict[str, float]), read_json(path), path))
