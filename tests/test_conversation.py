"""Conversations with the shipped models, through every interface."""

import io
import json
from functools import cache
from pathlib import Path

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from track1 import Entity, KnowledgeBase, Pipeline, Snippet
from track1.cli import bot_flags
from track1.dialogue.offers import Labels, listing, picked, verdict
from track1.formats.faq import load_knowledge
from track1.runner.loading import Model

ROOT = Path(__file__).parent.parent
BANK, SAMPLE = "examples/faq/bank.csv", "pipeline/track1/sample/knowledge.json"


@pytest.fixture(scope="module")
def bot(shipped):
    return cache(lambda knowledge: Pipeline(shipped, load_knowledge(ROOT / knowledge)))


def play(respond, said, message=lambda answer: answer.message):
    history, answers = [], []
    for text in said:
        history.append({"speaker": "U", "text": text})
        answers.append(respond(history))
        history.append({"speaker": "S", "text": message(answers[-1])})
    return answers


def entry(answer):
    return answer.response and (answer.snippets[0].snippet.title, answer.entity.name)


def test_the_cases(bot):
    cases = [json.loads(line) for line in (ROOT / "tests/cases/conversations.jsonl").read_text().splitlines()]
    given = [entry(play(bot(case["knowledge"]).respond, case["user"])[-1]) for case in cases]
    wanted = [case["title"] and (case["title"], case.get("entity")) for case in cases]
    assert [found for found, right in zip(given, wanted, strict=True) if found != right] in ([], [None])


@pytest.mark.parametrize(
    ("knowledge", "said"),
    [
        (BANK, ["hello", "How much does an international transfer cost?", "how long does it take?", "cheque", "1"]),
        (SAMPLE, ["Is there a lift?", "the second one", "Sorry, I meant Tidewrack", "is breakfast included?", "bye"]),
    ],
)
def test_every_interface_gives_the_same(bot, knowledge, said, browser, start_server, track1, monkeypatch):
    answers, url = play(bot(knowledge).respond, said), start_server(bot(knowledge))
    messages = [each.message for each in answers]
    assert len({*messages}) == len(said)

    with httpx2.Client(base_url=url, trust_env=False) as client:
        replies = play(lambda turns: client.post("/v1/respond", json={"turns": turns}).json()["message"], said, str)
    assert replies == messages

    monkeypatch.setattr(bot_flags.BotFlags, "load", lambda _: bot(knowledge))
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(said)))
    printed = track1("chat", "--knowledge", knowledge).out.splitlines()
    assert [line for line in printed if not line.startswith("  | ")] == "\n".join(messages).splitlines()

    with browser.new_page() as page:
        page.goto(url)
        for place, (text, answer) in enumerate(zip(said, answers, strict=True)):
            page.fill("#text", text)
            page.keyboard.press("Enter")
            reply = page.locator(".reply").nth(place)
            shown, buttons = reply.locator(".message").inner_text(), reply.locator("button").all_inner_texts()
            assert listing(shown, buttons) == answer.message


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        (["Is there a lift?", "Is breakfast included?"], None),  # the names were ours
        (["Is there a lift?", "none of those"], None),
        (["Is there a lift?", "yes"], None),
        (["Is there a lift?", "puffin", "Is breakfast included?"], ("Is breakfast included?", "The Copper Puffin Inn")),
        (["Is there a lift at Tidewrack?", "not Tidewrack"], None),
        (["Is there a lift at Tidewrack?", "Is there a lift at the Grand Hyatt?"], None),
        (["Is there a lift at Tidewrack?", "does the marriott have a lift?"], None),
        (["Is there a lift at Tidewrack?", "We moved to Seaview Hotel", "Is breakfast included?"], None),
        (["Is there a lift at the Copper Kettle Inn?"], None),
        (["Is there a lift at the Hilton?", "I meant Tidewrack"], ("Is there a lift?", "Tidewrack House Hotel")),
        (["Can I bring my dog to Tidewrack?", "what about the ferry?"], ("Are pets allowed on board?", None)),
    ],
)
def test_entities(bot, said, wanted):
    assert entry(play(bot(SAMPLE).respond, said)[-1]) == wanted


def test_a_reply_takes_the_suggestion_that_it_names(bot):
    offer = bot(BANK).respond("replacement card")
    for reply, place in [("yes", 0), ("2", 1), (offer.options[1], 1)]:
        answer = play(bot(BANK).respond, ["replacement card", reply])[-1]
        assert (answer.status, answer.snippets[0].snippet) == ("answered", offer.suggestions[place].snippet)


def test_two_questions_get_two_answers_or_say_that_one_is_left(bot):
    both, one = bot(BANK).respond_batch(
        ["How do I pay in a cheque and when does it clear?", "What is the contactless limit? Do you sell insurance?"]
    )
    assert both.response.index("Scan cheques") < both.response.index("clears by the end")
    assert "£100" in one.response and one.message.startswith(f"{one.response}\n\nI am not sure about your other")


def test_small_talk_gets_the_owners_sentences(shipped, tmp_path):
    sentences = {"hello": "Ahoy", "thanks": "Aye", "goodbye": "Farewell", "person": "Ring us", "no_answer": "Nay"}
    (config := tmp_path / "live.json").write_text(json.dumps({"live": {"messages": sentences}}))
    (model := Model(config=config))._parts = shipped._parts
    said = ["Good afternoon!", "thanks a lot", "ok, bye then", "let me talk to a real human", "Do you sell cars?"]
    answers = Pipeline(model, load_knowledge(ROOT / BANK)).respond_batch(said)
    assert [each.message for each in answers] == list(sentences.values())
    assert [each.status for each in answers] == ["not_knowledge_seeking"] * 4 + ["no_answer"]


@pytest.mark.parametrize(
    ("reply", "places"),
    [
        ("2", [1]),
        ("The first one, please", [0]),
        ("la segunda", [1]),
        ("the last", [2]),
        ("4", []),
        ("that one", []),
        ("the one in Paris", [0]),
        ("ritz", [0, 1]),
        ("Pier 2", [2]),
        ("2 nights", []),
    ],
)
def test_a_reply_to_a_list(reply, places):
    assert picked(reply, ["Ritz (Paris)", "Ritz (London)", "Pier 2"]) == places


def test_yes_and_no():
    replies = ["Yes please", "none of those", "Neither.", "ok thanks", "no pets?"]
    assert [*map(verdict, replies)] == [True, False, False, None, None]


@given(st.lists(st.text("ab2.() \n", min_size=1).map(lambda text: f"q{text}?"), min_size=1, max_size=3))
def test_a_list_is_read_back_as_it_was_written(titles):
    snippets = [Snippet(Entity("general", "*"), n, f"{n}{title}", "Yes.") for n, title in enumerate(titles)]
    labels = Labels(KnowledgeBase(snippets))
    message = listing("Which?", [*map(labels.of, snippets)])
    assert labels.listed(message, "Which?") == labels.listed(message.replace("\n", " "), "Which?") == snippets


def test_the_work_for_a_long_history_is_bounded(bot, monkeypatch):
    read, finder = set(), bot(SAMPLE)._bot.index.finder
    monkeypatch.setattr(finder, "find", lambda text, find=finder.find: read.add(text) or find(text))
    history = [{"speaker": "US"[n % 2], "text": f"{n} " + "Tidewrack " * 190} for n in range(60)]
    answer = bot(SAMPLE).respond([*history, {"speaker": "U", "text": "Is there a lift?"}])
    assert entry(answer) == ("Is there a lift?", "Tidewrack House Hotel")
    assert sum(map(len, read)) < 20_000
