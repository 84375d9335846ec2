from dataclasses import replace
from random import Random

import pytest
import torch

from track1.detection import detector
from track1.detection.classifier import DetectorModel
from track1.dialogue.signs import topic_of
from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
from track1.formats.logs import Hypothesis, Turn
from track1.formats.split import Split
from track1.formats.tasks import Task
from track1.knowledge.encoder import Encoder
from track1.runner.loading import Model
from track1.text.words import with_letters_joined
from track1.training import topics
from track1.training.corpus import Corpus
from track1.training.screening import fit_screen

INN, ZOO = Entity("hotel", 1, "Quorvath Inn"), Entity("zoo", 1, "Zelmino Safari")
BASE = KnowledgeBase(Snippet(entity, n, "Is there parking?", f"In lot {n}.") for entity in (INN, ZOO) for n in range(5))


def dialogue(*texts):
    return [Turn("US"[(len(texts) - 1 - place) % 2], text) for place, text in enumerate(texts)]


@pytest.mark.parametrize(
    ("texts", "topic"),
    [
        (["I booked the Quorvath Inn.", "What about Zelmino Safari?", "Is it open?"], "zoo"),
        (["Is the zoo near the Quorvath Inn?"], "hotel"),
        (["I need a hotel and a zoo."], ""),
        (["I need a hotel.", *["Fine."] * 6], ""),
    ],
)
def test_the_topic_is_the_one_domain_that_was_last_spoken_of(shipped, texts, topic):
    assert topic_of(dialogue(*texts), shipped.finder(BASE), BASE.domains) == topic


def test_the_screen_spares_gpt2_most_turns_and_changes_no_verdict(shipped, sample_root, monkeypatch):
    split, read, logits = Split(sample_root, "demo"), [], detector.wording_logits
    monkeypatch.setattr(detector, "wording_logits", lambda *given: read.append(len(given[1])) or logits(*given))
    stages = shipped.stages(split.knowledge, [Task.DETECTION])
    screened = stages.run(split.logs)
    stages.detector.settings = shipped.settings.detection.model_copy(update={"sure_margin": 99})
    assert stages.run(split.logs) == screened
    assert read[0] < read[1] / 2 == len(split.logs) / 2


def test_a_screen_serves_only_the_encoder_that_it_was_fitted_to(shipped, tiny_bases):
    model = shipped.part(DetectorModel)
    assert model.screen_for(shipped.part(Encoder))
    assert model.screen_for(Model(encoder=tiny_bases["bert"]).part(Encoder)) is None


def test_only_a_spoken_turn_gets_the_allowance(shipped):
    stages, typed = shipped.stages(BASE, [Task.DETECTION]), Turn("U", "Thank you, goodbye.")
    stages.detector.settings = shipped.settings.detection.model_copy(update={"spoken_allowance": 99})
    outcomes = stages.run([[typed], [replace(typed, nbest=(Hypothesis(typed.text),))]])
    assert [each.label.target for each in outcomes] == [False, True]


def test_a_screen_learns_what_a_line_cannot():
    torch.manual_seed(0)
    vectors = torch.nn.functional.normalize(torch.randn(9000, 8))
    targets = vectors[:, 0] * vectors[:, 1] > 0
    screen = fit_screen(vectors[:8000], targets[:8000].float())
    assert ((screen(vectors[8000:]) > 0) == targets[8000:]).float().mean() > 0.9


def test_what_one_domains_api_answers_is_the_bases_in_another(shipped):
    turns = [topics.Turn("Does it have parking?", False, "hotel")] * 30
    turns += [topics.Turn("Is there a phone number?", False, domain) for domain in BASE.domains] * 30
    made = topics.Topics(Corpus(BASE, BASE, [], [], [], [], []), shipped.finder(BASE), Random(0)).moved(turns)
    assert {turn for turn in made if turn.target} == {("Does it have parking?", True, "zoo")}


@pytest.mark.parametrize(
    ("heard", "read"),
    [("is there a t. v. at 5 p m", "is there a tv at 5 pm"), ("can i b y o b", "can i byob"), ("plan b i'd say", None)],
)
def test_spelled_letters_are_joined(heard, read):
    assert with_letters_joined(heard) == (read or heard)


@pytest.mark.parametrize("turns", [1, 7])
def test_halves_come_back_in_order(shipped, sample_root, turns):
    split = Split(sample_root, "demo")
    stages, logs = shipped.stages(split.knowledge, [Task.GENERATION]), split.logs[:turns]
    assert [each.label for each in stages.run_in_halves(logs, split.labels[:turns])] == [
        each.label for each in stages.run(logs, split.labels[:turns])
    ]
