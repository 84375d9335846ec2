"""Flags that several commands share. Their names are those of the official scripts."""

from pathlib import Path
from typing import Annotated

import typer

Dataroot = Annotated[Path, typer.Option(help="Folder that holds knowledge.json and one folder a split.")]
Dataset = Annotated[str, typer.Option(help="Name of the split: a folder of the data root that holds logs.json.")]
Outfile = Annotated[Path, typer.Option(help="Output file in the challenge's format.")]
ModelFolder = Annotated[Path | None, typer.Option("--model", help="Model folder.", show_default="the shipped model")]
Seed = Annotated[int, typer.Option(help="Seed of the random draws.")]
