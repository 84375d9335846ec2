import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from track1.cli.main import main


@dataclass
class Outcome:
    error: str | None
    stdout: str
    stderr: str

    @property
    def json(self):
        assert self.error is None
        return json.loads(self.stdout)


@dataclass
class Workspace:
    """A copy of the sample, whose gold labels also serve as an output file."""

    root: Path

    def read(self, name):
        return json.loads((self.root / name).read_text(encoding="utf-8"))

    def write(self, name, value):
        path = self.root / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(value))
        return path

    def edit(self, name, change):
        value = self.read(name)
        change(value)
        self.write(name, value)

    @property
    def split_flags(self):
        return ["--dataroot", self.root, "--dataset", "demo"]

    @property
    def flags(self):
        return [*self.split_flags, "--outfile", self.root / "out.json"]


@pytest.fixture
def workspace(sample_root, tmp_path):
    root = shutil.copytree(sample_root, tmp_path / "data")
    shutil.copy(root / "demo" / "labels.json", root / "out.json")
    return Workspace(root)


@pytest.fixture
def track1(monkeypatch, capsys):
    """Runs the command in this process. Any exception but the exit fails the test."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["track1", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        return Outcome(str(exit_.value.code) if exit_.value.code else None, *capsys.readouterr())

    return run
