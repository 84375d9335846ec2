"""Training and running under kills, full disks and several processes. Each is a real process."""

import json
import resource
import shutil
import signal
import time

import pytest
import torch

from track1.runner.journal import CHUNK_TURNS
from track1.store.config import PART_NAMES
from track1.store.tensors import read_tensors


def weights(folder):
    return {part: read_tensors(folder / f"{part}.safetensors")[0] for part in PART_NAMES}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def stop_when(process, condition, how=signal.SIGKILL):
    while not condition():
        assert process.poll() is None, process.communicate()[1]
        time.sleep(0.002)
    process.send_signal(how)
    return process.communicate(timeout=60)[1]


def full_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))


def heed_ctrl_c():
    """A shell starts a background job with SIGINT ignored, and children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_training_resumes_after_kills_to_the_same_weights(start, finish, training_flags, tiny_model, tmp_path):
    command = ["train", *training_flags, "--output", tmp_path / "model"]
    for part in ("encoder", "generator"):
        stop_when(start(*command), (tmp_path / f"model.partial/{part}.checkpoint").exists)
        assert not (tmp_path / "model").exists()
    assert "unfinished run with another seed" in finish(start(*command, "--seed", 1), succeeds=False)
    finish(start(*command))
    torch.testing.assert_close(weights(tmp_path / "model"), weights(tiny_model), atol=0, rtol=0)
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_two_processes_take_the_same_steps_as_one(start, finish, training_flags, tiny_model, tmp_path):
    finish(start("train", *training_flags, "--output", tmp_path / "model", processes=2))
    record = json.loads((tmp_path / "model/training.json").read_text())
    assert record[-1]["parts"]["ranker"]["processes"] == 2
    # Twelve steps move a weight by up to 5e-3.
    two, one = weights(tmp_path / "model"), weights(tiny_model)
    for each in (two, one):  # softmax ignores this bias, so its gradient is rounding noise, which Adam scales up
        del each["domains"]["cue_head.2.bias"]
    torch.testing.assert_close(two, one, atol=2e-4, rtol=2e-3)


def test_a_full_disk_or_ctrl_c_leaves_the_earlier_model(start, finish, training_flags, tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model, tmp_path / "model")
    command = ["train", *training_flags, "--output", folder, "--overwrite", "--seed", 1]
    errors = finish(start(*command, preexec_fn=full_disk), succeeds=False)
    assert "cannot be written" in errors
    assert "Traceback" not in errors
    assert "Traceback" not in stop_when(
        start(*command, preexec_fn=heed_ctrl_c), (tmp_path / "model.partial/encoder.checkpoint").exists, signal.SIGINT
    )
    assert contents(folder) == contents(tiny_model)


@pytest.fixture(scope="module")
def long_run(start, finish, sample_root, tiny_model, tmp_path_factory):
    """The flags of a run over three chunks, and its unbroken output."""
    root = tmp_path_factory.mktemp("long")
    shutil.copy(sample_root / "knowledge.json", root)
    logs = json.loads((sample_root / "demo/logs.json").read_text())
    (root / "long").mkdir()
    (root / "long/logs.json").write_text(json.dumps((logs * 20)[: 2 * CHUNK_TURNS + 50]))
    labels = json.loads((sample_root / "demo/labels.json").read_text())
    (root / "long/labels.json").write_text(json.dumps((labels * 20)[: 2 * CHUNK_TURNS + 50]))
    flags = ["select", "--dataroot", root, "--dataset", "long", "--model", tiny_model, "--outfile"]
    finish(start(*flags, root / "whole.json"))
    output = json.loads((root / "whole.json").read_text())
    assert [each["target"] for each in output] == [each["target"] for each in (labels * 20)[: 2 * CHUNK_TURNS + 50]]
    return flags, (root / "whole.json").read_bytes()


def test_a_run_resumes_to_the_same_output(start, finish, long_run, tmp_path):
    (flags, whole), outfile = long_run, tmp_path / "out.json"
    outfile.write_text("earlier")
    stop_when(start(*flags, outfile), lambda: any(tmp_path.glob(".out.json.chunks/*-0.json")))
    assert outfile.read_text() == "earlier"
    assert "cannot be written" in finish(start(*flags, outfile, preexec_fn=full_disk), succeeds=False)
    assert outfile.read_text() == "earlier"
    finish(start(*flags, outfile))
    assert contents(tmp_path) == {"out.json": whole}


def test_two_processes_give_every_turn_once_in_order(start, finish, long_run, tmp_path):
    flags, whole = long_run
    finish(start(*flags, tmp_path / "out.json", processes=2))
    assert contents(tmp_path) == {"out.json": whole}
