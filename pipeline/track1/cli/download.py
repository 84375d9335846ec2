"""The command that fetches the official data."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from track1.cli.terminal import echo
lazy from track1.formats.download import DSTC9_FILES, DSTC9_URL, DSTC11_FILES, DSTC11_URL, fetch


class Corpus(StrEnum):
    DSTC9 = "dstc9"
    DSTC11 = "dstc11"


def download(
    corpus: Annotated[Corpus, typer.Argument(help="The data to fetch.")],
    output: Annotated[
        Path | None, typer.Option(help="Folder that receives the data roots.", show_default="the data's name")
    ] = None,
    mirror: Annotated[
        str | None, typer.Option(help="URL of a copy of the data's repository.", show_default="GitHub")
    ] = None,
) -> None:
    """Fetch and verify the challenge's official files."""
    url, files = (DSTC9_URL, DSTC9_FILES) if corpus is Corpus.DSTC9 else (DSTC11_URL, DSTC11_FILES)
    base_url, output = url if mirror is None else mirror.rstrip("/"), output or Path(corpus)
    splits: dict[str, list[str]] = {}
    for name, blob_id in files.items():
        fetched = fetch(f"{base_url}/{name}", output / name, blob_id)
        echo(f"{output / name}: {'fetched' if fetched else 'already there'}", err=True)
        if name.endswith("/logs.json"):
            splits.setdefault(Path(name).parts[0], []).append(Path(name).parent.name)
    roots = " and ".join(f"{output / root} ({', '.join(names)})" for root, names in splits.items())
    echo(f"{corpus} is complete. Data root{'s' * (len(splits) > 1)}: {roots}")
