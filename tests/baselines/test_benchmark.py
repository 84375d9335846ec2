import json
from dataclasses import dataclass

import pytest
import torch

from track1.backbones.spec import Backbone
from track1.formats.faq import load_knowledge
from track1.formats.knowledge import read_knowledge
from track1.formats.labels import Label
from track1.formats.split import Split
from track1.formats.tasks import Task
from track1.knowledge.encoder import Encoder
from track1_baselines.benchmark import commands, inference, interfaces, live, precision, throughput
from track1_baselines.benchmark.faq_files import write_formats
from track1_baselines.benchmark.scale import enlarged
from track1_baselines.benchmark.stock import StockStack
from track1_baselines.benchmark.tuned import TunedStack
from track1_baselines.faq import declining


def test_the_stock_stack_answers_the_same_turns_at_the_same_length(shipped, sample_root, monkeypatch):
    split = Split(sample_root, "demo")
    place = next(place for place, label in enumerate(split.labels) if label.target)
    stock, lengths = StockStack(shipped.config, split.knowledge), []
    generate = stock.generator.generate

    def counting(**options):
        outputs = generate(**options)
        lengths.extend([outputs.shape[1] - options["input_ids"].shape[1]] * len(outputs))
        return outputs

    monkeypatch.setattr(stock.generator, "generate", counting)
    assert len(stock.run(split.logs[: place + 1], split.labels[: place + 1])) == 1
    assert lengths == [len(stock.tokenizer(split.labels[place].response).input_ids)]


def test_the_tuned_peer_does_the_same_work_in_ctranslate2(shipped, sample_root, tmp_path):
    split = Split(sample_root, "demo")
    index = torch.eye(384)[: len(split.knowledge.snippets)]
    threads = torch.get_num_threads()
    torch.set_num_threads(2)
    tuned = TunedStack(shipped.config, split.knowledge, tmp_path, index)
    left, _ = torch.get_num_threads(), torch.set_num_threads(threads)
    assert left == 2
    assert len(tuned.run(split.logs, split.labels)) == sum(label.target for label in split.labels)
    assert [len(ids) for ids in tuned.generate([([[5, 6, 7], [8, 9, 10, 11]], 9), ([[5, 6]], 4)])] == [9, 9, 4]
    texts = ["Can I bring my dog?", "Hi"]
    reference = Encoder(Backbone(base=shipped.config.encoder.base, rank=0)).encode(texts)
    assert torch.cosine_similarity(tuned._read("encoder", texts), reference).min() > 0.97


def test_a_plain_faq_has_as_many_distinct_entries_as_are_asked_for(sample_root):
    assert (
        len({each.body for each in live.plain_faq(read_knowledge(sample_root / "knowledge.json"), 300).snippets}) == 300
    )


@dataclass
class Idle:
    name: str
    index = None

    def for_single_turns(self):
        return self

    def run(self, *_):
        return []


def test_speedups_are_the_ratios_of_the_times(shipped, sample_root, tiny_bases, monkeypatch):
    tiny = Backbone(base=tiny_bases["gpt2"], rank=0)
    for name in ("StockStack", "TunedStack"):
        monkeypatch.setattr(inference, name, lambda *_, name=name: Idle(name))
    monkeypatch.setattr(live, "compare", lambda *_: {"track1": 2, "sentence-transformers": 8})
    seconds = {"StockStack": 6.0, "TunedStack": 5.0, None: 2.0}
    monkeypatch.setattr(
        inference, "timed", lambda run, *given: (seconds[getattr(run.__self__, "name", None)], run(*given))
    )
    split = Split(sample_root, "demo")
    figures = json.loads(json.dumps(inference.compare(shipped, split.knowledge, split.logs[:4], tiny.base)))
    assert (figures["speedup"]["batch"], figures["speedup"]["single_turn"]) == (3, 3)
    assert [figures["speedup"][key] for key in ("tuned_batch", "tuned_single_turn", "live")] == [2.5, 2.5, 4]
    passes = len(split.knowledge.snippets) / min(inference.OFFICIAL_SNIPPETS, len(split.knowledge.snippets))
    assert figures["speedup"]["official"] == pytest.approx(figures["knowledge_seeking"] * passes)


def test_an_enlarged_base_has_ten_times_the_distinct_snippets(sample_root):
    knowledge = read_knowledge(sample_root / "knowledge.json")
    large = enlarged(knowledge)
    assert len(large.entities) == 10 * len(knowledge.entities)
    assert len({(s.title, s.body) for s in large.snippets}) == 10 * len({(s.title, s.body) for s in knowledge.snippets})


def test_a_removed_snippet_is_never_selected(shipped, sample_root):
    split = Split(sample_root, "demo")
    dialogue, gold = declining._asked(split)[0]
    smaller = declining._without(shipped.index(split.knowledge), {split.knowledge.snippets.index(gold)})
    (outcome,) = shipped.stages(smaller, [Task.SELECTION]).run([dialogue], [Label(True)])
    assert gold.ref not in outcome.label.knowledge


def test_repeated_logs_ask_the_same_in_other_strings():
    logs = commands.repeated([[{"speaker": "S", "text": "Hello."}, {"speaker": "U", "text": "Pets?"}]])
    assert len({turns[0]["text"] for turns in logs}) == 10
    assert {(turns[0]["text"].strip(), turns[1]["text"]) for turns in logs} == {("Hello.", "Pets?")}


def test_throughput_counts_the_linear_work(shipped, monkeypatch):
    monkeypatch.setattr(throughput, "timed", lambda run: (1e-9, run()))
    monkeypatch.setattr(throughput, "PROBES", 1)
    figures, _ = throughput.rates([shipped.part(Encoder)], lambda: shipped.part(Encoder).encode(["two words"]))
    assert figures["gflops"] == pytest.approx(4 * 6 * 2 * 12 * 384**2)  # 4 tokens, 6 layers of 12 squares each
    assert figures["bare_gflops"] == pytest.approx(2 * throughput.ROWS * 384 * 1536)


def test_the_loss_is_fp32_less_the_tuned_format(monkeypatch):
    def quality(model, split):
        return dict.fromkeys(("f1", "r@1", "bleu-4"), 0.75 if model.settings.precision == "fp32" else 0.5)

    monkeypatch.setattr(precision, "_quality", quality)
    assert precision.compare(None, None, None)["loss"] == {"f1": 0.25, "r@1": 0.25, "bleu-4": 0.25}


def test_both_interfaces_are_timed_on_both_kinds_of_turn(shipped, sample_root):
    split = Split(sample_root, "demo")
    kinds = {label.target: turns for turns, label in reversed(list(zip(split.logs, split.labels, strict=True)))}
    figures = interfaces.compare(shipped, split, list(kinds.values()) * 2)
    assert set(figures["http"]) == {"answered_seconds", "not_knowledge_seeking_seconds", "turns_a_second"}
    assert set(figures["python"]) == set(figures["http"])


def test_each_format_that_is_timed_reads_as_the_same_faq(tmp_path):
    entries = [("Is parking free?", "Yes, for 2 hours & more."), ("Can I bring a dog?", "Only a small one.")]
    for path in write_formats(tmp_path, entries):
        assert [(each.title, each.body) for each in load_knowledge(path).snippets] == entries, path.name
