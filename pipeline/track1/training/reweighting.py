"""Weights against generic responses (Liu et al., 2018): frequent ones and those of odd length count for less."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from track1.text.words import words

FREQUENCY_DECAY = 0.1
LENGTH_DECAY = 0.1
CLOSE = 0.5  # the Dice overlap of trigrams from which two responses count as one


def response_weights(responses: Sequence[str], kind: str) -> list[float]:
    if kind == "none" or not responses:
        return [1.0] * len(responses)
    texts = [tuple(words(response)) for response in responses]
    lengths = np.array([len(text) for text in texts])
    by_length = np.exp(-LENGTH_DECAY * np.abs(lengths - lengths.mean()))
    by_frequency = np.exp(-FREQUENCY_DECAY * _close_counts(texts))
    phi = (kind != "length") * by_frequency + (kind != "frequency") * by_length + 1e-9
    return (phi / phi.max()).tolist()


def _close_counts(texts: Sequence[tuple[str, ...]]) -> np.ndarray:
    counts = Counter(texts)
    trigrams = [{text[start : start + 3] for start in range(max(len(text) - 2, 1))} for text in counts]
    lists = defaultdict(list)
    for position, grams in enumerate(trigrams):
        for gram in grams:
            lists[gram].append(position)
    holders = {gram: np.array(positions) for gram, positions in lists.items()}
    sizes, repeats = np.array([len(grams) for grams in trigrams]), np.array(list(counts.values()))
    close = {}
    for text, grams in zip(counts, trigrams, strict=True):
        others, shared = np.unique(np.concatenate([holders[gram] for gram in grams]), return_counts=True)
        close[text] = repeats[others[2 * shared >= CLOSE * (len(grams) + sizes[others])]].sum()
    return np.array([close[text] for text in texts])
