import random

import pytest
import torch

from track1.backbones.spec import Backbone
from track1.dialogue.query import Query
from track1.errors import Track1Error
from track1.evaluation.check import check_output
from track1.evaluation.scores import score
from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
from track1.formats.logs import Turn
from track1.formats.split import Split
from track1.store.tensors import read_tensors
from track1_baselines.official.generation import Gpt2Generator, Gpt2Writer
from track1_baselines.official.prefilter import Prefilter, TextCnn
from track1_baselines.official.recipe import Recipe
from track1_baselines.official.selection import Gpt2Ranker, Gpt2Selector
from track1_baselines.official.training import Trainer, draw_negatives

from .conftest import command, dump


@pytest.mark.parametrize(("name", "flags"), [("official", []), ("improved", ["--fast"])])
def test_a_pipeline_fits_a_tiny_base(name, flags, dataroot, tiny_gpt2, tmp_path):
    plan = {"epochs": 500, "max_steps": 80, "batch_size": 8, "learning_rate": 0.01}
    recipe = {
        "backbone": {"base": tiny_gpt2, "rank": None},
        "negative_count": 7,
        "detector": plan | {"max_steps": 30},
        "ranker": plan | {"max_steps": 120, "batch_size": 4, "learning_rate": 0.004},
        "generator": plan | {"max_steps": 100, "learning_rate": 0.02},
        "domains": {"max_steps": 20, "epochs": 20},
    }
    config, folder, outfile = dump(tmp_path / "config.json", recipe), tmp_path / name, tmp_path / "out.json"
    command("train", "--model", name, "--dataroot", dataroot, "--output", folder, "--config", config)
    command("run", "--model", folder, "--dataroot", dataroot, "--dataset", "train", "--outfile", outfile, *flags)
    split = Split(dataroot, "train")
    outputs = check_output(split, outfile)
    assert score(split.labels, outputs, "selection")["selection"]["r@1"] == 1
    assert [output.response for output in outputs] == [label.response for label in split.labels]


def test_training_goes_on_from_another_pipeline(dataroot, tiny_gpt2, tmp_path):
    def train(name, rank, learning_rate, *flags):
        plan = {"max_steps": 1, "learning_rate": learning_rate}
        recipe = dict.fromkeys(["detector", "domains", "ranker", "generator"], plan)
        config = dump(tmp_path / "config.json", recipe | {"backbone": {"base": tiny_gpt2, "rank": rank}})
        flags += "--dataroot", dataroot, "--output", tmp_path / name, "--config", config
        command("train", "--model", name, *flags)
        return read_tensors(tmp_path / name / "generator.safetensors")[0]

    first = train("official", 2, 0.1)
    second = train("improved", 2, 1e-9, "--start-from", tmp_path / "official")
    assert all(torch.allclose(weight, second[name], atol=1e-4) for name, weight in first.items())
    with pytest.raises(Track1Error, match="another backbone"):
        train("improved", 4, 0.1, "--start-from", tmp_path / "official")


def test_exhaustive_selection_scores_every_snippet_sixteen_a_pass(sample_root, tiny_gpt2):
    knowledge = Split(sample_root, "demo").knowledge
    ranker, dialogue = Gpt2Ranker(Backbone(base=tiny_gpt2, rank=0)), [Turn("S", "hello " * 300), Turn("U", "wifi")]
    with torch.no_grad():
        singly = torch.cat([ranker(ranker.history(dialogue), [ranker.ending(each)]) for each in knowledge.snippets])
    passes = []
    ranker.register_forward_hook(lambda module, inputs, logits: passes.append(logits))
    for share_history in (False, True):
        passes.clear()
        [selection] = Gpt2Selector(ranker, knowledge, share_history=share_history).select([Query.unresolved(dialogue)])
        assert {len(each) for each in passes[:-1]} == {16}
        assert torch.allclose(torch.cat(passes), singly, atol=1e-5)
        assert [each.score for each in selection.ranking] == pytest.approx(singly.softmax(0).topk(5)[0].tolist(), 1e-4)


@pytest.mark.parametrize("pointer", [False, True])
def test_neither_the_cache_nor_the_order_changes_a_response(pointer, dataroot, tiny_gpt2):
    split, writer = Split(dataroot, "train"), Gpt2Writer(Backbone(base=tiny_gpt2), pointer)
    queries, snippets = [*map(Query.unresolved, split.logs[:2])], [[each] for each in split.knowledge.snippets[:2]]
    replies = Gpt2Generator(writer).generate(queries, snippets)
    assert Gpt2Generator(writer, cached=True).generate(queries[::-1], snippets[::-1]) == replies[::-1]


@pytest.mark.parametrize(("negatives", "fewest_near"), [("oracle", 2), ("mix", 1), ("all", 0)])
def test_negatives(negatives, fewest_near, dataroot):
    recipe = Recipe(negatives=negatives, negative_count=2)
    example, draw = Trainer(recipe, [Split(dataroot, "train")]).grounded[0], random.Random(0)
    draws = [draw_negatives(example, recipe, draw) for _ in range(50)]
    assert all(len(set(each)) == 2 and example.gold not in each for each in draws)
    assert min(sum(snippet.entity == example.gold.entity for snippet in each) for each in draws) == fewest_near


def test_the_prefilter_finds_the_last_named_entity_of_a_domain_that_training_lacked():
    entities = Entity("hotel", 1, "Acorn House"), Entity("zoo", 1, "Lion Land"), Entity("zoo", 2, "Tiger Town")
    texts = ("Is there parking?", "Parking is free."), ("Are dogs allowed?", "No dogs.")
    base = KnowledgeBase(Snippet(entity, n, *text) for entity in entities for n, text in enumerate(texts))
    turns = [Turn("U", "I stay at Acorn House."), Turn("S", "Visit Tiger Town."), Turn("U", "Can dogs come?")]
    (kept,) = Prefilter(TextCnn({"dogs": 2}, ["hotel"]), base, keep=1)(turns)
    assert (kept.entity.name, kept.body) == ("Tiger Town", "No dogs.")
