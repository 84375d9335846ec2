"""Our packed GPT-2 and BERT, adapters and number formats, against transformers and plain PyTorch."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
import torch
import transformers
from safetensors.torch import save_file
from torch import nn

from track1.backbones import decoding, precision
from track1.backbones.decoding import Node
from track1.backbones.device import has_fast_bf16, has_fast_int8, pick_device
from track1.backbones.gpt2 import load_gpt2
from track1.backbones.hub import base_folder
from track1.backbones.lanes import map_in_lanes
from track1.backbones.lora import LoraLinear, add_adapters
from track1.backbones.packing import pack
from track1.backbones.precision import Bf16Linear, Int8Linear, PackedBf16Linear
from track1.backbones.spec import Backbone
from track1.backbones.text_encoder import TextEncoder
from track1.backbones.token_table import TokenTable
from track1.backbones.weights import base_tokenizer
from track1.errors import Track1Error
from track1.knowledge.entailment import Entailment
from track1.store.polarity import POLARITY

CPU = torch.device("cpu")


@pytest.mark.parametrize("training", [False, True])
def test_gpt2_equals_transformers(tiny_bases, training):
    sequences = [[5, 900, 17, 4000, 3], [77], [1, 2, 3]]
    states = load_gpt2(Path(tiny_bases["gpt2"])).requires_grad_(training)(*pack(sequences, CPU))
    reference = transformers.GPT2Model.from_pretrained(tiny_bases["gpt2"])
    expected = torch.cat([reference(torch.tensor([each])).last_hidden_state[0] for each in sequences])
    torch.testing.assert_close(states, expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("sparse", [True, False], ids=["cpu", "gpu"])
@torch.no_grad()
def test_any_tree_decodes_as_transformers_reads_its_whole_paths(tiny_bases, seed, sparse, monkeypatch):
    monkeypatch.setattr(decoding, "ROOM", 1)  # so that the cache must grow
    monkeypatch.setattr(decoding, "MIN_ROOM", 0)
    random, model = Random(seed), load_gpt2(Path(tiny_bases["gpt2"]))
    reference = transformers.GPT2Model.from_pretrained(tiny_bases["gpt2"])
    prompts = [random.choices(range(5000), k=random.randint(1, 120)) for _ in range(4)]
    tokens, layout = pack(prompts, CPU)
    tree, known = model.decoding_tree(layout), [Node(n, ()) for n in range(4)]
    tree.sparse = sparse
    model(tokens, tree)
    for count in (1, 7, 19):
        for token in range(len(known), len(known) + count):
            parent = random.choice(known)
            known.append(Node(parent.prompt, (*parent.tokens, token)))
        tree.grow(nodes := known[-count:])
        states = model(torch.tensor([node.tokens[-1] for node in nodes]), tree)
        whole = [torch.tensor([[*prompts[node.prompt], *node.tokens]]) for node in nodes]
        expected = torch.stack([reference(each).last_hidden_state[0, -1] for each in whole])
        torch.testing.assert_close(states, expected, atol=1e-4, rtol=1e-4)


@torch.no_grad()
def test_deberta_equals_transformers_up_to_the_longest_text():
    model = Entailment(POLARITY.model_copy(update={"rank": 0}))
    reference = transformers.AutoModelForSequenceClassification.from_pretrained(base_folder(POLARITY))
    rows = model.tokenize([("Dogs stay free.", "Pets cost extra"), ("It opens at nine. " * 30, "It is open at ten")])
    expected = torch.cat([reference(torch.tensor([row])).logits for row in rows]).log_softmax(1)[:, model.columns]
    torch.testing.assert_close(model(rows), expected, atol=1e-3, rtol=0)
    torch.testing.assert_close(model.for_inference("fp32", "cpu")(rows), expected, atol=1e-3, rtol=0)


def test_bert_gradients_equal_transformers(tiny_bases):
    texts, encoder = ["a rather longer text than the other", "short"], TextEncoder(Backbone(base=tiny_bases["bert"]))
    tokens, reference = encoder.tokenize(texts, 50), transformers.BertModel.from_pretrained(tiny_bases["bert"])
    add_adapters(encoder, None)
    encoder(tokens)[:, 0].sum().backward()
    sum(reference(torch.tensor([each["ids"]])).last_hidden_state[0, :, 0].mean() for each in tokens).backward()
    torch.testing.assert_close(
        encoder.model.word_embeddings.weight.grad, reference.embeddings.word_embeddings.weight.grad
    )


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
def test_the_token_table_gives_the_files_rows(tmp_path, dtype):
    stored = torch.randn(50, 6, generator=torch.Generator().manual_seed(0)).to(dtype)
    save_file({"a": torch.ones(3), "x.table.weight": stored}, tmp_path / "model.safetensors")
    (tmp_path / "config.json").write_text("{}")
    table, ids = TokenTable(tmp_path, "table"), torch.tensor([[49, 0], [7, 49]])
    assert torch.equal(table(ids), stored[ids].float())
    with pytest.raises(Track1Error, match="token 50"):
        table(torch.tensor([50]))
    with pytest.raises(Track1Error, match="has no wte"):
        TokenTable(tmp_path, "wte")


@pytest.mark.parametrize("name", ["sentence-transformers/all-MiniLM-L6-v2", "cross-encoder/ms-marco-MiniLM-L6-v2"])
def test_bert_equals_transformers(name):
    pairs = [("Is there a café?", "Yes, on the 2nd floor."), ("Dogs?", "No.")]
    encoder = TextEncoder(Backbone(base=name))
    tokenizer, reference = (
        transformers.AutoTokenizer.from_pretrained(name),
        transformers.AutoModel.from_pretrained(name),
    )
    expected = [reference(**tokenizer(*pair, return_tensors="pt")).last_hidden_state[0].mean(0) for pair in pairs]
    torch.testing.assert_close(encoder(encoder.tokenize(pairs, 50)), torch.stack(expected), atol=1e-4, rtol=1e-4)


def test_another_kind_of_backbone_ignores_padding(tiny_bases):
    encoder = TextEncoder(Backbone(base=tiny_bases["gpt2"]))
    texts = encoder.tokenize(["a rather longer text than the other", "short"], 50)
    torch.testing.assert_close(encoder(texts)[1], encoder(texts[1:])[0], atol=1e-4, rtol=1e-4)


def test_special_tokens_in_text_stay_text(tiny_bases):
    assert 50256 not in base_tokenizer(Path(tiny_bases["gpt2"])).encode("a <|endoftext|> b").ids
    assert TextEncoder(Backbone(base=tiny_bases["bert"])).tokenize(["a [SEP] b"], 50)[0]["ids"].count(102) == 1


def test_adapter_gradients_equal_autograd():
    torch.manual_seed(0)
    layer = LoraLinear(nn.Linear(6, 5).requires_grad_(False), rank=2)
    nn.init.normal_(layer.up)
    inputs = torch.randn(2, 3, 6, requires_grad=True)
    plain = layer.base(inputs) + inputs @ layer.down.T @ layer.up.T
    ours, expected = (
        torch.autograd.grad(y.square().sum(), [inputs, layer.down, layer.up]) for y in (layer(inputs), plain)
    )
    torch.testing.assert_close(ours, expected)
    torch.testing.assert_close(layer.merged()(inputs), plain)


@pytest.mark.parametrize("rows", [1, 17, 300])
@pytest.mark.parametrize("kind", [Bf16Linear, PackedBf16Linear, Int8Linear])
def test_fast_layers_are_close_and_an_outlier_spoils_no_other_row(kind, rows):
    if kind is Int8Linear and not has_fast_int8(CPU):
        pytest.skip("int8 needs an x86 CPU")
    if kind is PackedBf16Linear and not has_fast_bf16(CPU):
        pytest.skip("packing needs a CPU with bf16")
    torch.manual_seed(0)
    linear, inputs = nn.Linear(64, 32), torch.randn(rows + 1, 64) + 0.5
    inputs[0, 0] = 3000
    with torch.no_grad():
        torch.testing.assert_close(kind(linear)(inputs)[1:].float(), linear(inputs)[1:], atol=0.04, rtol=0)


@pytest.mark.skipif(not has_fast_int8(CPU), reason="int8 needs an x86 CPU")
def test_without_bf16_and_vnni_the_default_is_int8_and_does_not_overflow():
    script = """
