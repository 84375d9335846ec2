import json
import random

import pytest
import torch
from accelerate.state import AcceleratorState
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import GPT2Config, GPT2Model, PreTrainedTokenizerFast

from track1_baselines.cli import app

# An answer shares no word with its question, so only learning can pair them.
TOPICS = {
    "can my dog come": "pets stay free",
    "where do cars go": "parking lies behind",
    "is there wifi": "internet works everywhere",
    "when may i arrive": "doors open early",
    "which cards are taken": "only visa please",
    "any place to swim": "our pool awaits",
    "what about smoking": "never inside sorry",
    "who carries bags": "porters help gladly",
}
ORDINARY = ["book a room", "thanks goodbye", "find me a hotel", "two nights"]


@pytest.fixture(scope="package", autouse=True)
def own_accelerator_and_thread():
    """accelerate keeps one precision a process, and tiny models are quickest on one thread."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    AcceleratorState._reset_state(reset_partial_state=True)
    yield
    AcceleratorState._reset_state(reset_partial_state=True)
    torch.set_num_threads(threads)


def command(*words):
    app([str(word) for word in words], standalone_mode=False)


def dump(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))
    return path


@pytest.fixture(scope="session")
def next_turn_files(tmp_path_factory):
    folder, draw = tmp_path_factory.mktemp("next_turn"), random.Random(0)
    dialogues = [[{"speaker": "U", "text": q}, {"speaker": "S", "text": a}] for q, a in TOPICS.items()]
    questions = []
    for question, answer in [*TOPICS.items()] * 3:
        options = draw.sample([each for each in TOPICS.values() if each != answer], 5)
        options.insert(place := draw.randrange(6), answer)
        questions.append({"context": [question], "options": options, "answer": place})
    return dump(folder / "train.json", dialogues * 4), dump(folder / "test.json", questions)


@pytest.fixture(scope="session")
def dataroot(tmp_path_factory):
    root = tmp_path_factory.mktemp("dataroot")
    knowledge, logs, labels = {}, [], []
    for doc_id, (question, answer) in enumerate(TOPICS.items()):
        domain = "hotel" if doc_id % 2 else "ferry"
        entity = knowledge.setdefault(domain, {"*": {"name": None, "docs": {}}})["*"]
        entity["docs"][doc_id] = {"title": question, "body": answer}
        logs.append([{"speaker": "S", "text": "hello"}, {"speaker": "U", "text": question}])
        cited = [{"domain": domain, "entity_id": "*", "doc_id": doc_id}]
        labels.append({"target": True, "knowledge": cited, "response": f"yes {answer}"})
    dump(root / "knowledge.json", knowledge)
    logs, labels = logs[:4] * 2, labels[:4] * 2  # half of the snippets are never asked for
    dump(root / "train" / "logs.json", logs + [[{"speaker": "U", "text": text}] for text in ORDINARY])
    dump(root / "train" / "labels.json", labels + [{"target": False}] * len(ORDINARY))
    return root


@pytest.fixture(scope="session")
def tiny_gpt2(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gpt2")
    words = dict.fromkeys(["<end>", "<unk>", *" ".join([*TOPICS, *TOPICS.values(), *ORDINARY, "hello yes"]).split()])
    tokenizer = Tokenizer(models.WordLevel({word: place for place, word in enumerate(words)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<end>").save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"n_embd": 32, "n_layer": 2, "n_head": 2, "n_positions": 512, "initializer_range": 0.1}
    GPT2Model(GPT2Config(vocab_size=len(words), bos_token_id=0, eos_token_id=0, **sizes)).save_pretrained(folder)
    return str(folder)
