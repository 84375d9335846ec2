"""Utterances by intent, from which questions that no FAQ covers are drawn."""

from collections import defaultdict
from pathlib import Path

from track1.formats.files import parse_json
from track1_baselines.text.files import read_text

OUT_OF_SCOPE = "oos"

type Intents = dict[str, dict[str, list[str]]]  # set -> intent -> utterances


def read_intents(path: Path) -> Intents:
    intents: Intents = defaultdict(lambda: defaultdict(list))
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            row = parse_json(line, f"{path}: line {number}")
            intents[row["set"]][row["intent"]].append(row["text"])
    return intents
