import hashlib
import json
import math
import shutil

import pytest
import torch

from track1.backbones.hub import pinned
from track1.errors import Track1Error
from track1.formats.logs import Turn
from track1.store import SHIPPED_MODEL
from track1.store.config import PART_NAMES, read_model_config
from track1.training.corpus import Example
from track1.training.loop import make_accelerator
from track1.training.objectives.detector import focal_loss
from track1.training.recipe import read_recipe
from track1.training.responses import learn_closings, split_response
from track1.training.reweighting import response_weights


def test_a_model_records_how_it_was_made(tiny_model, sample_root):
    (record,) = json.loads((tiny_model / "training.json").read_text())
    assert record["data"]["demo/logs.json"] == hashlib.sha256((sample_root / "demo/logs.json").read_bytes()).hexdigest()
    assert (record["seed"], record["config"]["ranker"]["negatives"]) == (0, "mix")
    assert record["versions"]["torch"] == torch.__version__


def test_scores_leave_out_what_was_trained_on(track1, tiny_model, sample_root):
    split = ["--dataroot", sample_root, "--dataset", "demo", "--outfile", sample_root / "demo/labels.json"]
    assert json.loads(track1("score", *split, "--model", tiny_model).out)["overlap"]["left_out"] > 80


def test_one_stage_continues_from_a_model_and_keeps_the_rest(
    start, finish, tiny_recipe, tiny_model, sample_root, tmp_path
):
    root = shutil.copytree(sample_root, tmp_path / "data")
    shutil.copytree(root / "demo", root / "again")
    flags = ["--dataroot", root, "--dataset", "demo", "--val-dataset", "again", "--config", tiny_recipe, "--seed", 1]
    finish(start("train", "detection", *flags, "--init", tiny_model, "--output", tmp_path / "next"))
    changed = [
        p.name for p in tiny_model.glob("*.safetensors") if p.read_bytes() != (tmp_path / "next" / p.name).read_bytes()
    ]
    assert changed == ["detector.safetensors"]
    _, second = json.loads((tmp_path / "next/training.json").read_text())
    assert len(second["parts"]["detector"]["validation_losses"]) == 3


def test_nothing_is_overwritten_unasked(track1, training_flags, tiny_model, tmp_path):
    with pytest.raises(Track1Error, match="holds a finished model"):
        track1("train", *training_flags, "--output", tiny_model)
    (tmp_path / "thesis.tex").write_text("mine")
    with pytest.raises(Track1Error, match="is not a model folder"):
        track1("train", *training_flags, "--output", tmp_path, "--overwrite")


def test_a_misspelt_option_is_named(tmp_path):
    (tmp_path / "mine.yaml").write_text("ranker: {negatives: hard}")
    with pytest.raises(Track1Error, match=r"mine\.yaml: at ranker\.negatives: .*'all', 'mix' or 'oracle'"):
        read_recipe(str(tmp_path / "mine.yaml"))


def test_a_tracker_that_would_log_nothing_is_refused():
    with pytest.raises(Track1Error, match="tracker nosuchboard"):
        make_accelerator(("nosuchboard",))


def test_the_shipped_model_is_what_the_shipped_recipe_describes():
    recipe, shipped = read_recipe("shipped").model(), read_model_config(SHIPPED_MODEL)
    assert recipe.settings == shipped.settings
    for name in PART_NAMES:
        assert pinned(getattr(recipe, name)) == getattr(shipped, name).model_copy(update={"plain": False})
    assert read_recipe("large").generator.backbone.rank is None
    assert read_recipe("quick").ranker.backbone == read_recipe("shipped").ranker.backbone
    assert sum(path.stat().st_size for path in SHIPPED_MODEL.iterdir()) < 30e6


@pytest.mark.parametrize("gamma", [0, 2])
def test_focal_loss(gamma):
    loss = focal_loss(torch.tensor([math.log(3)] * 2), torch.tensor([1.0, 0.0]), gamma)  # p = 0.75
    assert loss.tolist() == pytest.approx([-(0.25**gamma) * math.log(0.75), -(0.75**gamma) * math.log(0.25)])


def test_reweighting_lowers_frequent_responses_and_odd_lengths():
    responses = [
        "yes it is open all day",
        "Yes, it is open all day!",
        "yes it is open all week",
        "dogs must stay in the yard",
    ]
    assert response_weights(responses, "frequency") == pytest.approx([math.exp(-0.2)] * 3 + [1])
    assert response_weights(["a", "a b", "a b c"], "length") == pytest.approx([math.exp(-0.1), 1, math.exp(-0.1)])


@pytest.mark.parametrize(
    ("response", "parts"),
    [
        ("No. It is closed. Anything else?", ("No. It is closed.", "Anything else?")),
        ("the lobby has free wifi Would you like a room?", ("The lobby has free wifi.", "")),
        ("It opens at 9.", ("It opens at 9.", "")),
    ],
)
def test_a_response_is_split(response, parts):
    assert split_response(response) == parts


def test_a_closing_of_one_domain_is_not_learned():
    said = [("inn", "Shall I book a room?")] * 5 + [("inn", "Anything else?"), ("bus", "Anything else?")]
    examples = [Example([Turn("U", "?")], True, domain, None, f"It is free. {closing}") for domain, closing in said]
    assert learn_closings(examples) == ["Anything else?"]
