import pytest
from hypothesis import given
from hypothesis import strategies as st

from track1.evaluation.overlap import seen_positions, turn_hash
from track1.formats.logs import Turn
from track1.formats.split import Split


def dialogue(*texts):
    return [Turn("US"[position % 2], text) for position, text in enumerate(texts)]


def instances(turns):
    return [turns[:end] for end in range(1, len(turns) + 1, 2)]


def trained_on(split):
    pairs = zip(split.logs, split.labels, strict=True)
    return {turn_hash(history) for history, label in pairs if label.target and len(history) > 1}


TRAINED = dialogue("A hotel.", "Where?", "North.", "Try Elm.", "Cheap?", "Very.", "Is there wifi?", "Yes.", "Bye.")
OTHER = dialogue("A hotel.", "Where?", "South.", "Very.", "Is there wifi?")
SEEN = {turn_hash(TRAINED[:7])}


def test_the_hash_ignores_case_and_spacing_and_stays_what_model_folders_hold():
    assert turn_hash(dialogue("Hi", "Hello  there", "Wifi?")) == turn_hash(dialogue("hi ", "HELLO there", "wifi?"))
    assert turn_hash(dialogue("Hi", "Hello there", "Wifi?")) == "b659f8088f1aef75"


def test_a_whole_conversation_is_left_out():
    assert seen_positions(instances(TRAINED), SEEN) == {0, 1, 2, 3, 4}


@given(st.permutations(instances(TRAINED) + instances(OTHER)))
def test_a_shared_opening_and_a_common_question_stay_in_any_order(logs):
    kept = [history for position, history in enumerate(logs) if position not in seen_positions(logs, SEEN)]
    assert sorted(kept, key=len) == [OTHER[:1], *instances(OTHER)]


def test_a_copy_that_lacks_an_earlier_exchange_is_found():
    assert seen_positions(instances(TRAINED[:2] + TRAINED[4:]), SEEN) == {0, 1, 2, 3}


def test_a_later_instance_is_found_without_the_seen_one():
    assert seen_positions([OTHER, TRAINED], SEEN) == {1}


def test_a_first_turn_identifies_nothing():
    assert seen_positions(instances(OTHER), {turn_hash(OTHER[:1])}) == set()


def test_real_training_turns_are_found_and_no_others(shared_data):
    train = Split(shared_data / "dstc9", "train")
    seen = trained_on(train)
    found = seen_positions(train.logs, seen)
    assert {position for position, label in enumerate(train.labels) if label.target} <= found
    assert len(found) > 0.99 * len(train.logs)
    for root, name in [("dstc9", "val"), ("dstc9_eval", "test"), ("dstc9_eval", "test_cut"), ("dstc9_eval", "asr")]:
        assert seen_positions(Split(shared_data / root, name).logs, seen) == set()


@pytest.fixture
def score_with_seen(workspace, track1):
    def run(hashes):
        workspace.write("model/seen.json", hashes)
        return track1("score", *workspace.flags, "--task", "selection", "--model", workspace.root / "model")

    return run


def test_the_headline_scores_cover_the_unseen_conversations(workspace, score_with_seen):
    logs = Split(workspace.root, "demo").logs
    conversation = sum(history[0] == logs[0][0] for history in logs)
    workspace.edit("out.json", lambda out: out[1].update(target=False))
    assert score_with_seen([]).json["detection"]["rec"] < 1

    outcome = score_with_seen([turn_hash(logs[1])])
    assert outcome.json["detection"]["rec"] == 1
    assert outcome.json["overlap"] == {"left_out": conversation, "remaining": len(logs) - conversation}
    assert outcome.json["counts"]["turns"] == len(logs) - conversation
    assert f"left out {conversation} turns" in outcome.stderr


def test_no_scores_where_nothing_is_left(workspace, score_with_seen):
    outcome = score_with_seen([turn_hash(history) for history in Split(workspace.root, "demo").logs])
    assert outcome.json.keys() == {"notes", "overlap"}
    assert "no knowledge-seeking turn is left" in outcome.stderr


def test_shipped_names_the_shipped_model(workspace, track1, monkeypatch):
    seen = workspace.write("model/seen.json", [turn_hash(Split(workspace.root, "demo").logs[1])])
    monkeypatch.setattr("track1.store.SHIPPED_MODEL", seen.parent)
    assert track1("score", *workspace.flags, "--model", "shipped").json["overlap"]["left_out"] > 0


def test_a_damaged_list_is_an_error(score_with_seen):
    assert "seen.json: at [0]" in score_with_seen([1]).error
