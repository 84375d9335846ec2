"""Fetching base models, from a stand-in for the hub on loopback."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest
from huggingface_hub import constants

from track1.backbones import hub
from track1.backbones.spec import Backbone
from track1.errors import Track1Error

OLD, NEW = "a" * 40, "b" * 40
FILES = {"config.json": b"{}", "tokenizer.json": b"{}", "model.safetensors": b"weights", "onnx/model.onnx": b"unused"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        state, steps = self.server, self.path.partition("?")[0].strip("/").split("/")
        state.requests.append(self.path)
        if state.silent:
            state.ended.wait()
            return
        is_api = steps[0] == "api"
        revision = (steps[-1] if "revision" in steps else "main") if is_api else steps[3]
        commit, file = state.main if revision == "main" else revision, "/".join(steps[4:])
        status, code, body = 200, "", state.files.get(file)
        if state.failure and (not is_api or state.failure[1] != "GatedRepo"):
            (status, code), body = state.failure, b""
        elif is_api:
            listed = [{"rfilename": name} for name in state.files]
            body = json.dumps({"id": "team/model", "sha": commit, "siblings": listed}).encode()
        elif body is None:
            status, code, body = 404, "EntryNotFound", b""
        self.send_response(status)
        etag = hashlib.sha1(body).hexdigest()
        for header in {
            "X-Repo-Commit": commit,
            "X-Error-Code": code,
            "ETag": etag,
            "Content-Length": len(body),
        }.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body if self.command == "GET" else b"")

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as state:
        vars(state).update(
            main=OLD, files=dict(FILES), failure=None, silent=False, requests=[], ended=threading.Event()
        )
        url = f"http://127.0.0.1:{state.server_port}"
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")
        monkeypatch.setattr(huggingface_hub.hf_api.api, "endpoint", url)
        monkeypatch.setenv("HF_TOKEN", "none")
        threading.Thread(target=state.serve_forever, args=[0.01], daemon=True).start()
        yield state
        state.ended.set()
        state.shutdown()


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_pinned_model_stays_when_the_hub_moves_on(server, monkeypatch, tmp_path):
    spec = hub.pinned(Backbone(base="team/model"))
    server.main = NEW
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "another machine"))
    assert (spec.revision, hub.base_folder(spec).name) == (OLD, OLD)
    assert hub.base_folder(Backbone(base="team/model")).name == NEW


def test_a_cached_model_costs_no_request(server):
    assert names(hub.base_folder(Backbone(base="team/model"))) == FILES.keys() - {"onnx/model.onnx"}
    server.requests.clear()
    hub.base_folder(Backbone(base="team/model"), with_pooling=True)
    assert not server.requests


def test_a_cache_without_the_pooling_or_a_shard_is_completed(server):
    shards = {f"model-0000{n}-of-00002.safetensors": b"part" for n in (1, 2)}
    server.files = {
        "config.json": b"{}",
        "tokenizer.json": b"{}",
        "model.safetensors.index.json": json.dumps({"weight_map": dict(zip("ab", shards, strict=True))}).encode(),
        "modules.json": b'[{"path": "1_Pooling", "type": "Pooling"}]',
        "1_Pooling/config.json": b"{}",
    } | shards
    folder = hub.base_folder(Backbone(base="team/model"))
    for lost in ("modules.json", max(shards)):
        (folder / lost).unlink()
        assert names(hub.base_folder(Backbone(base="team/model"), with_pooling=True)) == server.files.keys()


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        ((401, "RepoNotFound"), "is not on the hub"),
        ((404, "RevisionNotFound"), "has no revision v2"),
        ((403, "GatedRepo"), "is gated: accept its terms"),
        ((403, ""), "is refused"),
        ((429, ""), "limits the rate"),
        ((503, ""), r"the hub failed \(HTTP 503\)"),
    ],
)
def test_each_failure_has_its_own_message(server, failure, message):
    server.failure = failure
    with pytest.raises(Track1Error, match=f"^the base model team/model .*{message}"):
        hub.base_folder(Backbone(base="team/model", revision="v2"))


def test_pickled_weights_are_refused_before_any_download(server):
    server.files["pytorch_model.bin"] = server.files.pop("model.safetensors")
    with pytest.raises(Track1Error, match="no pickle is loaded"):
        hub.base_folder(Backbone(base="team/model"))
    assert len(server.requests) == 1


def test_a_hub_that_never_replies_is_given_up_on(server, monkeypatch):
    server.silent = True
    monkeypatch.setattr(hub, "TIMEOUT_SECONDS", 0.2)
    with pytest.raises(Track1Error, match="the hub does not reply"):
        hub.base_folder(Backbone(base="team/model"))
