"""Grounded answers from a knowledge base, for a live dialogue. Unlike challenge output, it knows when not to answer."""

import os
import threading
from collections.abc import Mapping, Sequence
from itertools import batched
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from track1.answer import Answer, Status
from track1.errors import Track1Error
from track1.formats.faq import load_knowledge
from track1.formats.files import validate
from track1.formats.knowledge import KnowledgeBase
from track1.formats.logs import CheckedDialogue, Dialogue, Turn
from track1.formats.paraphrases import Paraphrases, read_paraphrases
from track1.model import Model

type FilePath = str | os.PathLike[str]
type Turns = str | Sequence[Turn | Mapping[str, Any]]

BATCH_TURNS = 256
_DIALOGUE = TypeAdapter(CheckedDialogue)


class Pipeline:
    """Safe to share between threads: calls take turns."""

    def __init__(
        self, model: Model, knowledge: KnowledgeBase, paraphrases: Paraphrases | None = None, seed: int = 0
    ) -> None:
        self._model = model
        self._lock = threading.Lock()
        self._index = model.index(knowledge, paraphrases)
        self._detector, self._selector = model.detector(self._index), model.selector(self._index)
        self._generator = model.generator(seed)

    @classmethod
    def load(
        cls,
        knowledge: FilePath | KnowledgeBase,
        model: FilePath | None = None,
        *,
        paraphrases: FilePath | None = None,
        config: FilePath | None = None,
        encoder: str | None = None,
        seed: int = 0,
    ) -> Pipeline:
        base = _as_base(knowledge)
        terms = read_paraphrases(Path(paraphrases)) if paraphrases else None
        return cls(Model(Path(model) if model else None, Path(config) if config else None, encoder), base, terms, seed)

    @property
    def knowledge(self) -> KnowledgeBase:
        return self._index.knowledge

    def replace_knowledge(self, knowledge: FilePath | KnowledgeBase) -> None:
        """Only new and changed snippets are encoded. Until it returns, and if it fails, the old base answers."""
        index = self._model.index(_as_base(knowledge), self._index.paraphrases, previous=self._index)
        stages = self._model.detector(index), self._model.selector(index)
        with self._lock:
            self._index, (self._detector, self._selector) = index, stages

    def respond(self, turns: Turns) -> Answer:
        """Answer one question, or the last turn of a dialogue."""
        return self._answers([_as_dialogue(turns, "the dialogue")])[0]

    def respond_batch(self, dialogues: Sequence[Turns]) -> list[Answer]:
        if isinstance(dialogues, str):
            raise Track1Error("respond_batch takes a list of questions or dialogues; use respond for one question")
        checked = [_as_dialogue(turns, f"dialogue {place}") for place, turns in enumerate(dialogues)]
        return [*self._answers(batch) for batch in batched(checked, BATCH_TURNS, strict=False)]

    def _answers(self, dialogues: Sequence[Dialogue]) -> list[Answer]:
        answers = [Answer(Status.NOT_KNOWLEDGE_SEEKING)] * len(dialogues)
        with self._lock:
            seeking = [place for place, target in enumerate(self._detector.detect(dialogues)) if target]
            selections = self._selector.select([dialogues[place] for place in seeking]) if seeking else []
            for place, selection in zip(seeking, selections, strict=True):
                rivals = selection.rivals if selection.status is Status.AMBIGUOUS else ()
                answers[place] = Answer(selection.status, snippets=selection.snippets, candidates=rivals)
            answered = [place for place in seeking if answers[place].status is Status.ANSWERED]
            snippets = [answers[place].snippets[0].snippet for place in answered]
            replies = self._generator.generate([dialogues[place] for place in answered], snippets)
        for place, snippet, reply in zip(answered, snippets, replies, strict=True):
            answers[place] = Answer(Status.ANSWERED, reply.text, answers[place].snippets, snippet.entity)
        return answers


def _as_base(knowledge: FilePath | KnowledgeBase) -> KnowledgeBase:
    base = knowledge if isinstance(knowledge, KnowledgeBase) else load_knowledge(Path(knowledge))
    if not base.snippets:
        raise Track1Error("the knowledge base holds no snippet")
    return base


def _as_dialogue(turns: Turns, source: str) -> Dialogue:
    return validate(_DIALOGUE, [{"speaker": "U", "text": turns}] if isinstance(turns, str) else turns, source)
