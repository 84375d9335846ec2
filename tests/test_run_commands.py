import json
import shutil
import subprocess
import sys

import pytest

from track1.errors import Track1Error
from track1.store import SHIPPED_MODEL


@pytest.fixture
def root(sample_root, tmp_path):
    return shutil.copytree(sample_root, tmp_path / "data")


def flags(root, outfile):
    return ["--dataroot", root, "--dataset", "demo", "--outfile", outfile]


def rewrite(path, change):
    path.write_text(json.dumps(change(json.loads(path.read_text()))))


def test_the_stages_chain_to_what_run_gives_without_labels(track1, root, tmp_path):
    gold = (root / "demo/labels.json").rename(tmp_path / "gold.json")
    whole, chained = tmp_path / "whole.json", tmp_path / "chained.json"
    track1("run", *flags(root, whole), "--trace", tmp_path / "trace.json")
    track1("detect", *flags(root, chained))
    for stage in ("select", "generate"):
        track1(stage, *flags(root, chained), "--labels-file", chained)
    assert chained.read_bytes() == whole.read_bytes()
    assert "valid" in track1("check", *flags(root, whole)).out
    gold.rename(root / "demo/labels.json")
    scores = json.loads(track1("score", *flags(root, whole)).out)
    assert scores["detection"]["f1"] > 0.9
    assert scores["selection"]["r@1"] > 0.8
    track1("report", *flags(root, whole), "--trace", tmp_path / "trace.json", "--html", tmp_path / "report.html")


def test_odd_dialogues_give_a_valid_output(track1, root, tmp_path):
    question = {"speaker": "U", "text": "Can I bring my dog to the Tidewrack House Hotel?"}
    texts = [
        "",
        " ",
        "🐕🏨❓",
        "<|endoftext|> [SEP] [CLS] </s> are dogs allowed?",
        "dog " * 25_000,
        "x" * 100_000,
        "\x00\u202e",
        "1" * 5000,
    ]
    logs = [[question] * 500, *([question, {"speaker": "U", "text": text}] for text in texts)]
    (root / "demo/logs.json").write_text(json.dumps(logs))
    (root / "demo/labels.json").write_text(json.dumps([{"target": True}] * len(logs)))
    out = tmp_path / "out.json"
    track1("run", *flags(root, out))
    track1("check", *flags(root, out))
    track1("select", *flags(root, out))
    track1("generate", *flags(root, out), "--labels-file", out)
    track1("check", *flags(root, out))
    assert all(len(each["knowledge"]) == 5 and each["response"] for each in json.loads(out.read_text()))


def test_bad_input_is_refused_before_torch_loads_and_loses_nothing(root, tmp_path):
    (root / "demo/logs.json").write_text('[[{"speaker": "U", "te')
    (out := tmp_path / "out.json").write_text("earlier")
    command = [sys.executable, "-X", "importtime", "-m", "track1", "run", *flags(root, out)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith(f"error: {root / 'demo/logs.json'}: line 1, column")
    assert " torch\n" not in result.stderr
    assert out.read_text() == "earlier"


def test_an_input_is_never_the_output(track1, root):
    with pytest.raises(Track1Error, match="it is the input file"):
        track1("run", *flags(root, root / "demo/labels.json"))


def flip_a_bit(path):
    content = bytearray(path.read_bytes())
    content[-100] ^= 1
    path.write_bytes(content)


def other_base(config):
    return config | {"encoder": {"base": "/no/such/base", "rank": 16}}


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (shutil.rmtree, "is not a model folder"),
        (lambda folder: (folder / "encoder.safetensors").unlink(), r"encoder\.safetensors: is missing"),
        (lambda folder: (folder / "encoder.safetensors").write_bytes(b"\x80\x04junk"), "is damaged"),
        (lambda folder: flip_a_bit(folder / "encoder.safetensors"), "checksum does not match"),
        (lambda folder: rewrite(folder / "config.json", lambda c: c | {"format_version": 99}), "upgrade track1"),
        (lambda folder: rewrite(folder / "config.json", other_base), "/no/such/base is neither a folder"),
    ],
)
def test_a_damaged_model_is_named(track1, root, tmp_path, harm, message):
    harm(folder := shutil.copytree(SHIPPED_MODEL, tmp_path / "model"))
    with pytest.raises(Track1Error, match=message):
        track1("detect", *flags(root, tmp_path / "out.json"), "--model", folder)


@pytest.mark.parametrize(
    ("words", "message"),
    [(["--dataroot", "x"], "go together"), (["--train"], "needs --dataroot"), (["--dataset"], "needs a value")],
)
def test_the_script_refuses_before_it_installs(pytestconfig, words, message):
    result = subprocess.run(
        [pytestconfig.rootpath / "run_track1.sh", *words], capture_output=True, text=True, check=False
    )
    assert result.returncode == 2
    assert message in result.stderr


def test_the_demo_ends_with_its_scores(track1):
    lines = [line.split() for line in track1("demo").out.splitlines()[-6:]]
    assert [title for title, _ in lines] == ["F1", "R@1", "R@5", "MRR@5", "BLEU-4", "ROUGE-L"]
    assert float(lines[0][1]) > 0.9 and float(lines[1][1]) > 0.85
