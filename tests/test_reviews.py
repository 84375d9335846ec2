"""Reviews: DSTC11's files and scorer, groups of entities, summaries, and a live bot. All text here is model-written."""

import json
import re
import shutil
from pathlib import Path

import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from track1 import Pipeline, Status, Track1Error
from track1.dialogue.groups import entity_groups
from track1.evaluation.scores import score
from track1.evaluation.verdicts import MIXED, NEGATIVE, POSITIVE, tally, verdict_scores
from track1.formats.faq import load_knowledge
from track1.formats.knowledge import parse_knowledge
from track1.formats.labels import Label, SnippetRef, read_labels
from track1.formats.logs import Turn
from track1.formats.reviews import with_reviews
from track1.formats.split import Split
from track1.generation.opinions import Opinion, Remark
from track1.generation.summary import Wording, summary
from track1.text.clauses import split_clauses

EXAMPLE = Path(__file__).parent.parent / "examples" / "reviews"


def sentence(doc, place, entity=0):
    return SnippetRef("hotel", entity, doc, "review", place)


def test_a_sentence_and_an_entry_may_share_an_id(review_root):
    base = Split(review_root, "demo").knowledge
    assert base[sentence(0, 2)].body == "Breakfast was excellent."
    assert base[SnippetRef("hotel", 0, 0, "faq")].title == "What time is check-in?"
    assert all(base[each.ref] is each for each in base.snippets)


@pytest.mark.parametrize("entity", [{"name": "A"}, {"name": "A", "docs": {}, "reviews": {}}])
def test_an_entity_is_of_one_challenge(entity):
    with pytest.raises(Track1Error, match=r"k.json: at hotel.1: an entity needs either `docs`"):
        parse_knowledge({"hotel": {"1": entity}}, "k.json")


@pytest.mark.parametrize(
    ("ref", "cause"), [({}, "`doc_type` is missing"), ({"doc_type": "review"}, "a review needs a sent_id")]
)
def test_an_incomplete_reference_is_refused(track1, review_root, tmp_path, ref, cause):
    labels = json.loads((review_root / "demo/labels.json").read_text())
    labels[0]["knowledge"] = [{"domain": "hotel", "entity_id": 0, "doc_id": 0} | ref]
    (tmp_path / "out.json").write_text(json.dumps(labels))
    with pytest.raises(Track1Error, match=rf"at \[0\].knowledge\[0\]: {cause}"):
        track1("check", "--dataroot", review_root, "--dataset", "demo", "--outfile", tmp_path / "out.json")


def test_sets_are_scored_over_all_items():
    a, b, c = sentence(0, 0), sentence(0, 1), SnippetRef("hotel", 0, 0, "faq")
    said = "the view is great and the beds are soft"
    gold = [Label(True, (a, b), said), Label(True, (c,), said), Label(True, (a,), said), Label(False), Label(False)]
    ours = [Label(True, (b, a, a), said), Label(True, (a, c), said), Label(False), Label(True, (b,), "x"), Label(False)]
    scores = score(gold, ours)
    assert scores["selection"] == pytest.approx({"prec": 3 / 5, "rec": 3 / 4, "f1": 2 / 3, "em_acc": 1 / 4})
    assert [scores["generation"][key] for key in ("bleu", "rouge_l")] == pytest.approx([2 * 2 / 6] * 2)
    assert set(scores["generation"]) == {"bleu", "meteor", "rouge_1", "rouge_2", "rouge_l"}


texts = st.lists(st.sampled_from(["the", "view", "is", "great", ".", "Wifi"]), min_size=1, max_size=9).map(" ".join)


@given(st.lists(st.tuples(texts, texts), min_size=1, max_size=6))
def test_bleu_is_sacrebleus(pairs):
    gold, ours = ([Label(True, (sentence(0, 0),), text) for text in side] for side in zip(*pairs, strict=True))
    expected = sacrebleu.corpus_bleu([b for _, b in pairs], [[a for a, _ in pairs]], force=True).score / 100
    assert score(gold, ours)["generation"]["bleu"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("entry", "figures"), [("baseline", (0.786, 0.367, 0.105, 0.277)), ("team13", (0.854, 0.630, 0.108, 0.284))]
)
def test_the_entries_get_their_known_scores(shared_data, entry, figures):
    folder = shared_data / "dstc11" / "test"
    scores = score(read_labels(folder / "labels.json"), read_labels(folder / "entries" / f"{entry}.json"))
    found = *(scores["selection"][key] for key in ("f1", "em_acc")), *map(scores["generation"].get, ("bleu", "rouge_l"))
    assert found == pytest.approx(figures, abs=6e-4)