import torch
from track1.backbones.precision import Int8Linear, resolve_precision
linear = torch.nn.Linear(768, 64, bias=False).requires_grad_(False)
linear.weight.fill_(1)
inputs = torch.ones(40, 768).index_fill(1, torch.tensor([0]), 0)
print(resolve_precision("auto", torch.device("cpu")), float(Int8Linear(linear)(inputs).mean()))
"""
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2", "FBGEMM_ENABLE_INSTRUCTIONS": "AVX2"}
    chosen, total = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).split()
    assert (chosen, float(total)) == ("int8", pytest.approx(767, rel=0.01))


def changed_signature(*_):
    raise RuntimeError("expected at most 1 argument")


@pytest.mark.parametrize("wanted", ["auto", "bf16", "int8"])
@pytest.mark.parametrize(
    "ops",
    [
        {},
        {"_reorder_linear_weight": changed_signature, "linear_prepack": changed_signature},
        {
            "_reorder_linear_weight": lambda matrix, _: matrix,
            "_linear_pointwise": SimpleNamespace(default=lambda rows, matrix, *_: -rows @ matrix.T),
        },
    ],
    ids=["gone", "another signature", "another meaning"],
)
@torch.no_grad()
def test_results_stay_right_without_torchs_private_products(monkeypatch, request, wanted, ops):
    if wanted == "int8" and not has_fast_int8(CPU):
        pytest.skip("int8 needs an x86 CPU")
    for library in ("mkldnn", "quantized"):
        monkeypatch.setattr(torch.ops, library, SimpleNamespace(**ops))
    precision._works.cache_clear()
    request.addfinalizer(precision._works.cache_clear)
    model, inputs = nn.Sequential(nn.Linear(64, 32)), torch.randn(5, 64, generator=torch.Generator().manual_seed(0))
    expected = model(inputs)
    precision.convert_linears(model, precision.resolve_precision(wanted, CPU))
    torch.testing.assert_close(model(inputs).float(), expected, atol=0.04, rtol=0)


def test_a_lookup_on_another_device_never_reads_the_ids(tiny_bases):
    ids = torch.zeros(2, 3, dtype=torch.long, device="meta")  # it has no values, so any reading of them fails
    assert TokenTable(Path(tiny_bases["gpt2"]), "wte")(ids).shape == (2, 3, 32)


@pytest.mark.parametrize(
    ("cuda", "mps", "wanted", "picked"),
    [(1, 0, "auto", "cuda"), (1, 0, "cpu", "cpu"), (0, 1, "mps", "mps"), (0, 1, "auto", "cpu"), (0, 1, "cuda", None)],
)
def test_the_device_setting(monkeypatch, cuda, mps, wanted, picked):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: cuda)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    if picked:
        assert pick_device(wanted).type == picked
    else:
        with pytest.raises(Track1Error, match="the device cuda is set, but PyTorch finds none"):
            pick_device(wanted)


@pytest.mark.parametrize("count", [1, 5])
def test_lanes_keep_the_order_and_the_mode_and_leave_the_process_as_it_was(count):
    threads, interval = torch.get_num_threads(), sys.getswitchinterval()
    torch.set_num_threads(2)
    try:
        with torch.inference_mode():
            seen = map_in_lanes(lambda n: (n, torch.is_inference_mode_enabled(), torch.get_num_threads()), range(count))
        with ThreadPoolExecutor(1) as later:
            assert later.submit(torch.get_num_threads).result() == torch.get_num_threads() == 2
    finally:
        torch.set_num_threads(threads)
    assert seen == [(n, True, 1 if count > 1 else 2) for n in range(count)]
    assert sys.getswitchinterval() == pytest.approx(interval, abs=1e-5)
