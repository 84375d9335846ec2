"""Counting how common each word is outside entities' names, which entity tracking leans on."""

from random import Random

from track1.knowledge.mentions import MAX_CHARS, MentionFinder, without_names
from track1.store.settings import MentionSettings
from track1.text.lexicon import Lexicon
from track1.training.corpus import Corpus

MAX_TEXTS = 70_000


def learn_lexicon(corpus: Corpus, settings: MentionSettings, random: Random) -> Lexicon:
    dialogues = [*(example.dialogue for example in corpus.examples), *corpus.dialogues]
    texts = list(dict.fromkeys(turn.text[-MAX_CHARS:] for dialogue in dialogues for turn in dialogue))
    texts = random.sample(texts, min(len(texts), MAX_TEXTS))
    # Twice, since the written text is all that speaks of other fields.
    texts += 2 * [text for each in corpus.written for text in (each.text, each.response) if text]
    finder = MentionFinder(corpus.knowledge.entities, Lexicon.count(texts), settings)
    return Lexicon.count(without_names(text, finder.find(text)) for text in texts)
