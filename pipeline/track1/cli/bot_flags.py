"""The flags of the commands that answer from an FAQ."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from track1.cli.options import Config, ModelFolder, Seed
lazy from track1.pipeline import Pipeline


class BotFlags(NamedTuple):
    knowledge: Annotated[Path, typer.Option(help="The FAQ: a table, workbook, page, export or folder.")]
    reviews: Annotated[Path | None, typer.Option(help="A table of reviews, for questions of opinion.")] = None
    model: ModelFolder = None
    paraphrases: Annotated[Path | None, typer.Option(help="Users' terms, as lines like `ABS = anti-lock brakes`.")] = (
        None
    )
    config: Config = None
    encoder: Annotated[str | None, typer.Option(help="Hub name or folder of another sentence encoder.")] = None
    seed: Seed = 0
    min_confidence: Annotated[
        float | None, typer.Option(min=0, max=1, help="Answer only when this sure.", show_default="the model's")
    ] = None

    def load(self) -> Pipeline:
        return Pipeline.load(**self._asdict())
