"""The domain classifier learns from labelled dialogues, and from plain ones that a question is added to."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

import torch
from torch import Tensor

from track1.formats.knowledge import Entity
from track1.formats.logs import Dialogue, Turn
from track1.knowledge.mentions import CONFIDENT, replace_mentions
from track1.selection.domains import CUE_TURNS, DomainClassifier, has_names
from track1.training.corpus import Example
from track1.training.loop import Row
from track1.training.objectives.objective import Objective

MAX_SILENCE = 4  # turns after the last sign of a domain, during which the talk is taken to stay on it
PER_DIALOGUE = 4
MAX_DOMAINS = 12  # offered in one row


class DomainObjective(Objective[DomainClassifier]):
    def training_rows(self) -> Iterator[Row]:
        asked = [each for each in self.corpus.examples if each.target and each.domain]
        with_history = [each for each in asked if len(each.dialogue) > 1]
        for example in with_history + self.sample([each for each in asked if len(each.dialogue) == 1], 1000):
            yield self._row(example.dialogue, example.domain, augment=True)
        for example in self.sample(self._written, self.recipe.domains.synthesised // 10):
            yield self._row(example.dialogue, example.domain, augment=True)
        questions = defaultdict(list)
        for example in asked:
            questions[example.domain].append(example.text)
        histories = self.corpus.dialogues or [each.dialogue for each in self.corpus.examples if len(each.dialogue) > 1]
        for _ in range(self.recipe.domains.synthesised // PER_DIALOGUE if histories else 0):
            for dialogue, domain in self._synthesised(self.random.choice(histories), questions):
                yield self._row(dialogue, domain, augment=True)

    def validation_rows(self) -> Iterator[Row]:
        return (self._row(e.dialogue, e.domain, augment=False) for e in self.corpus.validation if e.target and e.domain)

    @cached_property
    def _own_domains(self) -> dict[str, bool]:
        return has_names(self.corpus.own_knowledge.entities)

    @cached_property
    def _written(self) -> list[Example]:
        return [each for each in self.corpus.written if each.snippet]

    def _signs(self, text: str) -> list[str]:
        """The domains that a turn speaks of, by an entity's name or by their own."""
        named = {each.entity.domain for each in self.finder.find(text) if each.confidence >= CONFIDENT}
        return [domain for domain in self._own_domains if domain in named or _word(domain).search(text)]

    def _synthesised(self, history: Dialogue, questions: dict[str | None, list[str]]) -> Iterator[tuple[Dialogue, str]]:
        signs = [self._signs(turn.text) for turn in history]
        ends = [place + 1 for place, turn in enumerate(history[:-2]) if turn.speaker == "S"]
        for end in self.sample(ends, PER_DIALOGUE + 1):
            recent = [each for each in signs[max(end - MAX_SILENCE, 0) : end] if each]
            if not recent or len(recent[-1]) > 1:
                continue
            (domain,), opening = recent[-1], history[max(end - CUE_TURNS, 0) : end]
            draw = self.random.random()
            if draw < 0.3 and self._written and self._own_domains[domain]:
                example = self.random.choice(self._written)
                assert example.snippet
                yield (
                    [*self._renamed(opening, domain, example.snippet.entity), *example.dialogue],
                    example.snippet.entity.domain,
                )
                continue
            if draw > 0.8:  # a return to an earlier subject, which the question must then name
                earlier = self.random.choice([*turn for turn in signs[:end]])
                naming = [text for text in self.sample(questions[earlier], 20) if self._signs(text) == [earlier]]
                yield from (([*opening, Turn("U", text)], earlier) for text in naming[:1])
            elif questions[domain]:
                yield [*opening, Turn("U", self.random.choice(questions[domain]))], domain

    def _renamed(self, history: Dialogue, domain: str, entity: Entity) -> Iterator[Turn]:
        """The same talk about a business of another kind, so that a domain's name is read and not remembered."""
        word = entity.domain if self.random.random() < 0.4 else "place"
        for turn in history:
            mentions = [each for each in self.finder.find(turn.text) if each.entity.domain == domain]
            text = replace_mentions(turn.text, mentions, lambda _: entity.name or "")
            yield Turn(turn.speaker, _word(domain).sub(word, text))

    def _row(self, dialogue: Dialogue, domain: str | None, augment: bool) -> Row:
        assert domain
        offered = dict(self.sample(list(self._own_domains.items()), MAX_DOMAINS))
        if augment:
            offered |= {
                each.domain: True
                for each in self.sample(self._written, 2)
                if each.domain and each.domain not in offered
            }
            if self.random.random() < self.recipe.spoken_share:
                dialogue = [*dialogue[:-1], Turn("U", self.speech(dialogue[-1].text))]
            if self.random.random() < 0.2:  # a live dialogue may be short
                kept = dialogue[-self.random.randint(2, 4) :]
                dialogue = kept if any(domain in self._signs(turn.text) for turn in kept) else dialogue
        offered[domain] = self._own_domains.get(domain, True)
        read = self.part.read(dialogue, self.finder, offered)
        return {"input": read, "answer": list(offered).index(domain), "length": len(read["history"]["ids"])}

    def losses(self, rows: Sequence[Row]) -> Tensor:
        answers = torch.tensor([row["answer"] for row in rows], device=self.part.device)
        return -self.part([row["input"] for row in rows]).gather(1, answers[:, None]).squeeze(1)


def _word(domain: str) -> re.Pattern[str]:
    return re.compile(rf"\b{re.escape(domain)}s?\b", re.IGNORECASE)