def test_a_verdict_may_name_a_small_dissent_but_not_invent_or_hide_one():
    right = [(POSITIVE, 1), (POSITIVE, 0.8), (MIXED, 0.8), (MIXED, 0.5), (NEGATIVE, 0)]
    assert tally([*right, (MIXED, 1), (POSITIVE, 0.5), (POSITIVE, 0.2)]) == {
        "verdict_differs": 3 / 8,
        "verdict_differs_strictly": 4 / 8,
        "verdict_opposite": 1 / 8,
        "responses": 8,
    }


def test_the_judge_catches_a_wrong_verdict(review_root, monkeypatch):
    monkeypatch.setattr("track1.evaluation.verdicts._rate", lambda texts, _: [(0, 0, 0, 0, 1)] * len(texts))
    said = "Guests loved the breakfast. Anything else?", "Guests found the breakfast terrible."
    scores = verdict_scores(
        [Label(True, (sentence(0, 2),), each) for each in said], Split(review_root, "demo").knowledge
    )
    assert (scores["verdict_opposite"], scores["verdict_differs"]) == (0.5, 0.5)


@pytest.mark.parametrize(
    "clauses",
    [
        ["The food and the view were good."],
        ["The bed was soft,", "but the room was tiny."],
        ["We loved the soup", "and the staff were kind."],
        ["I liked the bed, the view, and the staff."],
    ],
)
def test_clauses(clauses):
    assert split_clauses(" ".join(clauses)) == clauses


@given(st.lists(st.sampled_from(["but", "and", "the bed was", "I", "it", "good,", ";", "-", "x."])).map(" ".join))
def test_clauses_lose_no_word(text):
    assert " ".join(split_clauses(text)).split() == text.split()


@pytest.mark.parametrize(
    ("turns", "names"),
    [
        (["There are Harbour Inn and Maple Lodge.", "Is either of them quiet?"], ["Harbour Inn", "Maple Lodge"]),
        (["There are Harbour Inn and Maple Lodge.", "Is Maple Lodge quiet?"], ["Maple Lodge"]),
        (["Harbour Inn is full, so I booked Maple Lodge.", "Is it quiet?"], ["Maple Lodge"]),
        (["Try Harbour Inn.", "Another?", "Maple Lodge.", "Are both quiet?"], ["Harbour Inn", "Maple Lodge"]),
        (["Try Harbour Inn.", "Another?", "Maple Lodge.", "Is it both quiet and clean?"], ["Maple Lodge"]),
        (
            ["Harbour Inn, Maple Lodge or Juniper Hostel?", "Is Maple Lodge near?", "No.", "Are those three clean?"],
            ["Harbour Inn", "Maple Lodge", "Juniper Hostel"],
        ),
    ],
)
def test_groups(shipped, turns, names):
    dialogue = [Turn("SU"[place % 2], text) for place, text in enumerate(turns)]
    groups = entity_groups(dialogue, shipped.finder(load_knowledge(EXAMPLE / "faq.csv")), shipped.settings)
    assert [entity.name for entity in groups["general"]] == names


@given(st.integers(0, 12), st.integers(0, 12), st.integers(0, 2), st.integers(0, 2), st.booleans())
def test_a_summary_gives_each_side_its_count(pleased, displeased, torn, silent, brief):
    good, bad = Remark("It was SWIFT.", "positive", 1), Remark("I found it SLUGGISH", "negative", 1)
    sides = [([good, good], pleased), ([bad], displeased), ([good, bad], torn), ([Remark("x", "neutral", 1)], silent)]
    if not (found := [Opinion(remarks) for remarks, count in sides for _ in range(count)]):
        return
    text = summary(found, "Elm House", Wording("it is SWIFT", "it is SLUGGISH"), brief)
    numbers = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
    stated = re.findall(rf"\b({'|'.join(numbers)})\b(?! of them)", text.lower())
    assert sorted(map(numbers.index, stated)) == (sorted(filter(None, (pleased, displeased, torn))) or [silent])
    for word, count in (("SWIFT", pleased), ("SLUGGISH", displeased)):
        assert (word in text) == bool(count) or torn


def test_a_split_is_run_checked_and_scored(track1, review_root, tmp_path):
    split, out = ["--dataroot", review_root, "--dataset", "demo"], tmp_path / "out.json"
    track1("run", *split, "--outfile", out, "--trace", tmp_path / "trace.json")
    track1("check", *split, "--outfile", out)
    scores = json.loads(track1("score", *split, "--outfile", out).out)
    assert scores["detection"]["f1"] == 1 and scores["selection"]["f1"] > 0.85
    wifi, quiet = (label.response for label in read_labels(out)[:2])
    assert re.search(r"Three reviewers .* wifi .* good, but one .*(poor|dropped)", wifi)
    assert "Harbour Inn" in quiet and "Maple Lodge" in quiet and "Juniper" not in quiet

    track1("detect", *split, "--outfile", tmp_path / "1.json")
    track1("select", *split, "--labels-file", tmp_path / "1.json", "--outfile", tmp_path / "2.json")
    track1("generate", *split, "--labels-file", tmp_path / "2.json", "--outfile", tmp_path / "3.json")
    assert [each.response for each in read_labels(tmp_path / "3.json")] == [each.response for each in read_labels(out)]

    assert "Exact match" in track1("compare", *split, review_root / "demo/labels.json", out).out
    labels = json.loads((review_root / "demo/labels.json").read_text())
    labels[0]["knowledge"].pop()
    out.write_text(json.dumps(labels))
    track1("report", *split, "--outfile", out, "--html", tmp_path / "report.html")
    assert 'data-step="the set&#39;s edge"' in (tmp_path / "report.html").read_text()


