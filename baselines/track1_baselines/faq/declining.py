"""How well the live pipeline answers and declines: on the challenge's knowledge, and on a Chinese manual."""

import copy
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import batched
from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import tqdm

from track1.backbones.spec import Backbone
from track1.evaluation.answers import Verdict, ask, figures
from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.logs import Dialogue
from track1.formats.queries import LabelledQuestion
from track1.formats.split import Split
from track1.knowledge.encoder import Encoder
from track1.knowledge.index import KnowledgeIndex
from track1.knowledge.mentions import MentionFinder
from track1.runner.answer import Status
from track1.runner.live import BATCH_TURNS, MATCHING, assemble
from track1.runner.loading import Model
from track1.runner.run import Outcome, Policy
from track1_baselines.faq.fitting import fit_calibration
from track1_baselines.tasks.car_manual import read_eval_set

LIKENESS_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
SAME_QUESTION = 0.8
UNCOVERED_WEIGHT = 0.1  # of a question without its answer, against one with it


def on_split(model: Model, split: Split) -> dict[str, Any]:
    """Every turn counts, so that an answer to a booking is a wrong one."""
    gold = [tuple(split.knowledge[ref] for ref in label.knowledge or ()) for label in split.labels]
    outcomes = assemble(model, split.knowledge, tasks=MATCHING).run(split.logs)
    verdicts = [
        Verdict(LabelledQuestion(dialogue[-1].text, right), outcome, bool(right))
        for dialogue, right, outcome in zip(split.logs, gold, outcomes, strict=True)
    ]
    statuses = _shares([each.outcome for each in verdicts if each.covered])
    return figures(verdicts, [], model.settings.selection.min_confidence) | statuses


def without_the_answer(model: Model, split: Split) -> list[Outcome]:
    """Each question, against the base without its snippet and those of its entity that ask the same."""
    index, titles = model.index(split.knowledge), Encoder(Backbone(base=LIKENESS_MODEL, rank=0))
    rows = {snippet: row for row, snippet in enumerate(split.knowledge.snippets)}
    by_gold = defaultdict(list)
    for dialogue, gold in _asked(split):
        by_gold[gold].append(dialogue)
    outcomes = []
    for gold, dialogues in tqdm(by_gold.items(), "without the answer"):
        peers = split.knowledge.by_entity[gold.entity]
        vectors = titles.encode([index.texts[rows[snippet]][0] for snippet in peers])
        cosines = vectors @ vectors[peers.index(gold)]
        alike = {rows[snippet] for snippet, cosine in zip(peers, cosines, strict=True) if cosine >= SAME_QUESTION}
        outcomes += _outcomes(model, _without(index, alike), dialogues)
    return outcomes


def declining(model: Model, test: Split, cut: Split) -> dict[str, Any]:
    whole = {(tuple(dialogue), gold) for dialogue, gold in _asked(test)}
    lost = [(dialogue, gold) for dialogue, gold in _asked(cut) if (tuple(dialogue), gold) not in whole]
    outcomes = _outcomes(model, model.index(test.knowledge), [dialogue for dialogue, _ in lost])
    wrong = [
        each.status is Status.ANSWERED and each.answer.snippets[0].snippet.entity != gold.entity
        for each, (_, gold) in zip(outcomes, lost, strict=True)
    ]
    return {
        "answer present": on_split(model, test),
        "answer removed": _shares(without_the_answer(model, test)),
        "name lost": _shares(outcomes) | {"about a wrong entity": fmean(wrong)},
    }


def selector_calibration(model: Model, split: Split) -> dict[str, float]:
    """For the settings of the trained selector."""
    present = _outcomes(model, model.index(split.knowledge), split.logs)
    judged = [(each, label.knowledge or (), 1.0) for each, label in zip(present, split.labels, strict=True)]
    judged += [(each, (), UNCOVERED_WEIGHT) for each in without_the_answer(model, split)]
    rows = [
        (each.selection.evidence, each.selection.chosen[0].ref in gold, weight)
        for each, gold, weight in judged
        if each.selection and each.selection.evidence and not each.selection.rivals
    ]
    return fit_calibration(*zip(*rows, strict=True))


def manual(model: Model, text: Path, questions: Path) -> dict[str, Any]:
    asked = read_eval_set(text, questions)
    passages = asked.choices[0].options
    labelled = [
        LabelledQuestion(choice.question, tuple(passages[place] for place in right))
        for choice, right in zip(asked.choices, asked.answers, strict=True)
    ]
    verdicts = ask(assemble(model, KnowledgeBase(passages), tasks=MATCHING), labelled)
    return figures(verdicts, [], model.settings.selection.min_confidence)


def _asked(split: Split) -> list[tuple[Dialogue, Snippet]]:
    return [
        (d, split.knowledge[label.knowledge[0]])
        for d, label in zip(split.logs, split.labels, strict=True)
        if label.knowledge
    ]


def _without(index: KnowledgeIndex, rows: set[int]) -> KnowledgeIndex:
    """What indexing the smaller base would give, in a hundredth of the time."""
    kept, smaller = [row for row in range(len(index.texts)) if row not in rows], copy.copy(index)
    smaller.knowledge = KnowledgeBase(index.knowledge.snippets[row] for row in kept)
    smaller.texts, smaller.vectors = [index.texts[row] for row in kept], index.vectors[kept]
    if len(smaller.knowledge.entities) < len(index.knowledge.entities):
        smaller.finder = MentionFinder(smaller.knowledge.entities, index.finder.lexicon, index.finder.settings)
    return smaller


def _outcomes(model: Model, index: KnowledgeIndex, dialogues: Sequence[Dialogue]) -> list[Outcome]:
    stages = model.stages(index, MATCHING, calibrated=True)
    policy = Policy(model.settings.selection.min_confidence, asks_which_entity=True)
    return [*stages.run(batch, policy=policy) for batch in batched(dialogues, BATCH_TURNS, strict=False)]


def _shares(outcomes: Sequence[Outcome]) -> dict[str, float | None]:
    counts = Counter(outcome.status for outcome in outcomes)
    return {"turns": len(outcomes), **{status.value: counts[status] / len(outcomes) for status in Status}}
