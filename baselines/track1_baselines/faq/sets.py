"""The real FAQs, and the smaller FAQs and stray questions that are made from them for calibrating."""

import string
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from track1.evaluation.answers import half_of
from track1.formats.faq import load_knowledge
from track1.formats.knowledge import KnowledgeBase
from track1.formats.queries import LabelledQuestion, read_queries
from track1_baselines.faq.intents import OUT_OF_SCOPE, Intents

ENGLISH = ("stackfaq", "covid_deepset_en", "covid_jhu", "hint3_sofmattress", "hint3_powerplay11")
GERMAN = "covid_deepset_de"
MAX_QUESTIONS = 600
TINY = {1: 20, 3: 12, 10: 6}  # entries -> how many such FAQs are drawn
STRAY = 80  # questions of each kind: out of scope, small talk, random letters


@dataclass(frozen=True)
class Episode:
    kind: str  # whole, half, stray, or the size of a tiny FAQ
    knowledge: KnowledgeBase
    questions: list[LabelledQuestion]


def episodes(folder: Path, intents: Intents) -> Iterator[Episode]:
    """The whole FAQ comes first, and its half second."""
    knowledge = load_knowledge(folder / "faq.csv")
    questions = read_queries(folder / "queries.jsonl", knowledge)
    questions = Random(0).sample(questions, MAX_QUESTIONS) if len(questions) > MAX_QUESTIONS else questions
    yield Episode("whole", knowledge, questions)
    yield Episode("half", half_of(knowledge), questions)
    yield Episode("stray", knowledge, [LabelledQuestion(text, ()) for text in _stray(intents)])
    random = Random(folder.name)
    for size, count in TINY.items():
        for _ in range(count):
            few = random.sample(knowledge.snippets, size)
            covered = [each for each in questions if not {*few}.isdisjoint(each.right)]
            others = [each for each in questions if {*few}.isdisjoint(each.right)]
            if covered := random.sample(covered, min(len(covered), 4 * size)):
                yield Episode(str(size), KnowledgeBase(few), covered + random.sample(others, len(covered)))


def _stray(intents: Intents) -> list[str]:
    random = Random(1)
    letters = [
        ["".join(random.choices(string.ascii_lowercase, k=random.randint(3, 8))) for _ in range(2)]
        for _ in range(STRAY)
    ]
    talk = [*texts for texts in intents["smalltalk"].values()]
    return [
        *random.sample(intents["clinc150"][OUT_OF_SCOPE], STRAY),
        *random.sample(talk, STRAY),
        *map(" ".join, letters),
    ]
