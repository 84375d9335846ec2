"""What a release with model format 1 stored still opens whole."""

import io
import json
import shutil
import subprocess
import tarfile

import pytest
import torch

from track1 import Pipeline
from track1.backbones.hub import base_folder
from track1.store import SHIPPED_MODEL
from track1.store.config import PART_NAMES, read_model_config
from track1.store.tensors import read_tensors
from track1.training import loop


@pytest.fixture
def stored(pytestconfig, tmp_path, monkeypatch):
    folder = shutil.copytree(pytestconfig.rootpath / "tests/format_1", tmp_path / "stored")
    monkeypatch.chdir(folder)
    return folder


def selections(path):
    return [(each["target"], each.get("knowledge")) for each in json.loads(path.read_text())]


def test_a_model_selects_what_it_did(track1, stored):
    track1("run", "--dataroot", "data", "--dataset", "train", "--model", "model", "--outfile", "now.json")
    assert selections(stored / "now.json") == selections(stored / "output.json")


def test_a_killed_run_resumes_from_its_checkpoint(track1, stored, monkeypatch):
    """The generator's later steps see today's examples, so its state is compared where it resumes."""
    saved, states, step = read_tensors(stored / "killed.partial/generator.checkpoint")[0], [], loop._step

    def noting(job, positions, weights, optimizer, accelerator):
        state = {f"weights/{name}": each for name, each in job.model.named_parameters() if each.requires_grad}
        for place, moments in optimizer.state_dict()["state"].items():
            state |= {f"optimizer/{place}/{name}": each for name, each in moments.items()}
        states.append({name: each.detach().clone() for name, each in state.items()})
        return step(job, positions, weights, optimizer, accelerator)

    monkeypatch.setattr(loop, "_step", noting)
    track1("train", "--dataroot", "data", "--config", "recipe.json", "--output", "killed")
    assert len(states) == 12 - 5
    torch.testing.assert_close(states[0], saved, atol=0, rtol=0)
    for name in set(PART_NAMES) - {"generator"}:
        resumed, unbroken = (read_tensors(stored / each / f"{name}.safetensors")[0] for each in ("killed", "model"))
        torch.testing.assert_close(resumed, unbroken, atol=0, rtol=0)
    assert not json.loads(read_tensors(stored / "killed/generator.safetensors")[1]["notes"])["brief"]
    assert all(getattr(read_model_config(stored / "killed"), name).plain for name in PART_NAMES)


def test_the_shipped_config_keeps_its_settings_and_gets_its_bases_pinned(stored):
    (stored / "shipped_config.json").rename(stored / "config.json")
    config = read_model_config(stored)
    assert (config.settings.selection.domain_weight, config.settings.selection.ranked_margin) == (1.5, 8)
    revisions = [base_folder(getattr(config, name)).name[:8] for name in PART_NAMES]
    assert revisions == ["1110a243", "2290a626", "1110a243", "233902d2", "2290a626"]
    assert all(getattr(read_model_config(SHIPPED_MODEL), name).revision for name in PART_NAMES)


def test_the_shipped_folder_answers(pytestconfig, sample_root, tmp_path):
    command = ["git", "-C", pytestconfig.rootpath, "archive", "81520b1:pipeline/track1/models/shipped"]
    if not shutil.which("git") or (archive := subprocess.run(command, capture_output=True, check=False)).returncode:
        pytest.skip("needs the project's git history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path)
    answer = Pipeline.load(sample_root / "knowledge.json", tmp_path).respond(
        "Are dogs allowed at Tidewrack House Hotel?"
    )
    assert answer.entity.name == "Tidewrack House Hotel" and "dog" in answer.response.lower()
