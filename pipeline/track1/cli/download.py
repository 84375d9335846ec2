"""The command that fetches the official data."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from track1.cli.terminal import echo
lazy from track1.formats.download import DSTC9_FILES, DSTC9_URL, fetch


class Corpus(StrEnum):
    DSTC9 = "dstc9"


def download(
    corpus: Annotated[Corpus, typer.Argument(help="The data to fetch.")],
    output: Annotated[Path, typer.Option(help="Folder that receives data/ and data_eval/.")] = Path("dstc9"),
    mirror: Annotated[
        str | None, typer.Option(help="URL of a copy of the data's repository.", show_default="GitHub")
    ] = None,
) -> None:
    """Fetch and verify the challenge's official files."""
    base_url = DSTC9_URL if mirror is None else mirror.rstrip("/")
    for name, blob_id in DSTC9_FILES.items():
        fetched = fetch(f"{base_url}/{name}", output / name, blob_id)
        echo(f"{output / name}: {'fetched' if fetched else 'already there'}", err=True)
    echo(f"{corpus} is complete. Data roots: {output / 'data'} (train, val) and {output / 'data_eval'} (test)")
