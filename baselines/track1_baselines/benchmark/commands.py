"""Whole commands as a user runs them: seconds from start to end, and peak memory."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from track1.errors import Track1Error
from track1.formats.files import read_json, write_json
from track1.formats.split import Split
from track1_baselines.benchmark.timing import timed


def measure(split: Split, model: Path | None, config: Path | None) -> dict[str, dict[str, float]]:
    """Call it before importing torch: a child's peak memory starts at its parent's."""
    options = model_options(model, config)
    with tempfile.TemporaryDirectory() as scratch:
        files = ["--dataroot", split.dataroot, "--dataset", split.name, "--outfile", Path(scratch, "output.json")]
        question = ["--knowledge", split.knowledge_path, *options, "--", split.knowledge.snippets[0].title]
        commands: dict[str, list[object]] = {
            "run, first time": ["-m", "track1", "run", *files, *options],
            "run": ["-m", "track1", "run", *files, *options],
            "ask": ["-m", "track1", "ask", *question],
            "check": ["-m", "track1", "check", *files],
            "--help": ["-m", "track1", "--help"],
            **({"score": ["-m", "track1", "score", *files]} if split.labels_path.exists() else {}),
            "import torch, transformers": ["-c", "import torch, transformers"],
        }
        return {name: cost(arguments, scratch) for name, arguments in commands.items()}


def with_more_logs(split: Split, model: Path | None, config: Path | None) -> dict[str, dict[str, float]]:
    """`run` on the split's logs and on ten times as many, with the index cached. Call it before importing torch."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copyfile(split.knowledge_path, Path(scratch, "knowledge.json"))
        logs = read_json(split.logs_path)
        for name, part in {"indexing": logs[:1], "given": logs, "tenfold": repeated(logs)}.items():
            write_json(Path(scratch, name, "logs.json"), part)
        run = ["-m", "track1", "run", "--dataroot", scratch, "--outfile", Path(scratch, "output.json")]
        costs = {
            name: cost([*run, *model_options(model, config), "--dataset", name], scratch)
            | {"file_megabytes": Path(scratch, name, "logs.json").stat().st_size / 1e6}
            for name in ("indexing", "given", "tenfold")
        }
    return {name: costs[name] for name in ("given", "tenfold")}


def repeated(logs: list[list[dict[str, Any]]]) -> list[list[dict[str, Any]]]:
    """Each copy's earlier turns start with another number of spaces, so that no cache knows them."""
    return [
        [*(turn | {"text": " " * copy + turn["text"]} for turn in earlier), last]
        for copy in range(10)
        for *earlier, last in logs
    ]


def model_options(model: Path | None, config: Path | None) -> list[object]:
    return [*(["--model", model] if model else []), *(["--config", config] if config else [])]


def cost(arguments: Sequence[object], cache: str) -> dict[str, float]:
    seconds, peak = timed(_peak_megabytes, list(map(str, arguments)), cache)
    return {"seconds": seconds, "peak_megabytes": peak}


def _peak_megabytes(arguments: list[str], cache: str) -> float:
    environment = os.environ | {"TRACK1_CACHE": cache}
    with subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise Track1Error(f"`python {' '.join(arguments)}` failed")
    return usage.ru_maxrss / 1e6 * (1 if sys.platform == "darwin" else 1024)
