"""How well the live pipeline answers and declines: on the test set, on the example FAQs, and on a Chinese manual."""

import copy
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from tqdm import tqdm

from track1.backbones.spec import Backbone
from track1.formats.faq import load_knowledge
from track1.formats.files import read_bytes
from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.labels import Label
from track1.formats.logs import Dialogue, Turn
from track1.formats.split import Split
from track1.formats.tasks import Task
from track1.knowledge.encoder import Encoder
from track1.knowledge.index import KnowledgeIndex
from track1.knowledge.mentions import MentionFinder
from track1.pipeline import Pipeline
from track1.runner.answer import Status
from track1.runner.loading import Model
from track1.runner.run import LIVE
from track1_baselines.tasks.car_manual import read_eval_set

LIKENESS_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
SAME_QUESTION = 0.8
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def declining(model: Model, test: Split, cut: Split) -> dict[str, Any]:
    index, asked = model.index(test.knowledge), _asked(test)
    titles = Encoder(Backbone(base=LIKENESS_MODEL, rank=0))
    rows = {snippet: row for row, snippet in enumerate(test.knowledge.snippets)}
    by_gold = defaultdict(list)
    for dialogue, gold in asked:
        by_gold[gold].append(dialogue)
    removed = []
    for gold, dialogues in tqdm(by_gold.items(), "without the answer"):
        peers = test.knowledge.by_entity[gold.entity]
        vectors = titles.encode([index.texts[rows[snippet]][0] for snippet in peers])
        alike = {
            rows[s]
            for s, cosine in zip(peers, vectors @ vectors[peers.index(gold)], strict=True)
            if cosine >= SAME_QUESTION
        }
        removed += _outcomes(model, _without(index, alike), dialogues)
    whole = {(tuple(dialogue), gold) for dialogue, gold in asked}
    lost = [(dialogue, gold) for dialogue, gold in _asked(cut) if (tuple(dialogue), gold) not in whole]
    outcomes = _outcomes(model, index, [dialogue for dialogue, _ in lost])
    wrong = [
        status is Status.ANSWERED and first and first.entity != gold.entity
        for (status, first), (_, gold) in zip(outcomes, lost, strict=True)
    ]
    return {
        "answer present": _shares(_outcomes(model, index, [dialogue for dialogue, _ in asked])),
        "answer removed": _shares(removed),
        "name lost": _shares(outcomes) | {"about a wrong entity": fmean(map(bool, wrong))},
    }


def faq(model: Model, path: Path) -> dict[str, Any]:
    messages = [json.loads(line) for line in read_bytes(path.with_suffix(".questions.jsonl")).splitlines()]
    answers = Pipeline(model, load_knowledge(path)).respond_batch([message["text"] for message in messages])
    kinds = defaultdict(list)
    for message, answer in zip(messages, answers, strict=True):
        right = bool(answer.snippets) and answer.snippets[0].snippet.title == message.get("question")
        kinds[message["kind"]].append((answer.status, right))
    figures = {kind: _shares(outcomes) for kind, outcomes in kinds.items()}
    figures["covered"]["right entry first"] = fmean(right for _, right in kinds["covered"])
    figures["covered"]["answered from it"] = fmean(
        right and status is Status.ANSWERED for status, right in kinds["covered"]
    )
    return figures


def manual(folder: Path | None, config: Path | None, text: Path, questions: Path) -> dict[str, float]:
    eval_set, model = read_eval_set(text, questions), Model(folder, config, MULTILINGUAL)
    stages = model.stages(KnowledgeBase(eval_set.choices[0].options), [Task.SELECTION])
    dialogues = [[Turn("U", choice.question)] for choice in eval_set.choices]
    outcomes = stages.run(dialogues, [Label(True)] * len(dialogues), LIVE)
    selections = [outcome.selection for outcome in outcomes if outcome.selection]
    found = [each.chosen[0].doc_id in right for each, right in zip(selections, eval_set.answers, strict=True)]
    return {
        "questions": len(found),
        "right passage first": fmean(found),
        "covered": fmean(each.status is Status.ANSWERED for each in outcomes),
    }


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


def _outcomes(
    model: Model, index: KnowledgeIndex, dialogues: Sequence[Dialogue]
) -> list[tuple[Status, Snippet | None]]:
    outcomes = model.stages(index, [Task.DETECTION, Task.SELECTION]).run(dialogues, policy=LIVE)
    return [(each.status, each.selection.chosen[0] if each.selection else None) for each in outcomes]


def _shares(outcomes: Sequence[tuple[Status, Any]]) -> dict[str, float]:
    counts = Counter(status for status, _ in outcomes)
    return {"turns": len(outcomes), **{status.value: counts[status] / len(outcomes) for status in Status}}
