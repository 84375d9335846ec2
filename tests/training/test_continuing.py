"""Training on from a model, in this process."""

import json
import shutil
from pathlib import Path

import pytest
from accelerate import Accelerator
from accelerate.state import AcceleratorState

from track1.cli.main import app
from track1.store.config import read_model_config
from track1.store.tensors import read_tensors


@pytest.fixture(scope="module")
def continued(tiny_model, tiny_recipe, sample_root, tmp_path_factory):
    """`train selection --init`, where as on Windows no folder can be renamed while a file in it is open."""
    folder, logged, rename = tmp_path_factory.mktemp("continued"), [], Path.rename
    source = shutil.copytree(tiny_model, folder / "source")
    config = json.loads((source / "config.json").read_text())
    config["settings"]["detection"]["threshold"], config["settings"]["generation"]["samples"] = 1.25, 3
    (source / "config.json").write_text(json.dumps(config))
    recipe = json.loads(tiny_recipe.read_text()) | {"settings": {"generation": {"samples": 8}}, "device": "cpu"}
    (folder / "recipe.json").write_text(json.dumps(recipe))

    def rename_as_windows(path, target):
        process = Path("/proc/self")
        in_use = [str(each.resolve()) for each in process.glob("fd/*")]
        in_use += [each.read_text() for each in process.glob("maps")]
        if any(f"{path}/" in each for each in in_use):
            raise PermissionError(13, "in use")
        return rename(path, target)

    flags = ["--dataroot", sample_root, "--dataset", "demo", "--config", folder / "recipe.json", "--init", source]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "rename", rename_as_windows)
        patch.setattr(Accelerator, "log", lambda _, figures, step: logged.append(step))
        AcceleratorState._reset_state(reset_partial_state=True)
        app(["train", "selection", *map(str, flags), "--output", str(folder / "next")], standalone_mode=False)
        AcceleratorState._reset_state(reset_partial_state=True)
    return source, folder / "next", logged


def test_tuned_settings_stay_unless_the_config_names_them(continued):
    settings = read_model_config(continued[1]).settings
    assert (settings.detection.threshold, settings.generation.samples, settings.device) == (1.25, 8, "auto")


def test_a_new_encoder_refits_the_detectors_knowledge_head_and_no_more(continued):
    (before, _), (after, _) = (read_tensors(folder / "detector.safetensors") for folder in continued[:2])
    assert {name for name in before if not before[name].equal(after[name])} == {
        "knowledge_head.weight",
        "knowledge_head.bias",
    }


def test_tracker_steps_count_on_through_the_parts(continued):
    assert continued[2] == list(range(1, 4 * 12 + 1))
