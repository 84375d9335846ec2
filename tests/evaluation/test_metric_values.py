"""Expected values are worked out from each metric's definition, not taken from the code."""

import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from track1.evaluation.comparison import compare
from track1.evaluation.metrics.bleu import bleu_scores
from track1.evaluation.metrics.corpus_bleu import corpus_bleu
from track1.evaluation.metrics.ranking import ranking_scores
from track1.evaluation.metrics.rouge import longest_common_subsequence, rouge_scores
from track1.evaluation.metrics.stemmed_rouge import stemmed_rouge
from track1.evaluation.metrics.tokens import official_tokens
from track1.evaluation.scores import score
from track1.formats.labels import Label, SnippetRef

NO = Label(target=False)
STAGES = ("detection", "selection", "generation")


@pytest.fixture(autouse=True)
def without_wordnet(monkeypatch):
    monkeypatch.setattr("track1.evaluation.metrics.meteor.has_wordnet", lambda: False)


def refs(*doc_ids):
    return tuple(SnippetRef("hotel", 1, doc_id) for doc_id in doc_ids)


def yes(*doc_ids, response="dogs are very welcome"):
    return Label(True, refs(*doc_ids), response)


def test_tokens_lose_case_ascii_punctuation_and_articles():
    assert official_tokens("The A-frame isn't an “inn”; there!") == ["frame", "isn", "t", "“inn”", "there"]


def test_bleu_clips_counts_and_penalises_brevity():
    brevity = math.exp(1 - 6 / 5)  # 4 of 5 words, 3 of 4 pairs, 2 of 3 triples and 1 of 2 fours match
    assert bleu_scores(list("abcdef"), list("abcdd")) == pytest.approx(
        {
            "bleu-1": brevity * 4 / 5,
            "bleu-2": brevity * (3 / 5) ** (1 / 2),
            "bleu-3": brevity * (2 / 5) ** (1 / 3),
            "bleu-4": brevity * (1 / 5) ** (1 / 4),
        }
    )


def test_bleu_is_not_smoothed():
    assert bleu_scores(list("abcd"), list("dcba")) == {"bleu-1": 1, "bleu-2": 0, "bleu-3": 0, "bleu-4": 0}


def test_rouge_n_counts_repeats_and_rouge_l_distinct_words():
    # Words: a, a, b of 5 and 4. Pairs: ab, ba of 4 and 3. The LCS aba has 2 distinct words, of 4 and 2.
    assert rouge_scores(list("abacd"), list("abaa")) == pytest.approx(
        {"rouge_1": 6 / 9, "rouge_2": 4 / 7, "rouge_l": 4 / 6}
    )


def test_a_tie_in_the_subsequence_drops_the_hypothesis_word():
    assert longest_common_subsequence(["x", "y"], ["y", "x"]) == ["y"]


def test_library_metrics():
    assert corpus_bleu(["a b c d e f"], ["a b c d x f"])["bleu"] == pytest.approx(
        100 * (5 / 6 * 3 / 5 * 2 / 4 * 1 / 3) ** (1 / 4)
    )
    assert stemmed_rouge(["dogs stay free"], ["dog stays"]) == pytest.approx(
        {"rouge1": 4 / 5, "rouge2": 2 / 3, "rougeL": 4 / 5}
    )


@pytest.mark.parametrize(
    ("gold", "expected"),
    [((0,), (1, 1, 1)), ((2,), (1 / 3, 0, 1)), ((4, 1), (1 / 2, 0, 1)), ((5,), (0, 0, 0)), ((9,), (0, 0, 0))],
)
def test_ranking_counts_the_best_gold_snippet_of_the_top_five(gold, expected):
    scores = ranking_scores(refs(*gold), refs(0, 1, 2, 3, 4, 5))
    assert (scores["mrr@5"], scores["r@1"], scores["r@5"]) == expected


def test_later_stages_are_weighted_by_detection():
    gold = [yes(0), yes(0), yes(0), yes(0), NO, NO]
    output = [yes(0), yes(1, 0, response="."), NO, NO, yes(0), NO]
    scores = score(gold, output)
    assert scores["counts"] == {"turns": 6, "true_positives": 2, "false_positives": 1, "false_negatives": 2}
    assert scores["detection"] == pytest.approx({"prec": 2 / 3, "rec": 2 / 4, "f1": 4 / 7})
    assert scores["detection_accuracy"] == 3 / 6
    assert scores["selection"] == pytest.approx({"mrr@5": 3 / 7, "r@1": 2 / 7, "r@5": 4 / 7})
    assert scores["selection_unweighted"] == {"mrr@5": 3 / 4, "r@1": 1 / 2, "r@5": 1}
    assert scores["generation"].pop("meteor") is None
    assert list(scores["generation"].values()) == pytest.approx([2 / 7] * 7)
    assert "python -m nltk.downloader wordnet" in scores["notes"][0]


def test_a_very_long_response_is_scored():
    scores = score([yes(0)], [yes(0, response="dogs are very welcome " * 2000)])
    assert scores["generation"]["bleu-1"] == pytest.approx(4 / 8000)
    assert scores["generation"]["rouge_l"] == 1


def test_bootstrap_interval_is_close_to_the_binomial_one():
    gold = [yes(0)] * 400
    half_right = [yes(position % 2) for position in range(400)]
    first, second = compare(gold, {"first": half_right, "second": half_right})
    recall, margin = first.figures["R@1"], 1.96 * math.sqrt(0.5 * 0.5 / 400)
    assert (recall.low, recall.value, recall.high) == pytest.approx((0.5 - margin, 0.5, 0.5 + margin), abs=0.005)
    # Only paired resamples make the difference between equal outputs vanish.
    assert {(each.low, each.high) for each in second.differences.values()} == {(0, 0)}


words = st.lists(st.sampled_from("wxyz"), max_size=7)
labels = st.just(NO) | st.builds(
    lambda ids, text: yes(*ids, response=text),
    st.lists(st.integers(0, 3), min_size=1, max_size=6),
    words.map(" ".join) | st.text(max_size=8),
)


@given(words, words)
def test_the_subsequence_is_a_longest_one(first, second):
    def subsequences(sequence):
        return {each for size in range(len(sequence) + 1) for each in combinations(sequence, size)}

    common = subsequences(first) & subsequences(second)
    found = tuple(longest_common_subsequence(first, second))
    assert found in common
    assert len(found) == max(map(len, common))


@given(st.lists(st.tuples(labels, labels), max_size=6), st.data())
def test_scores_lie_under_f1_and_ignore_the_order_of_turns(pairs, data):
    scores, shuffled = (
        score([gold for gold, _ in each], [output for _, output in each])
        for each in (pairs, data.draw(st.permutations(pairs)))
    )
    for stage in STAGES:
        assert shuffled[stage] == pytest.approx(scores[stage])
    selection, f1 = scores["selection"], scores["detection"]["f1"]
    assert 0 <= selection["r@1"] <= selection["mrr@5"] <= selection["r@5"] <= f1 <= 1
    assert all(0 <= value <= f1 + 1e-12 for value in scores["generation"].values() if value is not None)
