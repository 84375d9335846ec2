"""What is said, in the owner's words and by the generator."""

import json
from pathlib import Path

import pytest

from track1 import Entity, KnowledgeBase, Pipeline, Snippet
from track1.dialogue.query import Query
from track1.formats.logs import Turn
from track1.generation.closing import Closings
from track1.generation.pointer import GeneratorModel
from track1.generation.polarity import polarities
from track1.generation.verbatim import Verbatim
from track1.runner.loading import Model
from track1.text.questions import claim

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/responses.jsonl").read_text().splitlines()]


def snippet(title, body):
    return Snippet(Entity("general", "*"), 0, title, body)


def said(generator, turns):
    queries = [Query.unresolved([Turn("U", question)]) for question, _, _ in turns]
    return [each.text for each in generator.generate(queries, [[snippet(*entry)] for _, *entry in turns])]


@pytest.mark.parametrize("seed", [None, 0, 1, 2])
def test_the_cases(shipped, seed):
    generator = Verbatim() if seed is None else shipped.generator(seed)
    texts = said(generator, [(each["asked"], each["title"], each["body"]) for each in CASES])
    for case, text in zip(CASES, texts, strict=True):
        assert all(each in text for each in case["keeps"]), text
        assert text.split()[0].strip(",.") != case["never_opens_with"], text


@pytest.mark.parametrize(
    ("title", "body", "shows_title"),
    [
        ("Is there a fee?", "No, there is none.", True),
        ("Is there a fee?", "**No** - never.", True),
        ("Is there a fee?", "Unfortunately, yes: £2.", True),
        ("Is there a fee?", "There is.", True),
        ("Is there a fee?", "Not on weekdays.", True),
        ("Gibt es eine Gebühr?", "Leider ja, zwei Euro.", True),
        ("料金はかかりますか？", "はい、二百円です。", True),
        ("Is there a fee?", "Entry costs £2 on weekdays.", False),
        ("How long does it take?", "Usually, two days.", False),
        ("How do I list projects?", "1. Run `acme list`.\n2. See https://example.org/a_b", False),
    ],
)
def test_a_yes_or_no_stays_with_the_entrys_question(title, body, shows_title):
    other, same = said(Verbatim(), [("Is it free?", title, body), (title.upper(), title, body)])
    assert (other, same) == (f"{title}\n{body}" if shows_title else body, body)


def test_a_bot_loads_the_generator_only_if_a_setting_chooses_it(tmp_path, monkeypatch):
    knowledge, loaded, part = KnowledgeBase([snippet("When do you open?", "We open at 9 am.")]), [], Model.part
    monkeypatch.setattr(Model, "part", lambda self, kind: loaded.append(kind) or part(self, kind))
    for responder in ("entry", "generator"):
        (config := tmp_path / "live.yaml").write_text(f"live:\n  responder: {responder}\n  closing: Noch etwas?")
        response = Pipeline.load(knowledge, config=config).respond("When do you open?").response
        assert "9 am" in response
        assert response.endswith(".\n\nNoch etwas?" if responder == "entry" else ". Noch etwas?")
        assert (GeneratorModel in loaded) == (responder == "generator")


@pytest.mark.parametrize(
    ("question", "claimed"),
    [
        ("Great. Can I park there?", "I can park there."),
        ("could you tell me if they deliver", "they deliver."),
        ("Would it be possible to pay later?", "I can pay later."),
        ("I'd like to bring a bike; is that allowed?", "I can bring a bike."),
        ("Can you tell me when it opens?", None),
        ("Is there a pool? Is there a gym?", None),
        ("Is the course online or is it in person?", None),
    ],
)
def test_a_question_as_a_claim(question, claimed):
    assert claim(question) == claimed


def test_yes_or_no_only_where_the_snippet_settles_it(shipped):
    cases = [
        ("Can I bring my dog?", "Are pets allowed?", "Pets are not allowed.", "no"),
        ("Is there a fee for parking?", "Is there parking?", "Parking is free.", "no"),
        ("Do they have a pool?", "Is there a pool?", "There is a heated pool.", "yes"),
        ("Do you take Visa?", "Which cards do you take?", "We take Visa and Mastercard.", "yes"),
        ("Do they require a booking?", "Can I book?", "They do take bookings.", None),
        ("Is a booking required?", "Do I need to book?", "A booking is required.", "yes"),
        ("Is parking free?", "Is there parking?", "Parking is available.", None),
        ("Can I pay with Amex?", "Do you take cards?", "We take Visa.", None),
        ("Do you have a sauna?", "Do you have a gym?", "No, we do not have a gym.", None),
        ("Are the grills gas?", "Is there a grill?", "There are two charcoal grills.", None),
        ("Is there a printer?", "Do you have a printer?", "Our printer is out of order.", None),
        ("Don't you take a deposit?", "Is there a deposit?", "No, there is no deposit.", None),
        ("When does it open?", "Hours", "It is open from 9 to 5.", None),
    ]
    turns = [(question, snippet(title, body)) for question, title, body, _ in cases]
    assert polarities(turns, shipped.generator().polarity) == [lead for *_, lead in cases]


def test_a_booking_is_offered_only_where_the_system_just_offered_it():
    closings, asked = Closings(["Anything else?"], "Shall I book?"), Turn("U", "Is there wifi?")
    before = ["Shall I reserve a table?", "I have booked it. Anything else?", "The museum is in the east."]
    said = [closings.choose([Turn("S", text), asked], 0) for text in before]
    assert said == ["Shall I book?", "Anything else?", "Anything else?"]
