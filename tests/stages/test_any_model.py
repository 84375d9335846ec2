"""Hub models of many kinds, in every number format, against transformers and sentence-transformers."""

import json
import shutil
from pathlib import Path

import pytest
import torch
import transformers
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer import modules

from track1.backbones.causal import load_causal
from track1.backbones.decoding import Node
from track1.backbones.device import has_fast_int8
from track1.backbones.gpt2 import Gpt2
from track1.backbones.hub import base_folder
from track1.backbones.packing import pack
from track1.backbones.spec import Backbone
from track1.errors import Track1Error
from track1.generation.pointer import GeneratorModel
from track1.generation.sampling import sample_answers
from track1.knowledge.encoder import Encoder
from track1.store.settings import GenerationSettings
from track1.training.objectives.generator import answer_losses

CPU = torch.device("cpu")
FORMATS = ["bf16", *["int8"] * has_fast_int8(CPU)]
TEXTS = ["Is there a café?", "  Dogs stay FREE in rooms 1-9. ", "退房时间是几点？", "the pool is on the roof and " * 80]

SIZES = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "initializer_range": 0.1}
INNER = SIZES | {"intermediate_size": 64}
GROUPED = INNER | {"num_key_value_heads": 1, "head_dim": 16}
ENCODERS = {
    "mpnet": INNER,
    "roberta": INNER,
    "deberta": INNER | {"relative_attention": True},
    "distilbert": SIZES | {"hidden_dim": 64},
    "t5": {"d_model": 32, "d_kv": 16, "d_ff": 64, "num_layers": 2, "num_heads": 2},
    "qwen2": GROUPED,
    "bert": INNER | {"is_decoder": True},
}
CAUSAL = {
    "gpt2 scaled by layer": SIZES | {"scale_attn_by_inverse_layer_idx": True},
    "gpt2 unscaled": SIZES | {"scale_attn_weights": False},
    "gpt2 relu": SIZES | {"activation_function": "relu"},
    "gpt2 epsilon": SIZES | {"layer_norm_epsilon": 0.1},
    "gpt2 narrow": SIZES | {"n_inner": 48},
    "gpt2 untied": SIZES | {"tie_word_embeddings": False},
    "qwen2": GROUPED,
    "mistral": GROUPED | {"sliding_window": 4},
    "bloom": SIZES,
    "mamba": {"hidden_size": 32, "num_hidden_layers": 2},
}


def saved(folder, kind, name, options, tokenizer, **saving):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(name.split()[0], vocab_size=50257, pad_token_id=0, **options)
    model = kind.from_config(config).eval()
    model.save_pretrained(folder, **saving)
    shutil.copy(Path(tokenizer, "tokenizer.json"), folder)
    return model


def assert_same_embeddings(name, texts=TEXTS):
    encoder, reference = Encoder(Backbone(base=name, rank=0)), SentenceTransformer(name, device="cpu")
    for documents, encode in ((False, reference.encode_query), (True, reference.encode_document)):
        some = texts if not documents else texts[:2]
        expected = encode(some, convert_to_tensor=True, normalize_embeddings=True)
        torch.testing.assert_close(encoder.encode(some, documents), expected, atol=2e-5, rtol=0)
    return encoder


@pytest.mark.parametrize(
    "name",
    [
        "sentence-transformers/all-MiniLM-L6-v2",
        "sentence-transformers/all-mpnet-base-v2",
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "intfloat/e5-small-v2",
    ],
)
def test_embeddings_equal_sentence_transformers(name):
    encoder = assert_same_embeddings(str(base_folder(Backbone(base=name), with_pooling=True)))
    exact = encoder.encode(TEXTS[:2])
    assert (encoder.for_inference("bf16", "cpu").encode(TEXTS[:2]) * exact).sum(1).min() > 0.999


@pytest.mark.parametrize("include_prompt", [True, False])
@pytest.mark.parametrize("mode", ["cls", "lasttoken", ("max", "mean", "weightedmean", "mean_sqrt_len_tokens")])
def test_a_models_own_pooling_prompts_length_and_dense_layer(tiny_bases, tmp_path, mode, include_prompt):
    reader = modules.Transformer(tiny_bases["bert"], max_seq_length=20)
    pooling = modules.Pooling(32, mode, include_prompt)
    layers = [reader, pooling, modules.Dense(pooling.get_embedding_dimension(), 8)]
    SentenceTransformer(modules=layers, prompts={"query": "query: ", "document": "an answer: "}).save(str(tmp_path))
    assert_same_embeddings(str(tmp_path))


