"""Our packed GPT-2 and BERT, adapters and number formats, against transformers and plain PyTorch."""

import os
import subprocess
import sys
from random import Random

import pytest
import torch
import transformers
from safetensors.torch import save_file
from torch import nn

from track1.errors import Track1Error
from track1.models.decoding import Node
from track1.models.device import has_fast_int8
from track1.models.gpt2 import load_gpt2, load_gpt2_tokenizer
from track1.models.lora import LoraLinear, add_adapters
from track1.models.packing import pack
from track1.models.precision import Bf16Linear, Int8Linear
from track1.models.text_encoder import TextEncoder
from track1.models.token_table import TokenTable

CPU = torch.device("cpu")


@pytest.mark.parametrize("training", [False, True])
def test_gpt2_equals_transformers(tiny_bases, training):
    sequences = [[5, 900, 17, 4000, 3], [77], [1, 2, 3]]
    states = load_gpt2(tiny_bases["gpt2"]).requires_grad_(training)(*pack(sequences, CPU))
    reference = transformers.GPT2Model.from_pretrained(tiny_bases["gpt2"])
    expected = torch.cat([reference(torch.tensor([each])).last_hidden_state[0] for each in sequences])
    torch.testing.assert_close(states, expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("seed", range(5))
@torch.no_grad()
def test_any_tree_decodes_as_transformers_reads_its_whole_paths(tiny_bases, seed):
    random, model = Random(seed), load_gpt2(tiny_bases["gpt2"])
    reference = transformers.GPT2Model.from_pretrained(tiny_bases["gpt2"])
    prompts = [random.choices(range(5000), k=random.randint(1, 120)) for _ in range(4)]
    tokens, layout = pack(prompts, CPU)
    tree, known = model.decoding_tree(layout, most_nodes=27, deepest=27), [Node(n, ()) for n in range(4)]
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


def test_bert_gradients_equal_transformers(tiny_bases):
    texts, encoder = ["a rather longer text than the other", "short"], TextEncoder(tiny_bases["bert"])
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
    table, ids = TokenTable(str(tmp_path), "table"), torch.tensor([[49, 0], [7, 49]])
    assert torch.equal(table(ids), stored[ids].float())
    with pytest.raises(Track1Error, match="token 50"):
        table(torch.tensor([50]))
    with pytest.raises(Track1Error, match="has no wte"):
        TokenTable(str(tmp_path), "wte")


@pytest.mark.parametrize("name", ["sentence-transformers/all-MiniLM-L6-v2", "cross-encoder/ms-marco-MiniLM-L6-v2"])
def test_bert_equals_transformers(name):
    pairs = [("Is there a café?", "Yes, on the 2nd floor."), ("Dogs?", "No.")]
    encoder = TextEncoder(name)
    tokenizer, reference = (
        transformers.AutoTokenizer.from_pretrained(name),
        transformers.AutoModel.from_pretrained(name),
    )
    expected = [reference(**tokenizer(*pair, return_tensors="pt")).last_hidden_state[0].mean(0) for pair in pairs]
    torch.testing.assert_close(encoder(encoder.tokenize(pairs, 50)), torch.stack(expected), atol=1e-4, rtol=1e-4)


def test_another_kind_of_backbone_ignores_padding(tiny_bases):
    encoder = TextEncoder(tiny_bases["gpt2"])
    texts = encoder.tokenize(["a rather longer text than the other", "short"], 50)
    torch.testing.assert_close(encoder(texts)[1], encoder(texts[1:])[0], atol=1e-4, rtol=1e-4)


def test_special_tokens_in_text_stay_text(tiny_bases):
    assert 50256 not in load_gpt2_tokenizer(tiny_bases["gpt2"]).encode("a <|endoftext|> b").ids
    assert TextEncoder(tiny_bases["bert"]).tokenize(["a [SEP] b"], 50)[0]["ids"].count(102) == 1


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
@pytest.mark.parametrize("kind", [Bf16Linear, Int8Linear])
def test_fast_layers_are_close_and_an_outlier_spoils_no_other_row(kind, rows):
    if kind is Int8Linear and not has_fast_int8(CPU):
        pytest.skip("int8 needs an x86 CPU")
    torch.manual_seed(0)
    linear, inputs = nn.Linear(64, 32), torch.randn(rows + 1, 64) + 0.5
    inputs[0, 0] = 3000
    with torch.no_grad():
        torch.testing.assert_close(kind(linear)(inputs)[1:].float(), linear(inputs)[1:], atol=0.04, rtol=0)


@pytest.mark.skipif(not has_fast_int8(CPU), reason="int8 needs an x86 CPU")
def test_without_bf16_and_vnni_the_default_is_int8_and_does_not_overflow():
    script = """
import torch
from track1.models.precision import Int8Linear, resolve_precision
linear = torch.nn.Linear(768, 64, bias=False).requires_grad_(False)
linear.weight.fill_(1)
inputs = torch.ones(40, 768).index_fill(1, torch.tensor([0]), 0)
print(resolve_precision("auto", torch.device("cpu")), float(Int8Linear(linear)(inputs).mean()))
"""
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    precision, total = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).split()
    assert (precision, float(total)) == ("int8", pytest.approx(767, rel=0.01))
