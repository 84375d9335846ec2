import io
import json
import socket
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer
import uvicorn
from typer.testing import CliRunner

from server.fake_pipeline import NOT_COVERED, NOT_FAQ, WHICH, FakePipeline
from track1.cli import bot_flags, converse
from track1.errors import Track1Error

app = typer.Typer()
for command in (converse.ask, converse.chat, converse.serve):
    app.command()(command)


@pytest.fixture(autouse=True)
def pipeline(monkeypatch):
    fake = FakePipeline()
    fake.loads = []

    def load(*args, **settings):
        fake.loads.append((args, settings))
        return fake

    monkeypatch.setattr(bot_flags, "Pipeline", SimpleNamespace(load=load))
    return fake


def run(command, *args, lines=(), charset="utf-8"):
    return CliRunner(charset).invoke(app, [command, "--knowledge", "faq.csv", *args], input="\n".join(lines))


@pytest.mark.parametrize(
    ("question", "output"),
    [
        ("park at Acorn", "Parking is free.\n  | FAQ (Acorn House): Is there parking?"),
        ("Can I park?", WHICH),
        ("A pool?", NOT_COVERED),
        ("Hello", NOT_FAQ),
    ],
)
def test_ask(question, output):
    result = run("ask", question)
    assert (result.exit_code, result.stdout) == (0, output + "\n")


def test_ask_as_json():
    assert json.loads(run("ask", "park at Acorn", "--json").stdout) == {
        "status": "answered",
        "response": "Parking is free.",
        "message": "Parking is free.",
        "options": [],
        "confidence": 0.9,
        "suggestions": [],
        "snippets": [
            {
                "title": "Is there parking?",
                "body": "Parking is free.",
                "score": 0.75,
                "domain": "hotel",
                "entity": "Acorn House",
                "kind": "faq",
                "entity_id": 1,
                "doc_id": 0,
            }
        ],
        "entity": {"domain": "hotel", "entity_id": 1, "name": "Acorn House", "aliases": ["The Oak"], "city": None},
        "candidates": [],
    }


def test_an_empty_question_is_refused_before_the_models_load(pipeline):
    assert (str(run("ask", " ").exception), pipeline.loads) == ("the question is empty", [])


@pytest.mark.parametrize("command", [["ask", "Hello"], ["chat"], ["serve", "--port", "0"]])
def test_the_flags_reach_the_pipeline(pipeline, monkeypatch, command):
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    files = ["--model", "m", "--paraphrases", "p", "--config", "c", "--reviews", "r"]
    result = run(*command, *files, "--encoder", "e", "--seed", "3", "--min-confidence", "0.5")
    settings = {"knowledge": Path("faq.csv"), "model": Path("m"), "paraphrases": Path("p"), "config": Path("c")}
    assert (result.exit_code, pipeline.loads) == (
        0,
        [((), settings | {"reviews": Path("r"), "encoder": "e", "seed": 3, "min_confidence": 0.5})],
    )
    assert ("serving on http://127.0.0.1:" in result.stderr) == (command[0] == "serve")


def test_control_characters_stay_text():
    body = "a\x1b[2J\x9b\x7f\r\u202eb"
    assert run("ask", f"echo {body}").stdout.startswith(r"a\u001b[2J\u009b\u007f\r\u202eb" + "\n")
    printed = run("ask", f"echo {body}", "--json").stdout
    assert printed.replace("\n", "").isprintable() and json.loads(printed)["response"] == body


def test_output_in_a_narrow_encoding():
    assert json.loads(run("ask", "echo 车🚗", "--json", charset="cp1252").stdout)["response"] == "车🚗"


def test_chat_history(pipeline):
    result = run("chat", lines=["park?", "refuse", "", "thanks", "/new", "hi", "/quit", "unread"])
    assert (result.exit_code, result.stderr) == (0, "error: this turn is refused\n")
    assert pipeline.seen[-2:] == [["park?", WHICH, "thanks"], ["hi"]]


def test_chat_names_input_in_another_encoding(monkeypatch):
    typed = io.TextIOWrapper(io.BytesIO("café\n".encode("cp1252")), "utf-8", "surrogateescape")  # as Python opens it
    monkeypatch.setattr("sys.stdin", typed)
    with pytest.raises(Track1Error, match="the input is not utf-8 text"):
        app(["chat", "--knowledge", "faq.csv"], standalone_mode=False)


def test_a_long_chat_keeps_its_latest_turns(pipeline):
    run("chat", lines=map(str, range(60)))
    assert pipeline.seen[-1][::2] == [str(number) for number in range(29, 60)]


def test_a_port_in_use_is_found_before_the_models_load(pipeline):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        error = run("serve", "--port", str(taken.getsockname()[1])).exception
    assert "cannot listen on 127.0.0.1" in str(error) and not pipeline.loads
