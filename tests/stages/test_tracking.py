import pytest

from track1.dialogue.signs import signs_of
from track1.dialogue.tracking import track_entities
from track1.formats.knowledge import Entity
from track1.formats.logs import Hypothesis, Turn
from track1.knowledge.bm25 import bm25_scores, spelling_scores
from track1.knowledge.index import question_text
from track1.knowledge.mentions import MentionFinder
from track1.store.settings import MentionSettings, Settings, TrackingSettings

NAMES = {
    "hotel": [
        "Marlowe Court Hotel",
        "Marlowe Court Hotel Annex",
        "Pier 47 Lodge",
        "Finch & Barrow Inn",
        "Гостиница Заря",
    ],
    "restaurant": ["Café Zinfandel", "Okonomi - Harbour", "Okonomi - Uptown", "北京烤鸭店"],
}
ENTITIES = [Entity(domain, name, name) for domain, names in NAMES.items() for name in names]


@pytest.fixture(scope="module")
def finder(shipped):
    return MentionFinder(ENTITIES, shipped.lexicon)


def tracked(finder, domain, *turns):
    belief = track_entities([Turn("U", each) if isinstance(each, str) else each for each in turns], finder, Settings())
    return next((entity.name for entity, share in belief.items() if entity.domain == domain and share > 0.5), None)


@pytest.mark.parametrize(
    ("text", "domain", "name"),
    [
        ("Does the Marlowe Court Hotel have wifi?", "hotel", "Marlowe Court Hotel"),
        ("Does the Marlowe Court Hotel Annex have wifi?", "hotel", "Marlowe Court Hotel Annex"),
        ("does pier forty seven lodge have wifi", "hotel", "Pier 47 Lodge"),
        ("is finch and barrow quiet", "hotel", "Finch & Barrow Inn"),
        ("Is Cafe Zinfandell open late?", "restaurant", "Café Zinfandel"),
        ("Is Zinfandel open late?", "restaurant", "Café Zinfandel"),
        ("I mean Okonomi in Uptown", "restaurant", "Okonomi - Uptown"),
        ("Есть ли парковка в гостиница заря?", "hotel", "Гостиница Заря"),
        ("北京烤鸭店有包间吗", "restaurant", "北京烤鸭店"),
        ("Do they pour Californian Zinfandel?", "restaurant", None),
        ("I need a hotel with a court for tennis", "hotel", None),
    ],
)
def test_forms_of_a_name(finder, text, domain, name):
    assert tracked(finder, domain, text) == name


def test_the_latest_name_wins_and_another_domain_does_not_disturb_it(finder):
    turns = ["Try Pier 47 Lodge.", "Or the Finch & Barrow Inn.", "Book Café Zinfandel.", "Can I pay the hotel by card?"]
    assert tracked(finder, "hotel", *turns) == "Finch & Barrow Inn"


def test_a_name_in_another_reading_counts(finder):
    turn = Turn("U", "is the cafe sin fan bell open", (Hypothesis("is the cafe zinfandel open"),))
    assert tracked(finder, "restaurant", turn) == "Café Zinfandel"


def test_a_question_loses_the_name(finder):
    assert question_text("Does the Finch & Barrow Inn allow dogs?", finder) == "Does it allow dogs?"


def test_bm25_rewards_a_term_that_most_documents_hold():
    scores = bm25_scores("parking", ["free parking", "parking costs", "no pets"])
    assert scores[0] == scores[1] > scores[2] == 0


def test_the_weights_are_settings(finder):
    turns = [Turn("U", "Try Pier 47 Lodge."), Turn("U", "Or the Finch & Barrow Inn.")]
    belief = track_entities(turns, finder, Settings(tracking=TrackingSettings(max_change=0.8, last_turn_change=0.25)))
    assert {entity.name: share for entity, share in belief.items()} == pytest.approx(
        {"Pier 47 Lodge": 0.8 * 0.75, "Finch & Barrow Inn": 0.25}
    )
    (usual,), (doubting,) = (
        MentionFinder(ENTITIES, finder.lexicon, MentionSettings(bias=bias)).find(turns[0].text) for bias in (-9, -11)
    )
    assert doubting.logit == pytest.approx(usual.logit - 2)


def test_a_one_word_name_is_not_the_end_of_another(shipped):
    finder = MentionFinder([Entity("hotel", 0, "Zephyr by Harbour Inns")], shipped.lexicon)
    assert tracked(finder, "hotel", "Is there wifi at Zephyr?") == "Zephyr by Harbour Inns"
    own, other = (finder.find(text)[0].logit for text in ("Do they take the Zephyr?", "Do they take Blue Zephyr?"))
    assert other == pytest.approx(own - MentionSettings().other_name_penalty)


def test_spelling_finds_a_word_that_was_split_and_garbled():
    documents = ["Is there a laundry?", "Do you have a trampoline?", "Can I park here?"]
    assert spelling_scores(["do they have a tram po lean"], documents).argmax() == 1


@pytest.mark.parametrize(
    ("last", "named", "latest"),
    [
        ("Does Café Zinfandel take cards?", {"restaurant"}, {"restaurant"}),
        ("Can the taxi to Café Zinfandel take cards?", set(), {"restaurant", "taxi"}),
        ("Do they take cards?", set(), {"hotel"}),
    ],
)
def test_signs_of_domains(finder, last, named, latest):
    signs = signs_of([Turn("S", "I booked Pier 47 Lodge."), Turn("U", last)], finder, ["hotel", "restaurant", "taxi"])
    assert ({*signs.named}, {*signs.latest}, signs.has_entity) == (named, latest, True)
