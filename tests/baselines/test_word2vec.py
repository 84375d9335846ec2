import random

import torch

from track1_baselines.settings import Settings, Units
from track1_baselines.text.vocabulary import RESERVED, Vocabulary
from track1_baselines.text.word2vec import word2vec

TOPICS = [[f"{topic}{number}" for number in range(30)] for topic in ("cat", "car")]


def learn(passages, units=Units.MIXED, **changes):
    settings = Settings(**{"min_count": 1} | changes)
    vocabulary = Vocabulary.of(passages, units, settings)
    return vocabulary, word2vec(vocabulary, passages, 16, settings)


def test_words_of_one_topic_are_neighbours_and_the_seed_decides_the_vectors():
    draw = random.Random(0)
    passages = [[" ".join(draw.choices(topic, k=12))] for topic in TOPICS * 100]
    vocabulary, vectors = learn(passages)
    rows = torch.nn.functional.normalize(vectors[vocabulary.ids(" ".join(TOPICS[0] + TOPICS[1]))])
    cosines = rows @ rows.T
    assert min(cosines[:30, :30].min(), cosines[30:, 30:].min()) > cosines[:30, 30:].max()
    assert torch.equal(vectors, learn(passages)[1]) and not torch.equal(vectors, learn(passages, seed=1)[1])


def test_every_kept_token_gets_a_vector_whatever_it_means_to_fasttext():
    for units, line, tokens in [(Units.CHARACTERS, "a \0", 3), (Units.MIXED, "__label__a b", 2)]:
        _, vectors = learn([[line], [line], ["x"]], units, min_count=2)
        assert vectors.any(1).tolist() == [False] * len(RESERVED) + [True] * tokens
