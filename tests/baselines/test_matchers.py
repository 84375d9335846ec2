import math
import random

import pytest
import torch

from track1.formats.knowledge import Entity, Snippet
from track1_baselines.catalog import RANKERS
from track1_baselines.factory import MATCHERS, RankerFactory
from track1_baselines.matchers.ensemble import Ensemble
from track1_baselines.matchers.fitting import calibrated_sharpness, with_negatives
from track1_baselines.matchers.listwise import tournament
from track1_baselines.matchers.manual import fields_of
from track1_baselines.settings import Settings, Units
from track1_baselines.tasks.next_turn import as_choice, read_eval_set, read_training_set
from track1_baselines.text.tokens import cut
from track1_baselines.text.vocabulary import UNKNOWN, Vocabulary

# These two learn next to nothing beyond word2vec, which needs more text than this; overlap is their tiny set.
BY_OVERLAP = ["bm25", "dense", "sif", "manual-features"]
STEPS = {"listwise-gru": 200, "dual-gru-deep": 100, "manual-repeat": 80, "ranker": 150}


@pytest.fixture(scope="module")
def make(next_turn_files, tiny_gpt2, tmp_path_factory):
    training_set, folder = read_training_set(next_turn_files[:1], 0), tmp_path_factory.mktemp("weights")

    def made(name):
        settings = Settings(steps=STEPS.get(name, 40), min_count=1, embedding_size=24, backbone=tiny_gpt2)
        return RankerFactory(training_set, settings, folder).make(name)

    return made


@pytest.mark.parametrize("name", [name for name in RANKERS if name not in BY_OVERLAP])
def test_fits_a_tiny_set(name, make, next_turn_files):
    assert read_eval_set(next_turn_files[1]).evaluate(make(name).ranker).accuracy >= 0.9


@pytest.mark.parametrize("name", BY_OVERLAP)
def test_prefers_the_option_that_shares_words(name, next_turn_files, tiny_gpt2, tmp_path):
    training_set = read_training_set(next_turn_files[:1], 0)
    training_set.examples = [as_choice([line], [line]) for line in training_set.lines]
    settings = Settings(steps=20, min_count=1, embedding_size=24, backbone=tiny_gpt2)
    ranker = RankerFactory(training_set, settings, tmp_path).make(name).ranker
    [logits] = ranker.rank([as_choice(["our pool awaits"], ["is there wifi", "our pool awaits", "pets stay free"])])
    assert logits[1] > max(logits[0], logits[2])


@pytest.mark.parametrize("name", [*MATCHERS, "ensemble", "bm25"])
def test_logits_do_not_depend_on_the_batch(name, make):
    options = ["pets stay free", "", "未知", "doors open early " * 30, "our", "pool", "only visa", "never"]
    contexts = [["is there wifi"], [""], ["can my dog come"] * 12, ["when may i arrive", "any"]]
    choices = [as_choice(context, options[:count]) for context in contexts for count in (0, 1, 3, 8)]
    ranker = make(name).ranker
    for choice, logits in zip(choices, ranker.rank(choices), strict=True):
        assert len(logits) == len(choice.options) and all(map(math.isfinite, logits))
        assert logits == pytest.approx(ranker.rank([choice])[0], abs=2e-3)


def test_kept_weights_are_reused_until_the_recipe_changes(next_turn_files, tmp_path):
    training_set = read_training_set(next_turn_files[:1], 0)
    settings = [Settings(steps=steps, min_count=1, embedding_size=8) for steps in (2, 2, 3)]
    first, again, other = (RankerFactory(training_set, each, tmp_path).make("dnn").seconds for each in settings)
    assert first == again
    assert first["dnn"] != other["dnn"] and first["word2vec-mixed-8"] == other["word2vec-mixed-8"]


@pytest.mark.parametrize("count", [1, 5, 6, 7, 36, 50])
def test_the_tournament_finds_the_best_six_at_a_time(count):
    def head(contexts, options):
        assert options.shape[1] == 6
        return options[..., 0].log_softmax(1)

    options = torch.randn(3, count, 1)
    assert torch.equal(tournament(head, torch.zeros(3, 1), options).argsort(), options[..., 0].argsort())


def test_a_family_has_one_vote_in_the_ensemble():
    class Sure:
        def __init__(self, *logits):
            self.rank = lambda choices: [list(logits)]

    [logits] = Ensemble([[Sure(50.0, 0.0)], [Sure(0.0, 50.0)] * 3]).rank([as_choice(["q"], ["a", "b"])])
    assert logits == pytest.approx([math.log(0.5)] * 2)


def test_negatives_are_an_examples_own_or_else_its_neighbours():
    examples = [as_choice(["q"], ["a", "x"]), as_choice(["r"], ["b"])]
    choices = with_negatives(examples, 2, random.Random(0))
    assert [[option.body for option in choice.options] for choice in choices] == [["a", "x", "x"], ["b", "a", "a"]]


@pytest.mark.parametrize(("right", "wrong", "odds"), [(98, 0, 99), (7_500, 2_500, 3)])
def test_confidence_follows_the_held_out_record_and_stays_finite_without_a_mistake(right, wrong, odds):
    scores = torch.tensor([[0.5, 0.0]] * right + [[0.0, 0.5]] * wrong)
    assert 0.5 * calibrated_sharpness(scores).item() == pytest.approx(math.log(odds), rel=0.09)  # the grid's step


def test_a_snippets_three_fields():
    snippet = Snippet(Entity("hotel", 1, "Acorn"), 0, "Pets?", "Dogs cost 2.50. Cats are free.")
    assert fields_of(snippet) == ("Pets?", "Acorn Dogs cost 2.50.", snippet.body)


@pytest.mark.parametrize(
    ("units", "tokens"),
    [(Units.CHARACTERS, "ab显示屏!"), (Units.MIXED, ["ab", *"显示屏!"]), (Units.WORDS, ["ab", "显示屏", "!"])],
)
def test_units(units, tokens):
    assert cut("AB显示屏!", units) == list(tokens)


def test_the_dictionary_rewrites_terms_first():
    vocabulary = Vocabulary.of([["后备厢"]], Units.CHARACTERS, Settings(min_count=1, paraphrases={"尾箱": "后备厢"}))
    assert vocabulary.ids("尾箱") == vocabulary.ids("后备厢") and UNKNOWN not in vocabulary.ids("尾箱")
