"""What the package declares, and what importing it costs."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import track1
from track1.cli.main import app


def python(script, *words):
    return subprocess.run([sys.executable, "-c", script, *map(str, words)], capture_output=True, text=True, check=False)


def imported_by(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module


@pytest.mark.parametrize(("folder", "extras"), [("pipeline", ["server"]), ("baselines", ["server", "baselines"])])
def test_every_imported_library_is_declared(pytestconfig, folder, extras):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text())["project"]
    lines = project["dependencies"] + [*project["optional-dependencies"][extra] for extra in extras]
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    modules = {name.partition(".")[0] for name in imported_by(pytestconfig.rootpath / folder)}
    libraries = modules - sys.stdlib_module_names - {"track1", "track1_baselines"}
    owners = packages_distributions()
    assert "torch" in libraries
    assert {name for name in libraries if declared.isdisjoint(map(canonicalize_name, owners[name]))} == set()


def test_the_public_names_resolve_and_only_the_pipeline_loads_torch():
    assert [getattr(track1, name).__name__ for name in track1.__all__] == track1.__all__
    light = ", ".join(name for name in track1.__all__ if name != "Pipeline")
    assert python(f"import sys; from track1 import {light}; print('torch' in sys.modules)").stdout == "False\n"


def test_the_benchmark_times_commands_before_it_loads_torch():
    script = "import sys, track1_baselines.cli, track1_baselines.benchmark.command as c; c.commands.measure"
    assert python(f"{script}; print('torch' in sys.modules)").stdout == "False\n"


def test_shared_options_keep_their_names_and_help(capsys):
    app(["run", "--help"], standalone_mode=False)
    assert re.search(r"--model \S+\s+Model folder", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("missing", "extra", "program", "words"),
    [
        ("uvicorn", "server", "track1.cli.main", "serve --knowledge faq.csv"),
        ("fastapi", "server", "track1.cli.main", "serve --knowledge faq.csv"),
        ("matplotlib", "baselines", "track1_baselines.cli", "table --data . --job pipelines --model sif --page {page}"),
    ],
)
def test_a_missing_extra_is_one_error_with_the_projects_path(tmp_path, missing, extra, program, words):
    (page := tmp_path / "page.md").write_text("<!-- tv -->\n<!-- end -->\n")
    script = f"import sys; sys.modules['{missing}'] = None; from {program} import main; main()"
    [line] = python(script, *(word.format(page=page) for word in words.split())).stderr.splitlines()
    assert f"`{extra}` extra (no {missing})" in line and line.endswith(f"pip install '.[{extra}]'")