def test_first_token_pooling_as_older_files_name_it(tmp_path):
    folder = base_folder(Backbone(base="sentence-transformers/all-MiniLM-L6-v2"), with_pooling=True)
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    flags = {"word_embedding_dimension": 384, "pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}
    (tmp_path / "1_Pooling/config.json").write_text(json.dumps(flags))
    first = assert_same_embeddings(str(tmp_path), TEXTS[:2]).encode(TEXTS[:1])
    assert first[0] @ Encoder(Backbone(base=str(folder), rank=0)).encode(TEXTS[:1])[0] < 0.9


def test_a_module_that_is_not_implemented_is_refused(tiny_bases, tmp_path):
    shutil.copytree(tiny_bases["bert"], tmp_path, dirs_exist_ok=True)
    (tmp_path / "modules.json").write_text('[{"path": "1_LSTM", "type": "sentence_transformers.models.LSTM"}]')
    with pytest.raises(Track1Error, match=r"modules\.json: track1 does not implement the module LSTM"):
        Encoder(Backbone(base=str(tmp_path), rank=0))


@pytest.mark.parametrize("name", ENCODERS)
def test_any_encoder_trains_and_runs_in_every_format(tiny_bases, tmp_path, name):
    reference = saved(tmp_path, transformers.AutoModel, name, ENCODERS[name], tiny_bases["bert"])
    reference, spec = reference.encoder if name == "t5" else reference, Backbone(base=str(tmp_path), rank=2)
    encoder = Encoder(spec)
    tokens = encoder.tokenize(TEXTS[:2])
    means = [reference(torch.tensor([each["ids"]])).last_hidden_state[0].mean(0) for each in tokens]
    expected = torch.nn.functional.normalize(torch.stack(means))
    torch.testing.assert_close(encoder(tokens), expected, atol=1e-4, rtol=0)
    with torch.autocast("cpu", torch.bfloat16):
        encoder(tokens)[:, 0].sum().backward()
    assert any(weight.grad.any() for weight in encoder.parameters() if weight.grad is not None)
    for precision in FORMATS:
        assert (Encoder(spec).for_inference(precision, "cpu").encode(TEXTS[:2]) * expected).sum(1).min() > 0.99


@pytest.mark.parametrize("name", CAUSAL)
@torch.no_grad()
def test_any_causal_model_reads_and_decodes_as_transformers_does(tiny_bases, tmp_path, name):
    reference = saved(tmp_path, transformers.AutoModelForCausalLM, name, CAUSAL[name], tiny_bases["gpt2"])
    model, prompts = load_causal(Backbone(base=str(tmp_path)))[0], [[5, 900, 17, 4000, 3, 8], [77], [1, 2, 3]]

    def assert_predicts(states, nodes):
        whole = [torch.tensor([[*prompts[node.prompt], *node.tokens]]) for node in nodes]
        expected = torch.stack([reference(each).logits[0, -1, :50] for each in whole])
        torch.testing.assert_close(states @ model.output_vectors(torch.arange(50)).T, expected, atol=1e-4, rtol=1e-4)

    (tokens, layout), roots, ends = pack(prompts, CPU), [Node(n, ()) for n in range(3)], torch.tensor([5, 6, 9])
    tree = model.decoding_tree(layout)
    assert_predicts(model(tokens, layout, wanted=ends), roots)
    assert_predicts(model(tokens, tree)[ends], roots)
    for nodes in ([Node(0, (4,)), Node(0, (6,)), Node(1, (4,))], [Node(0, (6, 2)), Node(1, (4, 7)), Node(1, (4, 9))]):
        tree.grow(nodes)
        assert_predicts(model(torch.tensor([node.tokens[-1] for node in nodes]), tree), nodes)


@pytest.mark.parametrize("precision", FORMATS)
def test_a_generator_on_another_causal_model_learns_its_answer(tiny_bases, tmp_path, precision):
    saved(tmp_path, transformers.AutoModelForCausalLM, "qwen2", GROUPED, tiny_bases["gpt2"])
    model = GeneratorModel(Backbone(base=str(tmp_path), rank=4))
    model.notes["common"] = [model.end]
    prompt = model.prompt("Pets?", "Pets", "Dogs stay free.")
    optimizer = torch.optim.Adam([each for each in model.parameters() if each.requires_grad], 0.01)
    for _ in range(40):
        answer_losses(model, [prompt], [model.answer_ids("Dogs stay.")]).sum().backward()
        optimizer.step()
        optimizer.zero_grad()
    settings = GenerationSettings(samples=2, paste_damping=1)
    (samples,) = sample_answers(model.for_inference(precision, "cpu"), [prompt], [0], settings)
    assert [sample.text for sample in samples] == ["Dogs stay."]


@torch.no_grad()
def test_sharded_weights_read_as_whole_ones(tiny_bases, tmp_path):
    for name, kind in (("bert", transformers.BertModel), ("gpt2", transformers.GPT2LMHeadModel)):
        kind.from_pretrained(tiny_bases[name]).save_pretrained(tmp_path / name, max_shard_size="40KB")
        shutil.copy(Path(tiny_bases[name], "tokenizer.json"), tmp_path / name)
        assert len(list(tmp_path.glob(f"{name}/*.safetensors"))) > 2
    sharded, whole = (Encoder(Backbone(base=str(each), rank=0)) for each in (tmp_path / "bert", tiny_bases["bert"]))
    assert sharded.encode(TEXTS[:2]).equal(whole.encode(TEXTS[:2]))
    sharded, whole = (load_causal(Backbone(base=str(each)))[0] for each in (tmp_path / "gpt2", tiny_bases["gpt2"]))
    assert isinstance(sharded, Gpt2) and sharded(*pack([[4, 5]], CPU)).equal(whole(*pack([[4, 5]], CPU)))


def test_a_tokenizer_without_tokenizer_json(tiny_bases, tmp_path):
    shutil.copytree(tiny_bases["bert"], tmp_path, dirs_exist_ok=True, ignore=lambda *_: ["tokenizer.json"])
    with pytest.raises(Track1Error, match=r"tokenizer\.json: is missing"):
        Encoder(Backbone(base=str(tmp_path), rank=0))
    (tmp_path / "vocab.txt").write_text("[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\ndog\n##s\n")
    assert Encoder(Backbone(base=str(tmp_path), rank=0)).tokenize(["Dogs"])[0]["ids"] == [2, 5, 6, 3]
