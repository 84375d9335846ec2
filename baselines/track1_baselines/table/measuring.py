"""Training and measuring each row of the tables."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch

from track1.evaluation.comparison import compare
from track1.formats.files import read_json
from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.labels import write_labels
from track1.formats.split import Split
from track1.runner.loading import Model
from track1.runner.run import Stages
from track1.selection.choice import Choice, Ranking
from track1.selection.ranker import Ranker
from track1_baselines.catalog import PIPELINES, RANKERS
from track1_baselines.factory import RankerFactory, TrainedRanker
from track1_baselines.official.recipe import RECIPE_FILE, RECIPES, SECONDS_FILE
from track1_baselines.official.training import train_pipeline
from track1_baselines.pipelines import gpt2_stages, outputs_of, product_stages
from track1_baselines.settings import Settings
from track1_baselines.table.jobs import CHANCE, SHIPPED, VARIANTS, Figure, Job, Result, result_path, write_result
from track1_baselines.tasks import car_manual, next_turn, snippets
from track1_baselines.tasks.eval_set import Accuracy, EvalSet, wilson

SMALL_BASE = 60  # snippets, at least
PIPELINE_STRIDE = 7  # GPT-2 takes over a second a question, so it gets every seventh turn


class Chance:
    def rank(self, choices: Sequence[Choice]) -> list[list[float]]:
        return [[0.0] * len(choice.options) for choice in choices]


@dataclass
class Measurer:
    data: Path
    work: Path
    names: Sequence[str]  # none means all
    again: bool

    def measure(self, job: Job) -> None:
        torch.set_num_threads(1)  # CPU time on more threads would count their waiting
        measure = {Job.SNIPPETS: self._snippets, Job.PIPELINES: self._pipelines}.get(job, self._next_turn)
        for result in measure(job):
            write_result(self.work, job, result)
            print(f"{job}: {result.model_dump_json()}", file=sys.stderr)

    def _due(self, job: Job, rows: Iterable[str]) -> list[str]:
        """A row's title starts with its model's name."""
        wanted = [row for row in rows if not self.names or row.split(",")[0] in self.names]
        return [row for row in wanted if self.again or not result_path(self.work, job, row).exists()]

    @cached_property
    def product(self) -> Model:
        return Model()

    @cached_property
    def held_out(self) -> dict[str, Split]:
        return {"val": Split(self.data / "dstc9", "val"), "test": Split(self.data / "dstc9_eval", "test")}

    def _next_turn(self, job: Job) -> Iterator[Result]:
        rows = VARIANTS if job is Job.VARIANTS else {name: Settings(model=name) for name in [CHANCE, *RANKERS]}
        if not (due := self._due(job, rows)):
            return
        folder = self.data / ("multiwoz" if job is Job.MULTIWOZ else "zh")
        eval_sets = {"Accuracy": next_turn.read_eval_set(folder / "next_turn_test.json")}
        files = [folder / "dialogues.json.gz"]
        if job is not Job.MULTIWOZ:
            files = sorted(folder.glob("tv_lines_*"))
            eval_sets["Car manual"] = car_manual.read_eval_set(
                folder / "car_manual.txt.gz", folder / "car_questions.json"
            )
        training_set = next_turn.read_training_set(files, seed=0)
        for row in due:
            factory = RankerFactory(training_set, rows[row], self.work / "weights")
            trained = TrainedRanker(Chance(), {}) if row == CHANCE else factory.make(str(rows[row].model))
            # The cross-encoder would read every passage anew for each question.
            yield _result(row, trained, {"Accuracy": eval_sets["Accuracy"]} if row == "ranker" else eval_sets)

    def _snippets(self, job: Job) -> Iterator[Result]:
        rivals = [name for name in RANKERS if name != "ranker"]  # the shipped one stands for it
        if not (due := self._due(job, [CHANCE, *rivals, SHIPPED])):
            return
        training_set = snippets.read_training_set([Split(self.data / "dstc9", name) for name in ("turns", "train")])
        factory = RankerFactory(training_set, Settings(), self.work / "weights")
        selectors = {title: snippets.FixedCandidates(self.product, split) for title, split in self.held_out.items()}
        others: dict[str, Ranking] = {CHANCE: Chance(), SHIPPED: self.product.part(Ranker)}
        for row in due:
            trained = TrainedRanker(others[row], {}) if row in others else factory.make(row)
            result = _result(row, trained, {f"Alone, {title}": fixed.eval_set() for title, fixed in selectors.items()})
            for title, fixed in selectors.items():
                recall = fixed.recall_with(trained.ranker)
                result.figures[f"Joined, {title}"] = Figure(value=recall, interval=wilson(recall, len(fixed.gold)))
            yield result

    def _pipelines(self, job: Job) -> Iterator[Result]:
        rows = [f"{name}, {base}" for base in ("small base", *self.held_out) for name in [*PIPELINES, SHIPPED]]
        # Ranking a whole base takes the official pipeline minutes for each turn.
        for row in self._due(job, [row for row in rows if not row.startswith("official") or "small" in row]):
            name, base = row.split(", ")
            split = self.held_out.get(base, self.held_out["val"])
            knowledge = split.knowledge if base in self.held_out else small_base(split)
            turns = list(zip(split.logs, split.labels, strict=True))[::PIPELINE_STRIDE]
            logs, gold = zip(*(t for t in turns if all(ref in knowledge for ref in t[1].knowledge or ())), strict=True)
            stages, seconds = self._stages(name, knowledge)
            started = time.process_time()
            outputs = outputs_of(stages, logs)
            spent = 1000 * (time.process_time() - started) / len(logs)
            write_labels(self.work / "outputs" / f"{row}.json", outputs)
            estimates = compare(gold, {name: outputs})[0].figures
            figures = {title: Figure(value=e.value, interval=(e.low, e.high)) for title, e in estimates.items()}
            figures = {title: figures[title] for title in ("R@1", "R@5", "F1", "BLEU-4", "ROUGE-L")}
            yield Result(name=row, figures=figures, training_seconds=seconds, ms_per_turn=spent)

    def _stages(self, name: str, knowledge: KnowledgeBase) -> tuple[Stages, float | None]:
        if name not in RECIPES:
            return product_stages(self.product, knowledge, copying=name != SHIPPED), None
        folder = self.work / name
        if not (folder / RECIPE_FILE).exists():
            train_pipeline(RECIPES[name], [Split(self.data / "dstc9", "train")], folder)
        return gpt2_stages(folder, knowledge, fast=True), sum(read_json(folder / SECONDS_FILE).values())


def small_base(split: Split) -> KnowledgeBase:
    """All snippets of the entities that the split asks about most."""
    asked = Counter(split.knowledge[ref].entity for label in split.labels for ref in label.knowledge or ())
    kept: list[Snippet] = []
    for entity, _ in asked.most_common():
        if len(kept) < SMALL_BASE:
            kept += split.knowledge.by_entity[entity]
    return KnowledgeBase(kept)


def _result(name: str, trained: TrainedRanker, eval_sets: dict[str, EvalSet]) -> Result:
    scores: dict[str, Accuracy] = {title: eval_set.evaluate(trained.ranker) for title, eval_set in eval_sets.items()}
    return Result(
        name=name,
        figures={title: Figure(value=each.accuracy, interval=each.interval) for title, each in scores.items()},
        training_seconds=sum(trained.seconds.values()) or None,
        ms_per_turn=None if name == CHANCE else next(iter(scores.values())).ms_per_turn,
    )
