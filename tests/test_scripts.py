"""How run_track1.sh and run_tests.sh set up .venv, in a copy of the project whose pip only records its calls."""

import os
import shutil
import subprocess
import sys

import pytest

PIP = """
import os, sys
with open("installs", "a") as log:
    print(sys.argv[-1], file=log)
sys.exit(os.path.exists("pip-fails"))
"""


@pytest.fixture
def project(pytestconfig, tmp_path):
    root = tmp_path / "my project"
    (root / "pipeline").mkdir(parents=True)
    for name in ("run_track1.sh", "run_tests.sh", "pipeline/setup_venv.sh", "pyproject.toml", "constraints.txt"):
        shutil.copy(pytestconfig.rootpath / name, root / name)
    (root / "pip.py").write_text(PIP)  # `python -m pip` looks in the working folder first
    return root


@pytest.fixture
def old_python(tmp_path):
    path = tmp_path / "old" / "bin" / "python3"
    path.parent.mkdir(parents=True)
    path.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.11.2\n')
    path.chmod(0o755)
    return path


def run(project, script, *words, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHON"} | variables
    return subprocess.run([project / script, *words], env=environment, capture_output=True, text=True, check=False)


def set_up(project, extra="server", **variables):
    return run(project, "pipeline/setup_venv.sh", extra, **(variables or {"PYTHON": sys.executable})).returncode


def installs(project):
    return (project / "installs").read_text().split()


@pytest.mark.parametrize("script", ["run_track1.sh", "run_tests.sh"])
@pytest.mark.parametrize(("name", "cause"), [("python3", "is Python 3.11.2"), ("absent", "does not run")])
def test_an_older_python_is_refused_in_one_line_and_nothing_changes(project, old_python, script, name, cause):
    (project / ".venv").mkdir()
    result = run(project, script, PYTHON=old_python.with_name(name))
    [line] = result.stderr.splitlines()
    assert result.returncode == 2 and "needs Python 3.15 or later" in line and f"{name} {cause}" in line
    assert list((project / ".venv").iterdir()) == [] and not (project / "installs").exists()


def test_a_venv_of_another_python_is_made_anew_and_a_links_target_is_kept(project, old_python):
    old_python.with_name("python").symlink_to(old_python)
    (project / ".venv").symlink_to(old_python.parent.parent)
    assert set_up(project) == 0
    version = subprocess.check_output([project / ".venv/bin/python", "-c", "import sys; print(sys.version)"], text=True)
    assert version.strip() == sys.version and installs(project) == [".[server]"] and old_python.exists()


def test_a_venv_whose_python_was_upgraded_in_place_is_made_anew(project):
    assert set_up(project) == 0
    next((project / ".venv/lib").iterdir()).rename(left := project / ".venv/lib/python3.11")
    assert set_up(project, PYTHON=project / ".venv/bin/python") == 0
    assert installs(project) == [".[server]"] * 2 and not left.exists()


def test_a_good_venv_is_kept_and_installed_into_only_when_needed(project, old_python):
    assert set_up(project) == 0
    (own := project / ".venv" / "the user's own").touch()
    older_default = {"PATH": f"{old_python.parent}{os.pathsep}{os.environ['PATH']}"}
    assert [set_up(project, extra, **older_default) for extra in ("server", "dev", "server", "dev")] == [0] * 4
    assert installs(project) == [".[server]", ".[dev]"]

    (project / "constraints.txt").write_text("other==1\n")
    (project / "pip-fails").touch()
    assert set_up(project) == 1
    (project / "pip-fails").unlink()
    assert [set_up(project), set_up(project)] == [0, 0]
    assert installs(project)[2:] == [".[server]"] * 2 and own.exists()
