"""Whole commands as a user runs them: seconds from start to end, and peak memory."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from track1.errors import Track1Error
from track1.formats.split import Split
from track1_baselines.benchmark.timing import timed


def measure(split: Split, model: Path | None, config: Path | None) -> dict[str, dict[str, float]]:
    """Call it before importing torch: a child's peak memory starts at its parent's."""
    options = [*(["--model", model] if model else []), *(["--config", config] if config else [])]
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
        results = {name: timed(_peak_megabytes, list(map(str, each)), scratch) for name, each in commands.items()}
    return {name: {"seconds": seconds, "peak_megabytes": peak} for name, (seconds, peak) in results.items()}


def _peak_megabytes(arguments: list[str], cache: str) -> float:
    environment = os.environ | {"TRACK1_CACHE": cache}
    with subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise Track1Error(f"`python {' '.join(arguments)}` failed")
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
