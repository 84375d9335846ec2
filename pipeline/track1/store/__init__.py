"""The model folder, and the shipped one. Importing the package alone does not import torch."""

from pathlib import Path

SHIPPED_MODEL = Path(__file__).parent / "shipped"
LEXICON_FILE = "words.json"
RECORD_FILE = "training.json"


def model_folder(name: str) -> Path:
    return SHIPPED_MODEL if name == "shipped" else Path(name)
