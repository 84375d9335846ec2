"""The official ROUGE: the figures of the `rouge` package 1.0.0, which no later library gives."""

from collections import Counter

from nltk.util import ngrams


def rouge_scores(reference: list[str], hypothesis: list[str]) -> dict[str, float]:
    common_words = set(longest_common_subsequence(reference, hypothesis))
    return {
        "rouge_1": _rouge_n(reference, hypothesis, 1),
        "rouge_2": _rouge_n(reference, hypothesis, 2),
        "rouge_l": _f_measure(len(common_words), len(set(reference)), len(set(hypothesis))),
    }


def longest_common_subsequence(reference: list[str], hypothesis: list[str]) -> list[str]:
    """Which of several equally long ones is found matters, as ROUGE-L counts its distinct words."""
    lengths = [[0] * (len(hypothesis) + 1)]
    for reference_word in reference:
        above, row = lengths[-1], [0]
        for column, hypothesis_word in enumerate(hypothesis):
            row.append(above[column] + 1 if reference_word == hypothesis_word else max(above[column + 1], row[-1]))
        lengths.append(row)

    words = []
    i, j = len(reference), len(hypothesis)
    while i and j:
        if reference[i - 1] == hypothesis[j - 1]:
            words.append(reference[i - 1])
            i, j = i - 1, j - 1
        elif lengths[i - 1][j] > lengths[i][j - 1]:
            i -= 1
        else:
            j -= 1
    return words[::-1]


def _rouge_n(reference: list[str], hypothesis: list[str], order: int) -> float:
    expected, given = Counter(ngrams(reference, order)), Counter(ngrams(hypothesis, order))
    return _f_measure((expected & given).total(), expected.total(), given.total())


def _f_measure(overlap: int, reference_size: int, hypothesis_size: int) -> float:
    return 2 * overlap / (reference_size + hypothesis_size) if overlap else 0.0
