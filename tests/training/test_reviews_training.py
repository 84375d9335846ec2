import json
import shutil

from transformers import T5Config, T5ForConditionalGeneration

from track1.formats.labels import read_labels
from track1.store.config import read_model_config


def test_a_root_with_reviews_trains_the_review_model(track1, review_root, tiny_bases, tiny_model, tmp_path):
    sizes = {"d_model": 16, "d_ff": 16, "d_kv": 8, "num_layers": 1, "num_heads": 2, "vocab_size": 30522}
    T5ForConditionalGeneration(T5Config(decoder_start_token_id=0, **sizes)).save_pretrained(tmp_path / "teacher")
    shutil.copy(f"{tiny_bases['bert']}/tokenizer.json", tmp_path / "teacher")
    reviews = {"backbone": {"base": tiny_bases["bert"], "rank": 2}, "teacher": {"base": str(tmp_path / "teacher")}}
    (tmp_path / "recipe.json").write_text(json.dumps({"reviews": reviews | {"repeats": 6}, "written": False}))
    split = ["--dataroot", review_root, "--dataset", "demo"]
    assert read_model_config(tiny_model).reviews is None

    track1(
        "train",
        "selection",
        *split,
        "--config",
        tmp_path / "recipe.json",
        "--rest",
        tiny_model,
        "--output",
        tmp_path / "m",
    )
    assert read_model_config(tmp_path / "m").reviews.base == tiny_bases["bert"]
    assert (tmp_path / "m/ranker.safetensors").read_bytes() == (tiny_model / "ranker.safetensors").read_bytes()
    for name, model in (("own", tmp_path / "m"), ("shipped", tiny_model)):  # the second folder has no such part
        track1("select", *split, "--model", model, "--outfile", tmp_path / f"{name}.json")
    own, shipped = (read_labels(tmp_path / f"{name}.json") for name in ("own", "shipped"))
    assert {ref.entity_id for ref in own[2].knowledge} == {2}
    assert [(ref.doc_id, ref.sent_id) for ref in shipped[2].knowledge] == [(0, 1)]
    assert own != shipped
