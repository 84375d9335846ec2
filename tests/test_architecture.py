"""The import rule, read from the table in docs/architecture.md."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "pipeline" / "track1"


def allowed_imports():
    rows = re.findall(r"^\| (`.*?) \|.*\| (.*) \|$", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
    name = re.compile(r"`(\w+)(?:/|\.py)`")
    direct = {layer: name.findall(below) for layers, below in rows for layer in name.findall(layers)}
    allowed = {}
    for layer in TopologicalSorter(direct).static_order():
        allowed[layer] = {layer, *(each for below in direct[layer] for each in allowed[below])}
    return allowed


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path}: a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


LAYERS = sorted(path.stem for path in PACKAGE.glob("[a-z]*") if path.is_dir() or path.suffix == ".py")


@pytest.mark.parametrize("layer", [layer for layer in LAYERS if layer != "sample"])
def test_imports_point_one_way(layer):
    files = [*PACKAGE.glob(f"{layer}/**/*.py"), *PACKAGE.glob(f"{layer}.py")]
    found = {(path.name, name) for path in files for name in imports(path) if name.startswith("track1")}
    allowed = {f"track1.{each}" for each in allowed_imports()[layer]}
    assert files
    assert {(file, name) for file, name in found if ".".join(name.split(".")[:2]) not in allowed} == set()


def test_the_table_keeps_the_stages_apart_and_training_out_of_inference():
    allowed, stages = allowed_imports(), {"detection", "selection", "generation"}
    assert all(allowed[stage] & stages == {stage} for stage in stages)
    assert {layer for layer in allowed if "training" in allowed[layer]} == {"training", "cli"}
    users = {path.name for path in PACKAGE.glob("cli/*.py") for name in imports(path) if "track1.training" in name}
    assert users == {"train.py"}


def test_text_and_formats_import_no_torch():
    files = [*PACKAGE.glob("text/*.py"), *PACKAGE.glob("formats/*.py")]
    assert [path.name for path in files for name in imports(path) if name.startswith("torch")] == []
