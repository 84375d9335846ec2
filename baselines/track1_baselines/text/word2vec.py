"""Skip-gram word2vec: fastText without subwords."""

import tempfile
from collections.abc import Sequence
from itertools import batched
from pathlib import Path
from random import Random

import torch
from torch import Tensor
lazy import fasttext

from track1.formats.files import write_text
from track1_baselines.settings import Settings
from track1_baselines.text.vocabulary import RESERVED, Passage, Vocabulary

WINDOW = 7
# Tokens above both this share and this count are thinned out. By share alone, all of a small corpus would be.
FREQUENT_SHARE, FREQUENT_COUNT = 1e-4, 30
LONGEST_SENTENCE = 1_000  # fastText cuts a longer one itself, but could not shuffle its pieces
TOKENS_READ, FEWEST_PASSES, MOST_PASSES = 5_000_000, 3, 30  # a small corpus is read more often


def word2vec(vocabulary: Vocabulary, passages: Sequence[Passage], size: int, settings: Settings) -> Tensor:
    """[tokens, size], with zeros for the reserved ids."""
    groups = passages if settings.join_lines else [[line] for passage in passages for line in passage]
    # Numbers stand for the tokens, since fastText gives spaces and `__label__` meanings of its own.
    numbers = {token: str(number) for number, token in enumerate(vocabulary.counts)}
    streams = (
        (numbers[token] for line in group for token in vocabulary.tokens(line) if token in numbers) for group in groups
    )
    sentences = [piece for stream in streams for piece in batched(stream, LONGEST_SENTENCE, strict=False)]
    Random(settings.seed).shuffle(sentences)  # `train_unsupervised` takes no seed
    tokens = sum(map(len, sentences))
    passes = min(max(round(TOKENS_READ / tokens), FEWEST_PASSES), MOST_PASSES)
    with tempfile.TemporaryDirectory() as scratch:
        write_text(corpus := Path(scratch, "corpus.txt"), "".join(" ".join(each) + "\n" for each in sentences))
        model = fasttext.train_unsupervised(
            str(corpus),
            model="skipgram",
            maxn=0,
            dim=size,
            ws=WINDOW,
            t=max(FREQUENT_SHARE, FREQUENT_COUNT / tokens),
            epoch=passes,
            minCount=1,
            thread=1,  # more would make the vectors differ from run to run
            verbose=0,
        )
    learned = [torch.from_numpy(model[number]) for number in numbers.values()]
    return torch.cat([torch.zeros(len(RESERVED), size), torch.stack(learned)])
