import json
import os
import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def tiny_recipe(tiny_bases, tmp_path_factory):
    """Every part, for a few steps in fp32, with a checkpoint after each."""
    schedule = {"epochs": 20, "max_steps": 12, "batch_size": 4, "checkpoint_seconds": 0}
    kinds = {"encoder": "bert", "detector": "gpt2", "domains": "bert", "ranker": "bert", "generator": "gpt2"}
    recipe = {
        name: {"backbone": {"base": tiny_bases[kind], "rank": 2}, "schedule": schedule} for name, kind in kinds.items()
    }
    recipe["domains"]["synthesised"] = 20
    recipe["ranker"]["pseudo_labels"] = 20
    path = tmp_path_factory.mktemp("recipe") / "tiny.json"
    path.write_text(json.dumps(recipe | {"written": False, "bf16": False}))
    return path


@pytest.fixture(scope="session")
def start():
    """Starts `track1` as a real process on the CPU, or as several under `accelerate launch`."""

    def call(*words, processes=1, **options):
        launcher = [
            "-m",
            "torch.distributed.run",
            "--nproc-per-node",
            processes,
            "--standalone",
            "--local-addr",
            "127.0.0.1",
        ]
        command = [sys.executable, *(launcher if processes > 1 else []), "-m", "track1", *words]
        environment = os.environ | {"OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""}
        return subprocess.Popen(list(map(str, command)), env=environment, stderr=subprocess.PIPE, text=True, **options)

    return call


@pytest.fixture(scope="session")
def finish():
    def call(process, succeeds=True):
        errors = process.communicate(timeout=300)[1]
        assert (process.returncode == 0) == succeeds, errors
        return errors

    return call


@pytest.fixture(scope="session")
def training_flags(sample_root, tiny_recipe):
    return ["--dataroot", sample_root, "--dataset", "demo", "--config", tiny_recipe]


@pytest.fixture(scope="session")
def tiny_model(start, finish, training_flags, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model") / "tiny"
    finish(start("train", *training_flags, "--output", folder))
    return folder
