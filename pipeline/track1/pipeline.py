"""Grounded answers from a knowledge base, for a live dialogue. Unlike challenge output, it knows when not to answer."""

import os
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import batched
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from track1.dialogue.offers import MAX_LABEL_CHARS
from track1.errors import Track1Error
from track1.formats.faq import load_knowledge
from track1.formats.files import validate
from track1.formats.knowledge import KnowledgeBase
from track1.formats.logs import CheckedDialogue, Dialogue, Turn
from track1.formats.paraphrases import Paraphrases, read_paraphrases
from track1.formats.reviews import with_reviews
from track1.formats.tasks import Task
from track1.runner.answer import Answer
from track1.runner.live import BATCH_TURNS, Bot, assemble
from track1.runner.loading import Model
from track1.runner.protocols import Detecting, Generating, Selecting

type FilePath = str | os.PathLike[str]
type Turns = str | Sequence[Turn | Mapping[str, Any]]

_STAGES = {
    Task.DETECTION: ("detector", "detect"),
    Task.SELECTION: ("selector", "select"),
    Task.GENERATION: ("generator", "generate"),
}
_DIALOGUE = TypeAdapter(CheckedDialogue)


class Pipeline:
    """Safe to share between threads: calls take turns."""

    def __init__(
        self,
        model: Model,
        knowledge: KnowledgeBase,
        paraphrases: Paraphrases | None = None,
        seed: int = 0,
        own_stages: Mapping[Task, Any] | None = None,
        reviews: FilePath | None = None,
    ) -> None:
        self._model, self._seed, self._own = model, seed, own_stages or {}
        self._lock, self._reviews = threading.Lock(), reviews
        self._bot = self._assemble(knowledge, paraphrases, None)

    @classmethod
    def load(
        cls,
        knowledge: FilePath | KnowledgeBase,
        model: FilePath | None = None,
        *,
        reviews: FilePath | None = None,
        paraphrases: FilePath | None = None,
        config: FilePath | None = None,
        encoder: str | None = None,
        seed: int = 0,
        min_confidence: float | None = None,
        detector: Detecting | None = None,
        selector: Selecting | None = None,
        generator: Generating | None = None,
    ) -> Pipeline:
        """A stage that is given takes the place of the model's, which is then not loaded."""
        own = {
            task: stage for task, stage in zip(Task, (detector, selector, generator), strict=True) if stage is not None
        }
        for task, stage in own.items():
            name, method = _STAGES[task]
            if isinstance(stage, type) or not callable(getattr(stage, method, None)):
                raise Track1Error(f"the {name} must be an object with a `{method}` method, not {stage!r:.100}")
        base = _as_base(knowledge, reviews)
        terms = read_paraphrases(Path(paraphrases)) if paraphrases else None
        opened = Model(Path(model) if model else None, Path(config) if config else None, encoder, min_confidence)
        return cls(opened, base, terms, seed, own, reviews)

    @property
    def knowledge(self) -> KnowledgeBase:
        return self._bot.stages.knowledge

    def sample_questions(self, count: int = 4) -> list[str]:
        """Some of the base's own, from all over it."""
        bot = self._bot
        titled = [each for each in bot.index.knowledge.snippets if 0 < len(each.title.strip()) <= MAX_LABEL_CHARS]
        spread = dict.fromkeys(titled[place * len(titled) // count] for place in range(count if titled else 0))
        return [*map(bot.voice.labels.of, spread)]

    def replace_knowledge(self, knowledge: FilePath | KnowledgeBase, reviews: FilePath | None = None) -> None:
        """Only new and changed snippets are encoded. Until it returns, and if it fails, the old base answers.

        Without `reviews`, the table that was last given is read again.
        """
        bot = self._assemble(_as_base(knowledge, reviews or self._reviews), self._bot.index.paraphrases, self._bot)
        with self._lock:
            self._bot, self._reviews = bot, reviews or self._reviews

    def _assemble(self, knowledge: KnowledgeBase, paraphrases: Paraphrases | None, previous: Bot | None) -> Bot:
        bot = assemble(self._model, knowledge, paraphrases, set(Task) - self._own.keys(), self._seed, previous)
        return replace(bot, stages=replace(bot.stages, **{_STAGES[task][0]: own for task, own in self._own.items()}))

    def respond(self, turns: Turns) -> Answer:
        """Answer one question, or the last turn of a dialogue."""
        return self._answers([_as_dialogue(turns, "the dialogue")])[0]

    def respond_batch(self, dialogues: Sequence[Turns]) -> list[Answer]:
        if isinstance(dialogues, str):
            raise Track1Error("respond_batch takes a list of questions or dialogues; use respond for one question")
        checked = [_as_dialogue(turns, f"dialogue {place}") for place, turns in enumerate(dialogues)]
        return [*self._answers(batch) for batch in batched(checked, BATCH_TURNS, strict=False)]

    def _answers(self, dialogues: Sequence[Dialogue]) -> list[Answer]:
        with self._lock:
            return self._bot.answers(dialogues)


def _as_base(knowledge: FilePath | KnowledgeBase, reviews: FilePath | None) -> KnowledgeBase:
    base = knowledge if isinstance(knowledge, KnowledgeBase) else load_knowledge(Path(knowledge))
    if not base.snippets:
        raise Track1Error("the knowledge base holds no snippet")
    return with_reviews(base, Path(reviews)) if reviews else base


def _as_dialogue(turns: Turns, source: str) -> Dialogue:
    return validate(_DIALOGUE, [{"speaker": "U", "text": turns}] if isinstance(turns, str) else turns, source)
