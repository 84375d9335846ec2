"""What a team that runs the server relies on: chat clients, access, reloading, the log, and clients that misbehave."""

import json
import socket
import threading
import time
from contextlib import ExitStack
from types import SimpleNamespace

import httpx2
import openai
import pytest
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families

from server.fake_pipeline import NOT_COVERED, answered
from track1.formats.faq import load_knowledge
from track1.server import connections, reloading
from track1.server.app import Access, create_app
from track1.server.service import Service

KEY = {"Authorization": "Bearer s3cret"}
HEAD = "POST /v1/respond HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n"


def ask(client, text, **options):
    return client.post("/v1/respond", json={"turns": text}, **options)


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def metrics(client):
    families = text_string_to_metric_families(client.get("/metrics").text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


def connect(url, sent=""):
    connection = socket.create_connection(("127.0.0.1", httpx2.URL(url).port), timeout=20)
    connection.sendall(sent.encode())
    return connection


def is_closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True


def test_the_openai_package(start_server, pipeline):
    url, http = start_server(pipeline, Access(key="s3cret")), httpx2.Client(trust_env=False)
    messages = [
        {"role": "system", "content": "Be Bridge."},
        {"role": "assistant", "content": "Try Acorn House."},
        {"role": "user", "content": [{"type": "text", "text": "Can I park?"}]},
    ]
    with openai.OpenAI(base_url=f"{url}/v1", api_key="s3cret", http_client=http) as client:
        assert [each.id for each in client.models.list()] == ["track1"]
        whole = client.chat.completions.create(model="any", messages=messages, temperature=0)
        assert whole.choices[0].message.content == "Parking is free."
        assert (whole.track1["status"], whole.track1["confidence"]) == ("answered", 0.9)
        assert whole.track1["snippets"][0]["title"] == "Is there parking?"
        with client.chat.completions.stream(model="track1", messages=messages) as stream:
            choice = stream.get_final_completion().choices[0]
        assert (choice.message.content, choice.finish_reason) == ("Parking is free.", "stop")
        with pytest.raises(openai.UnprocessableEntityError, match="the last must be the user's"):
            client.chat.completions.create(model="track1", messages=messages[:2])
        with pytest.raises(openai.AuthenticationError):
            client.with_options(api_key="wrong").models.list()


def test_every_route_that_shows_knowledge_needs_the_key(pipeline):
    with TestClient(create_app(Service(pipeline), Access(key="s3cret"))) as client:
        paths = client.get("/openapi.json").json()["paths"]
        codes = {path: client.request(method, path, json={}).status_code for path in paths for method in paths[path]}
        assert {path for path, code in codes.items() if code != 401} == {"/health", "/metrics"}
        assert ask(client, "echo a", headers={"Authorization": b"Bearer \xe9"}).status_code == 401
        assert ask(client, "echo a", headers=KEY).json()["response"] == "a"


def test_the_page_asks_for_the_key(browser, start_server, pipeline):
    with browser.new_page() as page:
        page.goto(start_server(pipeline, Access(key="s3cret")))
        page.fill("#key", "s3cret")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Can I park at Acorn?").click()
        assert page.locator(".reply .message").inner_text() == "Parking is free."


def test_other_sites_and_names_only_where_they_are_allowed(start_server, pipeline):
    site = "https://shop.example"
    for access, allowed in ((Access(()), None), (Access(["faq.example"], [site]), site)):
        with httpx2.Client(base_url=start_server(pipeline, access), trust_env=False) as client:
            for origin, wanted in ((site, allowed), ("https://other.example", None)):
                asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
                assert (
                    client.options("/v1/respond", headers=asking).headers.get("Access-Control-Allow-Origin") == wanted
                )
            assert client.get("/health", headers={"Host": "faq.example"}).status_code == (200 if allowed else 400)


class FirstEntry:
    def replace_knowledge(self, path):
        self.knowledge = load_knowledge(path)

    def respond_batch(self, dialogues):
        first = self.knowledge.snippets[0]
        return [answered(first.entity, first.title, first.body) for _ in dialogues]


def test_an_edit_is_taken_up_and_a_broken_one_is_not(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(reloading, "POLL_SECONDS", 0.02)
    (faq := tmp_path / "faq.csv").write_text("question,answer\nFee?,£1")
    reloader, pipeline = reloading.Reloader(faq), FirstEntry()
    pipeline.replace_knowledge(faq)

    def save(text):
        (draft := tmp_path / "draft").write_text(text)
        draft.replace(faq)

    with TestClient(create_app(Service(pipeline, reloader), Access(key="s3cret")), headers=KEY) as client:
        save("question,answer\nFee?,")
        until(lambda: client.get("/health").json()["status"] == "stale")
        assert "line 2: 'Fee?' has no answer" in client.get("/health").json()["error"]
        assert "error" not in client.get("/health", headers={"Authorization": ""}).json()
        assert ask(client, "Fee?").json()["response"] == "£1"
        save("question,answer\nFee?,£2")
        until(lambda: metrics(client)["track1_reloads_total", "loaded"] == 1)
        assert (ask(client, "Fee?").json()["response"], client.get("/health").json()["status"]) == ("£2", "ok")
        assert metrics(client)["track1_reloads_total", "failed"] == 1 and "has no answer" in caplog.text


def test_questions_are_counted_and_logged(pipeline, tmp_path):
    with TestClient(create_app(Service(pipeline, log=(log := tmp_path / "log.jsonl")))) as client:
        replies = [ask(client, text).json() for text in ("echo a", "Why\n\x1b?", "refuse")]
        counted = metrics(client)
    assert replies[1]["message"] == NOT_COVERED
    assert [counted["track1_requests_total", each] for each in ("answered", "no_answer", "refused")] == [1, 1, 1]
    assert (counted["track1_request_seconds_count",], counted["track1_queue",]) == (3, 0)
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert [(each["question"], each["status"]) for each in lines] == [
        ("echo a", "answered"),
        ("Why\n\x1b?", "no_answer"),
    ]
    assert log.stat().st_mode & 0o777 == 0o600


def test_a_request_whose_client_has_gone_is_not_computed(start_server, pipeline):
    busy, release = threading.Event(), threading.Event()

    def held(dialogues):
        busy.set()
        release.wait(20)
        return pipeline.respond_batch(dialogues)

    url = start_server(SimpleNamespace(respond_batch=held))
    with httpx2.Client(base_url=url, trust_env=False) as client, connect(url, HEAD.format(14) + '{"turns": "a"}'):
        assert busy.wait(20)
        with connect(url, HEAD.format(14) + '{"turns": "b"}'):
            until(lambda: client.get("/health").json()["waiting"] == 1)
        until(lambda: metrics(client)["track1_requests_total", "abandoned"] == 1)
        release.set()
        ask(client, "c")
    assert pipeline.seen == [["a"], ["c"]]


def test_a_connection_that_stalls_is_closed(start_server, pipeline, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.2)
    url = start_server(pipeline)
    for sent in ("", "POST /v1", HEAD.format(99) + "{"):
        with connect(url, sent) as connection:
            assert is_closed(connection)


def test_idle_connections_give_way_at_the_cap(start_server, pipeline, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 100)
    monkeypatch.setattr(connections, "limits", lambda: (5, 64))
    url = start_server(pipeline)
    with ExitStack() as stack, httpx2.Client(base_url=url, trust_env=False) as client:
        idle = [stack.enter_context(connect(url)) for _ in range(9)]
        assert ask(client, "echo in").json()["response"] == "in"
        assert all(map(is_closed, idle[:5]))
