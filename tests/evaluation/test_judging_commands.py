import subprocess
import sys

import pytest

# In the sample, instance 0 is an ordinary turn and instance 1 is knowledge-seeking.
BAD_INPUTS = {
    "missing field": ("demo/logs.json", lambda logs: logs[2][0].pop("text"), "at [2][0].text: Field required"),
    "empty dialogue": ("demo/logs.json", lambda logs: logs[3].clear(), "at [3]: the dialogue is empty"),
    "system speaks last": ("demo/logs.json", lambda logs: logs[1].pop(), "at [1]: the last turn must be the user's"),
    "short output": ("out.json", lambda out: out.pop(), "entries, but"),
    "long output": ("out.json", lambda out: out.append({"target": False}), "entries, but"),
    "no target": ("out.json", lambda out: out[0].clear(), "at [0].target: Field required"),
    "target as text": ("out.json", lambda out: out[0].update(target="false"), "at [0].target:"),
    "no such snippet": ("out.json", lambda out: out[1]["knowledge"][0].update(doc_id=999), "hotel/0/999 is not in"),
    "no body": ("knowledge.json", lambda base: base["hotel"]["0"]["docs"]["1"].pop("body"), "hotel.0.docs.1.body"),
}


@pytest.fixture(params=["check", "score", "compare", "report"])
def any_command(request, workspace, tmp_path):
    return {
        "compare": ["compare", *workspace.split_flags, workspace.root / "out.json"],
        "report": ["report", *workspace.flags, "--html", tmp_path / "page.html"],
    }.get(request.param, [request.param, *workspace.flags])


def assert_one_error(outcome, *parts):
    assert outcome.error.startswith("error: ")
    assert "\n" not in outcome.error
    assert outcome.stdout == ""
    for part in parts:
        assert part in outcome.error


@pytest.mark.parametrize("fault", BAD_INPUTS)
def test_bad_input_gets_one_error(workspace, track1, any_command, fault):
    name, change, cause = BAD_INPUTS[fault]
    workspace.edit(name, change)
    assert_one_error(track1(*any_command), name, cause)


@pytest.mark.parametrize("name", ["out.json", "demo/logs.json", "demo/labels.json", "knowledge.json"])
def test_truncated_and_missing_files(workspace, track1, name):
    path = workspace.root / name
    path.write_bytes(path.read_bytes()[:500])
    assert_one_error(track1("score", *workspace.flags), name, "line", "broken JSON")
    path.unlink()
    assert_one_error(track1("score", *workspace.flags), name, "No such file")


def test_labels_shorter_than_logs(workspace, track1):
    workspace.edit("demo/labels.json", list.pop)
    assert_one_error(track1("score", *workspace.flags), "labels.json: has", "logs.json has")


def test_a_missing_model(workspace, track1, tmp_path):
    assert_one_error(track1("score", *workspace.flags, "--model", tmp_path / "absent"), "absent: no such model folder")


def test_a_split_without_turns(workspace, track1, any_command):
    for name in ("demo/logs.json", "demo/labels.json", "out.json"):
        workspace.write(name, [])
    assert track1(*any_command).error is None


def test_check_needs_no_labels(workspace, track1):
    (workspace.root / "demo" / "labels.json").unlink()
    assert f"valid: {len(workspace.read('out.json'))} entries" in track1("check", *workspace.flags).stdout


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda out: out[0].update(response="Hi"), "at [0]: target is false, so the entry must not hold 'response'"),
        (lambda out: out[1].pop("response"), "at [1]: 'response' is a required property"),
        (lambda out: out[1].update(response=""), "at [1].response"),
        (lambda out: out[1].update(knowledge=[]), "at [1].knowledge"),
    ],
)
def test_check_refuses_an_incomplete_submission(workspace, track1, change, cause):
    workspace.edit("out.json", change)
    assert_one_error(track1("check", *workspace.flags), cause)


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"items": {"properties": {"response": {"maxLength": 5}}}}, "out.json: at [1].response"),
        ({"type": "list"}, "not a JSON Schema"),
        ([], "not a JSON Schema"),
        ({"$ref": "other.json"}, "none is fetched"),
        ({"$ref": "#"}, "form a loop"),
    ],
)
def test_check_follows_the_data_roots_schema(workspace, track1, schema, cause):
    workspace.write("output_schema.json", schema)
    assert_one_error(track1("check", *workspace.flags), "output_schema.json", cause)


def test_the_winning_entry_passes_the_official_schema(shared_data, track1):
    root = shared_data / "dstc9_eval"
    outcome = track1("check", "--dataroot", root, "--dataset", "test", "--outfile", root / "test/entries/team19.json")
    assert "valid: 1468 entries" in outcome.stdout


def test_ids_match_as_text_or_number(workspace, track1):
    workspace.edit("out.json", lambda out: out[1]["knowledge"][0].update(entity_id="0", doc_id="0", prob=0.9))
    assert track1("score", *workspace.flags).json["selection"]["r@1"] == 1


def test_task_scores_one_stages_output(workspace, track1):
    workspace.edit("out.json", lambda out: [entry.pop("response", None) for entry in out])
    assert_one_error(track1("score", *workspace.flags), "out.json: at [1]", "`response` is missing", "--task")
    assert_one_error(track1("score", *workspace.flags, "--task", "selection", "--faithfulness"), "no `response`")
    scores = track1("score", *workspace.flags, "--task", "selection").json
    assert scores["selection"] == {"mrr@5": 1, "r@1": 1, "r@5": 1}
    assert "generation" not in scores


def test_stages_that_the_gold_labels_lack_are_named(workspace, track1):
    workspace.edit("demo/labels.json", lambda labels: labels[1].pop("response"))
    scores = track1("score", *workspace.flags).json
    assert "generation" not in scores
    assert scores["notes"][0].startswith("generation is not scored")


def test_the_scorefile_is_written_but_never_over_an_input(workspace, track1):
    printed = track1("score", *workspace.flags, "--scorefile", workspace.root / "scores.json").json
    assert workspace.read("scores.json") == printed
    assert_one_error(track1("score", *workspace.flags, "--scorefile", workspace.root / "out.json"), "the input file")
    assert workspace.read("out.json") == workspace.read("demo/labels.json")


def test_compare_takes_differences_to_the_first_file(workspace, track1):
    gold = workspace.read("out.json")
    silent = workspace.write("silent.json", [{"target": False}] * len(gold))
    command = ["compare", *workspace.split_flags, workspace.root / "out.json", silent]
    first, second = track1(*command, "--json").json
    assert first["figures"]["F1"] == {"value": 1, "low": 1, "high": 1}
    assert second["differences"]["R@1"]["value"] == -1
    assert "-1.000 [-1.000, -1.000]" in track1(*command).stdout


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [("--help", {"nltk", "numpy", "jsonschema", "httpx2", "pydantic"}), ("check", {"nltk", "numpy"}), ("score", set())],
)
def test_slow_libraries_are_not_imported(workspace, command, unwanted):
    workspace.write("model/seen.json", [])
    flags = {"--help": [], "check": workspace.flags, "score": [*workspace.flags, "--model", workspace.root / "model"]}
    program = ["-X", "importtime", "-c", "from track1.cli.main import main; main()"]
    arguments = [sys.executable, *program, command, *flags[command]]
    run = subprocess.run(list(map(str, arguments)), capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"torch", "transformers", *unwanted}
