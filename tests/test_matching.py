"""A live bot on an FAQ of any field, with the shipped matchers."""

import json
from pathlib import Path

import pytest

from track1 import Entity, KnowledgeBase, Pipeline, Snippet, Status, Track1Error
from track1.evaluation.answers import ask
from track1.formats.faq import load_knowledge
from track1.formats.queries import read_queries
from track1.knowledge.encoder import Encoder
from track1.runner.live import MATCHING, assemble, matcher_for
from track1.runner.loading import Model

CASES = Path(__file__).parent / "cases" / "matching"
SHOP = Entity("general", "*")
ENTRIES = {
    "What is your address?": "We are at 4 Mill Lane.",
    "Hello": "Hello! What would you like to know?",
    "How do I return an item?": "Post it back within 30 days.",
    "How long does delivery take?": "Delivery takes 3 working days.",
    "How much does delivery cost?": "Delivery costs £4.",
    "How do I reset my password?": "Choose Forgot password on the login page.",
}


def base(entries, entity=SHOP):
    return KnowledgeBase(Snippet(entity, n, *entry) for n, entry in enumerate(entries.items()))


@pytest.fixture(scope="module")
def shop(shipped):
    return Pipeline(shipped, base(ENTRIES))


def test_the_cases(shipped):
    verdicts = []
    for folder in sorted(CASES.iterdir()):
        knowledge = load_knowledge(folder / "faq.csv")
        bot = assemble(shipped, knowledge, tasks=MATCHING)
        verdicts += ask(bot, read_queries(folder / "queries.jsonl", knowledge))
    answered = [each for each in verdicts if each.outcome.status is Status.ANSWERED]
    wrong = [each.question.text for each in answered if not each.is_right]
    missed = [each.question.text for each in verdicts if each.covered and each not in answered]
    assert len(wrong) <= 0.02 * len(verdicts), wrong
    assert len(wrong + missed) <= 0.1 * len(verdicts), missed


def test_an_exact_copy_is_certain_whatever_the_detector_thinks(shop):
    answers = shop.respond_batch([title.upper().rstrip("?") for title in ENTRIES])
    assert [(each.snippets[0].snippet.title, each.confidence) for each in answers] == [(each, 1) for each in ENTRIES]


def test_an_unsure_bot_suggests_but_not_for_another_subject(shop):
    vague, stray, nonsense = shop.respond_batch(["about delivery", "Who painted the Mona Lisa?", "qzx wvvk"])
    assert (vague.status, vague.response) == ("no_answer", None)
    assert {each.snippet.title for each in vague.suggestions[:2]} == {each for each in ENTRIES if "delivery" in each}
    assert "How long does delivery take?" in vague.options and "How long does delivery take?" in vague.message
    for answer in (stray, nonsense):
        assert (answer.response, answer.suggestions, len(answer.snippets)) == (None, (), 5)


def test_min_confidence_is_the_threshold(shop):
    question = "When will my parcel get here?"
    sure = shop.respond(question).confidence
    for threshold, status in ((sure - 0.01, "answered"), (sure + 0.01, "no_answer")):
        assert Pipeline.load(base(ENTRIES), min_confidence=threshold).respond(question).status == status


def test_a_threshold_that_is_no_probability_is_refused(tmp_path):
    with pytest.raises(Track1Error, match="min_confidence"):
        Model(min_confidence=75)
    (config := tmp_path / "old.yaml").write_text("selection: {min_coverage: 1}")
    with pytest.raises(Track1Error, match=r"old\.yaml.*min_confidence"):
        Model(config=config)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("faq.csv", "question,answer,phrasings\nWhat is SSO?,Ask your admin.,Can I use Okta? | My badge login fails\n"),
        ("faq.csv", "question,answer\nWhat is SSO?,Ask your admin.\nMy badge login fails,Ask your admin.\n"),
        ("faq.jsonl", json.dumps({"question": "SSO", "answer": "Ask your admin.", "phrasings": ["badge login fails"]})),
    ],
)
def test_phrasings_are_one_entry(shipped, tmp_path, name, content):
    (tmp_path / name).write_text(content)
    answer = Pipeline(shipped, load_knowledge(tmp_path / name)).respond("logging in with my badge is failing")
    assert (answer.status, [each.snippet.body for each in answer.snippets]) == ("answered", ["Ask your admin."])


def test_an_answer_deep_in_a_long_entry_is_found(shipped):
    rules = " ".join(f"Clause {n} of these terms applies to every order that you place with us." for n in range(60))
    terms = {"What are your terms?": f"{rules} Gift vouchers expire two years after purchase. {rules}"}
    answer = Pipeline(shipped, base(ENTRIES | terms)).respond("When does a gift voucher expire?")
    assert (answer.status, answer.snippets[0].snippet.title) == ("answered", "What are your terms?")


def test_entities_outside_travel(shipped):
    shops = [Entity("shop", 0, "Tidewrack"), Entity("shop", 1, "Gorsebank")]
    pipeline = Pipeline(shipped, KnowledgeBase([*base(ENTRIES, each).snippets for each in shops]))
    named, unnamed, copied = pipeline.respond_batch(
        ["What does Gorsebank charge for delivery?", "What do you charge for delivery?", "What is your address?"]
    )
    assert (named.entity, named.snippets[0].snippet.title) == (shops[1], "How much does delivery cost?")
    assert {*unnamed.candidates} == {*copied.candidates} == {*shops}


def test_the_matcher_suits_the_knowledge(shipped, sample_root):
    spanish = base({"¿Cuándo abre la tienda?": "Abrimos de nueve a seis, de lunes a viernes."})
    large = base({f"Where is room {n}?": f"It is on floor {n}." for n in range(5001)})
    bases = [base(ENTRIES), spanish, large, load_knowledge(sample_root / "knowledge.json")]
    assert [matcher_for(shipped, each) for each in bases] == ["english", "multilingual", "large", None]


def test_an_edit_encodes_only_what_changed(shipped, monkeypatch):
    pipeline, texts, encode = Pipeline(shipped, base(ENTRIES)), [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, new, **kind: texts.extend(new) or encode(self, new, **kind))
    pipeline.replace_knowledge(base(ENTRIES | {"How much does delivery cost?": "It is free."}))
    assert texts == ["It is free.", "How much does delivery cost? It is free."]
