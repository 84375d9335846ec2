"""Seconds that each feature of an FAQ bot takes, at a usual size and at ten times that. The texts are the split's."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import batched, cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from track1.formats.faq import load_knowledge
from track1.formats.files import write_text
from track1.formats.question_log import Logged
from track1.formats.reviews import with_reviews
from track1.formats.split import Split
from track1.pipeline import Pipeline
from track1.runner.loading import Model
from track1_baselines.benchmark.commands import cost
from track1_baselines.benchmark.faq_files import write_formats, write_table
from track1_baselines.benchmark.live import plain_faq
from track1_baselines.benchmark.timing import timed

ENTRIES = 100
QUESTIONS = 30
REVIEW_SENTENCES = 4

type Timings = Iterator[tuple[str, float]]


def measure(model: Model, split: Split, options: Sequence[object]) -> dict[str, dict[str, float]]:
    """For each feature, by the factor of its size. `options` give the commands the same model."""
    figures = defaultdict[str, dict[str, float]](dict)
    for times in (1, 10):
        with TemporaryDirectory() as folder, patch.dict(os.environ, TRACK1_CACHE=folder):
            bench = _Bench(model, split, Path(folder), times * ENTRIES)
            for name, seconds in (*bench.formats(), *bench.python(), *bench.commands(options), *bench.additions()):
                figures[name][f"{times}x"] = seconds
    return figures


class _Bench:
    def __init__(self, model: Model, split: Split, folder: Path, size: int) -> None:
        self.model, self.folder, self.size = model, folder, size
        self.many = [(each.title, each.body) for each in plain_faq(split.knowledge, 10 * size).snippets]
        self.entries = self.many[:size]
        self.turns = [dialogue[-1].text for dialogue in split.logs]
        self.asked = [text for text, label in zip(self.turns, split.labels, strict=True) if label.target]
        self.faq = write_table(folder / "bot.csv", ("question", "answer"), self.entries)
        Pipeline(model, plain_faq(split.knowledge, 3)).respond("Qwerty")  # loads the models

    def formats(self) -> Timings:
        for path in write_formats(self.folder, self.many):
            yield f"read {path.suffix}", min(timed(load_knowledge, path)[0] for _ in range(2))

    def python(self) -> Timings:
        seconds, pipeline = timed(Pipeline, self.model, load_knowledge(self.faq))
        yield "index", seconds
        yield "answer", self._answer(pipeline)
        edited = [*self.entries, ("Is this entry new?", "It is.")]
        path = write_table(self.folder / "edited.csv", ("question", "answer"), edited)
        yield "reload", timed(pipeline.replace_knowledge, path)[0]

    def commands(self, options: Sequence[object]) -> Timings:
        queries, log = self.folder / "queries.jsonl", self.folder / "log.jsonl"
        lines = (json.dumps({"question": text, "answers": []}) for text in islice(cycle(self.asked), self.size // 2))
        write_text(queries, "\n".join(lines))
        logged = (Logged(question=text, status="no_answer").model_dump_json() for text, _ in self.many)
        write_text(log, "\n".join(logged))
        bot = ["--knowledge", self.faq, *options]
        for words in (["ask", *bot, "Is there parking?"], ["evaluate", *bot, "--queries", queries], ["gaps", log]):
            yield f"track1 {words[0]}", cost(["-m", "track1", *words], str(self.folder))["seconds"]

    def additions(self) -> Timings:
        """To an FAQ of the usual size."""
        usual, phrasings = (
            self.many[:ENTRIES],
            batched((title for title, _ in self.many), self.size // ENTRIES, strict=True),
        )
        rows = [(*entry, "|".join(each)) for entry, each in zip(usual, islice(phrasings, ENTRIES, None), strict=False)]
        phrased = write_table(self.folder / "phrased.csv", ("question", "answer", "phrasings"), rows)
        texts = batched((body for _, body in self.many), REVIEW_SENTENCES, strict=False)
        reviews = write_table(
            self.folder / "reviews.csv", ["review"], ([" ".join(each)] for each in islice(texts, self.size))
        )
        bases = {
            "phrasings": load_knowledge(phrased),
            "reviews": with_reviews(load_knowledge(write_table(self.faq, ("question", "answer"), usual)), reviews),
        }
        for name, base in bases.items():
            seconds, pipeline = timed(Pipeline, self.model, base)
            yield f"index with {name}", seconds
            yield f"answer with {name}", self._answer(pipeline)

    def _answer(self, pipeline: Pipeline) -> float:
        return median(timed(pipeline.respond, text)[0] for text in self.asked[:QUESTIONS])
