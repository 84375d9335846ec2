"""The Python API, with the shipped model."""

import json
import threading

import pytest

from track1 import Entity, KnowledgeBase, Pipeline, Snippet, Status, Track1Error
from track1.knowledge.cache import cache_folder
from track1.knowledge.encoder import Encoder

NORTH, SOUTH = Entity("hotel", 1, "Northgate Lodge"), Entity("hotel", 2, "Hotel Solmare")
SNIPPETS = [
    Snippet(NORTH, 0, "Are pets allowed?", "Pets are not allowed at Northgate Lodge."),
    Snippet(NORTH, 1, "Is there parking?", "Parking costs $18 a night."),
    Snippet(SOUTH, 0, "Are pets allowed?", "Dogs are welcome at Hotel Solmare for $25 a stay."),
    Snippet(SOUTH, 1, "Is there a gym?", "The gym is open from 6 am to 10 pm."),
]


@pytest.fixture(scope="module")
def hotels(shipped):
    return Pipeline(shipped, KnowledgeBase(SNIPPETS))


@pytest.fixture
def encoded(monkeypatch):
    texts, encode = [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, new, **kind: texts.extend(new) or encode(self, new, **kind))
    return texts


def test_it_answers_about_the_entity_of_the_dialogue(hotels):
    answer = hotels.respond(
        [{"speaker": "S", "text": "Hotel Solmare has a room."}, {"speaker": "U", "text": "Can I bring my dog?"}]
    )
    assert (answer.status, answer.entity, answer.snippets[0].snippet) == (Status.ANSWERED, SOUTH, SNIPPETS[2])
    assert "$25" in answer.response


def test_it_knows_when_not_to_answer(hotels):
    task, elsewhere, uncovered, unnamed = hotels.respond_batch(
        [
            "Please book Northgate Lodge for two nights from Friday.",
            "Does Northgate Lodge have a gym?",
            "Does Northgate Lodge have a laundry service?",
            "Can I bring my dog?",
        ]
    )
    assert [each.status for each in (task, elsewhere, uncovered, unnamed)] == [
        "not_knowledge_seeking",
        "no_answer",
        "no_answer",
        "ambiguous",
    ]
    assert set(unnamed.candidates) == {NORTH, SOUTH}
    assert {each.response for each in (task, elsewhere, uncovered, unnamed)} == {None}


def test_entities_of_different_domains_are_ambiguous_too(shipped):
    cafe = Entity("cafe", 1, "Bean There")
    both = KnowledgeBase([SNIPPETS[1], Snippet(cafe, 0, "Is there parking?", "Parking is free.")])
    assert set(Pipeline(shipped, both).respond("Is there parking?").candidates) == {NORTH, cafe}


def test_a_base_of_one_entry_through_the_command(track1, tmp_path):
    (faq := tmp_path / "faq.csv").write_text(
        "question,answer\nHow long does delivery take?,Delivery takes 3 working days.\n"
    )
    reply = json.loads(track1("ask", "--knowledge", faq, "When will my parcel be delivered?", "--json").out)
    assert (reply["status"], reply["snippets"][0]["title"]) == ("answered", "How long does delivery take?")
    assert "3 working days" in reply["response"]
    assert json.loads(track1("ask", "--knowledge", faq, "Do you sell gift cards?", "--json").out)["response"] is None


def test_replacing_the_knowledge_encodes_only_what_changed(shipped, encoded):
    pipeline = Pipeline(shipped, KnowledgeBase(SNIPPETS))
    encoded.clear()
    pipeline.replace_knowledge(
        KnowledgeBase([*SNIPPETS[2:], Snippet(NORTH, 1, "Is there parking?", "Parking costs $21 a night.")])
    )
    assert encoded == ["Is there parking?", "Is there parking? Parking costs $21 a night."]
    assert "$21" in pipeline.respond("How much is parking at Northgate Lodge?").response


def test_answers_go_on_while_the_knowledge_is_replaced(shipped):
    pipeline = Pipeline(shipped, KnowledgeBase(SNIPPETS))
    more = KnowledgeBase([*SNIPPETS, *(Snippet(SOUTH, n, f"Where is room {n}?", "Upstairs.") for n in range(2, 300))])
    (thread := threading.Thread(target=pipeline.replace_knowledge, args=[more])).start()
    while thread.is_alive():
        assert pipeline.respond("How much is parking at Northgate Lodge?").snippets[0].snippet == SNIPPETS[1]
    assert pipeline.knowledge is more


def test_the_cache_is_used_and_rebuilt_when_damaged(shipped, encoded, tmp_path, monkeypatch):
    monkeypatch.setenv("TRACK1_CACHE", str(tmp_path))
    cold = shipped.index(KnowledgeBase(SNIPPETS))
    encoded.clear()
    assert shipped.index(KnowledgeBase(SNIPPETS)).vectors.equal(cold.vectors)
    assert not encoded
    (file,) = cache_folder().iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert shipped.index(KnowledgeBase(SNIPPETS)).vectors.equal(cold.vectors)
    assert encoded


@pytest.mark.parametrize(
    ("turns", "message"), [([], "is empty"), ([{"speaker": "S", "text": "Hi"}], "must be the user's")]
)
def test_a_bad_dialogue_is_named(hotels, turns, message):
    with pytest.raises(Track1Error, match=message):
        hotels.respond(turns)
