"""What the tables measure, and the files in which the results wait to be printed."""

from enum import StrEnum
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from track1.formats.files import read_json, validate, write_json
from track1_baselines.catalog import PIPELINES, RANKERS
from track1_baselines.settings import Settings, Units

CHANCE, SHIPPED = "chance", "shipped"
ROWS = [CHANCE, *PIPELINES, *RANKERS, SHIPPED]  # in the order of the tables


class Job(StrEnum):
    MULTIWOZ = "multiwoz"
    TV = "tv"
    VARIANTS = "variants"
    SNIPPETS = "snippets"
    PIPELINES = "pipelines"


# Measured on the TV lines, beside the models' own settings.
VARIANTS = {
    "sif, jieba words": Settings(model="sif", units=Units.WORDS),
    "sif, embedding 100": Settings(model="sif", embedding_size=100),
    "sif, embedding 100, lines not joined": Settings(model="sif", embedding_size=100, join_lines=False),
    "dual-gru, jieba words": Settings(model="dual-gru", units=Units.WORDS),
    "manual-repeat, jieba words": Settings(model="manual-repeat", units=Units.WORDS),
    "manual-repeat, CNN for all fields": Settings(model="manual-repeat", field_encoders=("cnn", "cnn", "cnn")),
    "manual-repeat, Bi-LSTM for all fields": Settings(model="manual-repeat", field_encoders=("lstm", "lstm", "lstm")),
}


class Figure(BaseModel):
    value: float
    interval: tuple[float, float]


class Result(BaseModel):
    name: str
    figures: dict[str, Figure]  # by column title; the first is the one that is plotted
    training_seconds: float | None
    ms_per_turn: float | None


def result_path(work: Path, job: Job, name: str) -> Path:
    return work / "results" / job / f"{name}.json"


def write_result(work: Path, job: Job, result: Result) -> None:
    write_json(result_path(work, job, result.name), result.model_dump())


def read_results(work: Path, job: Job) -> dict[str, Result]:
    paths = sorted(result_path(work, job, "any").parent.glob("*.json"))
    results = [validate(TypeAdapter(Result), read_json(path), path) for path in paths]
    return {result.name: result for result in results}
