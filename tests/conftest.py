import os
import shutil
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings
lazy import torch
lazy from playwright.sync_api import sync_playwright
lazy from transformers import BertConfig, BertModel, GPT2Config, GPT2LMHeadModel

lazy from track1.backbones.hub import base_folder
lazy from track1.backbones.spec import Backbone
lazy from track1.cli.main import app
lazy from track1.formats.faq import load_knowledge
lazy from track1.formats.files import write_json
lazy from track1.formats.reviews import with_reviews
lazy from track1.runner.loading import Model
lazy from track1.server.app import Access
lazy from track1.server.run import listen, make_server, url
lazy from track1.server.service import Service

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

if "PYTEST_XDIST_WORKER" in os.environ:  # threads that share a core spin against each other
    os.environ["OMP_NUM_THREADS"] = "1"

ROOT = Path(__file__).parent.parent


def pytest_addoption(parser):
    parser.addoption("--require-browser", action="store_true", help="Fail the browser tests if there is no Chromium.")


@pytest.fixture(scope="module")
def browser(pytestconfig):
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if path is None:
        (pytest.fail if pytestconfig.getoption("require_browser") else pytest.skip)("no chromium on PATH")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as launched:
        yield launched


@pytest.fixture(scope="session")
def shared_data():
    path = ROOT.parent / "shared" / "data"
    if not path.is_dir():
        pytest.skip("the DSTC9 data is not at ../shared/data")
    return path


@pytest.fixture(scope="session")
def sample_root():
    return ROOT / "pipeline" / "track1" / "sample"


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRACK1_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def shipped():
    return Model()


@pytest.fixture(scope="session")
def tiny_bases(tmp_path_factory):
    """A GPT-2 and a BERT with random weights, a few dimensions wide, and the real tokenizers."""
    folder = tmp_path_factory.mktemp("bases")
    torch.manual_seed(0)
    GPT2LMHeadModel(GPT2Config(n_embd=32, n_layer=2, n_head=2, initializer_range=0.1)).save_pretrained(folder / "gpt2")
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    BertModel(BertConfig(initializer_range=0.1, **sizes)).save_pretrained(folder / "bert")
    for name, hub in (("gpt2", "distilbert/distilgpt2"), ("bert", "sentence-transformers/all-MiniLM-L6-v2")):
        shutil.copyfile(base_folder(Backbone(base=hub)) / "tokenizer.json", folder / name / "tokenizer.json")
    return {"gpt2": str(folder / "gpt2"), "bert": str(folder / "bert")}


@pytest.fixture
def track1(capsys):
    """Runs a command in this process, and returns what it printed."""

    def call(*words):
        app([str(word) for word in words], standalone_mode=False)
        return capsys.readouterr()

    return call


@pytest.fixture
def start_server():
    """Starts real servers on free loopback ports, and returns the URL of each."""
    with ExitStack() as stack:

        def start(pipeline, access=None, **options):
            listener = stack.enter_context(listen("127.0.0.1", 0))
            server = make_server(Service(pipeline, **options), listener, access or Access(()))
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            address = url(listener)
            thread.start()
            stack.callback(thread.join, 10)
            stack.callback(setattr, server, "should_exit", True)
            return address

        yield start


@pytest.fixture(scope="session")
def review_root(tmp_path_factory):
    """The example reviews as a DSTC11 data root, with a split of four model-labelled turns."""
    example, root = ROOT / "examples" / "reviews", tmp_path_factory.mktemp("reviews")
    base, hotels = with_reviews(load_knowledge(example / "faq.csv"), example / "reviews.csv"), {}
    for entity, snippets in base.by_entity.items():
        reviews = {}
        for each in snippets[sum(each.kind == "faq" for each in snippets) :]:
            reviews.setdefault(each.doc_id, {"traveler_type": "Couples", "sentences": {}})["sentences"][
                each.sent_id
            ] = each.body
        faqs = {each.doc_id: {"question": each.title, "answer": each.body} for each in snippets if each.title}
        hotels[entity.entity_id] = {
            "name": entity.name.upper(),
            "faqs": faqs,
            "reviews": dict(enumerate(reviews.values())),
        }
    turns = [  # each with its gold (entity, review, sentence), or (entity, entry)
        ("Harbour Inn has rooms.", "Is the wifi any good?", [(0, 1, 0), (0, 2, 2), (0, 4, 0), (0, 5, 2), (0, 1)]),
        (
            "There are Harbour Inn and Maple Lodge.",
            "Is either of them quiet?",
            [(0, 0, 1), (0, 1, 2), (0, 3, 0), (0, 5, 0), (1, 0, 0), (1, 1, 0), (1, 3, 0)],
        ),
        ("How about Juniper Hostel?", "Are the staff friendly there?", [(2, 0, 1)]),
        ("How about Juniper Hostel?", "Please book it for two nights from Friday.", []),
    ]
    keys = "entity_id", "doc_id", "sent_id"
    cited = [
        [
            {"domain": "hotel", "doc_type": "review" if ids[2:] else "faq", **dict(zip(keys, ids, strict=False))}
            for ids in gold
        ]
        for *_, gold in turns
    ]
    files = {
        "knowledge.json": {"hotel": hotels},
        "demo/logs.json": [[{"speaker": "S", "text": s}, {"speaker": "U", "text": u}] for s, u, _ in turns],
        "demo/labels.json": [
            {"target": True, "knowledge": refs, "response": "Guests differ."} if refs else {"target": False}
            for refs in cited
        ],
    }
    for name, content in files.items():
        write_json(root / name, content)
    return root
