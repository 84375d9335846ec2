import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx2
import pytest
from fastapi.testclient import TestClient

from track1.errors import Track1Error
from track1.formats.logs import Turn
from track1.server.app import create_app
from track1.server.batcher import Batcher
from track1.server.service import Service

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def client(pipeline):
    with TestClient(create_app(Service(pipeline))) as client:
        yield client


@pytest.fixture
def live(start_server, pipeline):
    with httpx2.Client(base_url=start_server(pipeline), trust_env=False) as client:
        yield client


def ask(client, turns):
    return client.post("/v1/respond", json={"turns": turns})


def test_a_dialogue_is_answered(client):
    reply = ask(client, [{"speaker": "S", "text": "Try Acorn House."}, {"speaker": "u", "text": "Can I park?"}]).json()
    assert (reply["status"], reply["response"]) == ("answered", "Parking is free.")
    assert (reply["snippets"][0]["title"], reply["entity"]["name"]) == ("Is there parking?", "Acorn House")


def test_an_ambiguous_question_lists_the_candidates(client):
    reply = ask(client, "Can I park?").json()
    assert (reply["status"], reply["response"]) == ("ambiguous", None)
    assert [entity["name"] for entity in reply["candidates"]] == ["Acorn House", "Bridge Inn"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "broken JSON at character 1"),
        ("[]", "expected a JSON object"),
        ("{}", "at turns: Field required"),
        ('{"turns": []}', "the dialogue is empty"),
        ('{"turns": NaN}', "at turns: "),
        (r'{"turns": "\ud83d"}', "at turns[0].text"),
        ('{"turns": [{"speaker": "X", "text": "hi"}]}', "at turns[0].speaker"),
        ('{"turns": [{"speaker": "S", "text": "hi"}]}', "the last turn must be the user's"),
        pytest.param(json.dumps({"turns": [{"speaker": "U", "text": ""}] * 101}), "limit of 100 turns", id="turns"),
        ('{"turns": "refuse"}', "this turn is refused"),
    ],
)
def test_a_bad_request_gets_422(client, body, cause):
    response = client.post("/v1/respond", content=body, headers=JSON)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


def test_a_crash_gets_500_and_the_server_goes_on(client, caplog):
    response = ask(client, "crash")
    assert response.status_code == 500
    assert "a private detail" in caplog.text and "a private detail" not in response.text
    assert ask(client, "echo on").json()["response"] == "on"


def test_health_and_openapi(client):
    assert client.get("/health").json() == {"status": "ok", "waiting": 0}
    responses = client.get("/openapi.json").json()["paths"]["/v1/respond"]["post"]["responses"]
    assert set(responses) == {"200", "401", "413", "422", "500", "503"}


def test_the_body_limit_holds_with_and_without_a_length(live):
    at_limit = b'{"turns": "hi"}'.ljust(256 * 1024)
    for body, status in [(at_limit, 200), (at_limit + b" ", 413)]:
        assert live.post("/v1/respond", content=body, headers=JSON).status_code == status
        assert live.post("/v1/respond", content=iter([body[:9], body[9:]]), headers=JSON).status_code == status


def test_on_loopback_only_loopback_names_are_served(live):
    hosts = {"localhost:8000": 200, "127.0.0.1": 200, "[::1]:80": 200, "a.example": 400, "localhost.example": 400}
    assert {host: live.get("/health", headers={"Host": host}).status_code for host in hosts} == hosts


def test_a_full_queue_gets_503_while_the_rest_is_answered(pipeline):
    busy, release = threading.Event(), threading.Event()

    def held(dialogues):
        busy.set()
        release.wait(10)
        return pipeline.respond_batch(dialogues)

    with (
        TestClient(create_app(Service(SimpleNamespace(respond_batch=held), max_waiting=2))) as client,
        ThreadPoolExecutor(3) as pool,
    ):
        accepted = [pool.submit(ask, client, "echo 0")]
        assert busy.wait(10)
        accepted += [pool.submit(ask, client, f"echo {number}") for number in (1, 2)]
        deadline = time.monotonic() + 10
        while client.get("/health").json()["waiting"] < 2 and time.monotonic() < deadline:
            time.sleep(0.005)
        refused = ask(client, "echo 3")
        release.set()
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert [each.result().json()["response"] for each in accepted] == ["0", "1", "2"]


def test_a_failing_or_cancelled_request_spares_its_batch(pipeline):
    batcher = Batcher(pipeline.respond_batch, max_batch=8, max_waiting=8)
    first, refused, crashed, cancelled, last = (
        batcher.submit([Turn("U", text)]) for text in ("echo a", "refuse", "crash", "echo b", "echo c")
    )
    cancelled.cancel()
    batcher.start()
    batcher.stop()
    assert (first.result().response, last.result().response) == ("a", "c")
    assert (type(refused.exception()), type(crashed.exception())) == (Track1Error, RuntimeError)


def test_32_clients_each_get_their_own_answers(start_server, pipeline):
    sizes, threads = [], set()

    def slow(dialogues):
        sizes.append(len(dialogues))
        threads.add(threading.get_ident())
        time.sleep(0.02)
        return pipeline.respond_batch(dialogues)

    def talk(name):
        return [ask(client, f"echo {name}.{turn}").json()["response"] for turn in range(5)]

    limits = httpx2.Limits(max_connections=32, max_keepalive_connections=32)
    with (
        httpx2.Client(
            base_url=start_server(SimpleNamespace(respond_batch=slow)), trust_env=False, limits=limits, timeout=30
        ) as client,
        ThreadPoolExecutor(32) as pool,
    ):
        assert list(pool.map(talk, range(32))) == [[f"{name}.{turn}" for turn in range(5)] for name in range(32)]
    assert sum(sizes) == 160 and 1 < max(sizes) <= 32 and len(threads) == 1