@pytest.fixture(scope="module")
def bot():
    return Pipeline.load(EXAMPLE / "faq.csv", reviews=EXAMPLE / "reviews.csv")


def talk(bot, *texts):
    turns = []
    for text in texts:
        answer = bot.respond([*turns, {"speaker": "U", "text": text}])
        turns += {"speaker": "U", "text": text}, {"speaker": "S", "text": answer.message}
    return answer


def test_an_opinion_gets_a_summary_and_its_sentences(bot):
    answer = bot.respond("Is Maple Lodge noisy?")
    assert answer.status is Status.ANSWERED and answer.entity.name == "Maple Lodge"
    assert "quiet" in answer.response and "noisy" not in answer.response and not answer.response.endswith("?")
    assert {each.snippet.entity.name for each in answer.snippets} == {"Maple Lodge"}
    assert "The rooms are huge and very quiet." in [each.snippet.body for each in answer.snippets]


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("When is breakfast served at Harbour Inn?", "Breakfast is served from 7 am to 10 am."),
        ("Is there wifi at Maple Lodge?", "Wifi costs £3 a day."),
    ],
)
def test_a_fact_gets_the_owners_entry(bot, question, entry):
    assert bot.respond(question).response == entry


@pytest.mark.parametrize(
    "question",
    [
        "Is the pool at Maple Lodge any good?",
        "What is the wifi password at Juniper Hostel?",
        "Book me a quiet room at Maple Lodge",
    ],
)
def test_what_no_review_answers_gets_none(bot, question):
    assert bot.respond(question).response is None


def test_it_asks_which_place_and_follows_the_talk(bot):
    assert (
        len({each.snippet.entity for each in bot.respond("Which is quieter, Harbour Inn or Maple Lodge?").snippets})
        == 2
    )
    assert bot.respond("Is it noisy?").status is Status.AMBIGUOUS
    assert talk(bot, "Is it noisy?", "Juniper Hostel").snippets[0].snippet.body == "The dorm was noisy all night."
    assert talk(bot, "Is Harbour Inn noisy?", "What about Maple Lodge?").entity.name == "Maple Lodge"


def test_a_place_with_only_reviews_gets_no_entry_of_another(tmp_path):
    table = shutil.copy(EXAMPLE / "reviews.csv", tmp_path)
    bot = Pipeline.load(EXAMPLE / "faq.csv", reviews=table)
    with Path(table).open("a") as file:
        file.write("Quillon House,The beds were very comfortable.\n")
    bot.replace_knowledge(EXAMPLE / "faq.csv")
    assert "comfortable" in bot.respond("Are the beds comfortable at Quillon House?").response
    assert bot.respond("What time is check-in at Quillon House?").response is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("entity,text\nA,Good.\n", "line 1: expected a header with review"),
        ("review\nGood.\n", "line 2: the review names no entity"),
        ("entity,review\nMaple Lodge,Good, but loud.\n", "line 2: the cells do not fit"),
        ("entity,review\nMaple Lodge,\n", "holds no review"),
    ],
)
def test_a_bad_table_is_refused(tmp_path, content, cause):
    (tmp_path / "reviews.csv").write_text(content)
    with pytest.raises(Track1Error, match=f"reviews.csv: {cause}"):
        with_reviews(load_knowledge(EXAMPLE / "faq.csv"), tmp_path / "reviews.csv")


def test_a_table_reads_as_people_save_it(tmp_path):
    content = "\ufeffOur reviews\r\nStars;Entity;Review\r\n;;\r\n4;maple lodge;Quiet, too. Mr. Oak was kind.\r\n"
    (tmp_path / "reviews.csv").write_text(content)
    faq = load_knowledge(EXAMPLE / "faq.csv")
    added = with_reviews(faq, tmp_path / "reviews.csv").snippets[len(faq.snippets) :]
    assert [(each.entity, each.body) for each in added] == [
        (faq.entities[1], s) for s in ("Quiet, too.", "Mr. Oak was kind.")
    ]


def test_the_page_shows_the_sentences(bot, start_server, browser):
    page = browser.new_page()
    page.goto(start_server(bot))
    page.fill("#text", "Is the wifi any good at Harbour Inn?")
    page.click("#send")
    expect(page.locator(".snippet p", has_text="The wifi dropped every few minutes.")).to_be_visible(timeout=30_000)
    page.close()
