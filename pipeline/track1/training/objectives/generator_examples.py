"""The generator's examples: answers that the guard passes, with names and numbers swapped so that it must copy."""

import re
import string
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from track1.formats.knowledge import Entity, Snippet
from track1.generation.consensus import grams, overlap
from track1.generation.guard import Guard
from track1.generation.pointer import GeneratorModel
from track1.knowledge.mentions import CONFIDENT
from track1.text.english import as_sentence, asks_yes_or_no, content, is_negated, split_lead
from track1.training.corpus import Example
from track1.training.objectives.objective import Objective
from track1.training.responses import split_response

MAX_PER_SNIPPET = 15
ASKED_WEIGHT = 4  # of a real question against a title


class GeneratorExample(NamedTuple):
    entity: Entity
    question: str
    title: str
    body: str
    answer: str


class ExampleBuilder:
    def __init__(self, objective: Objective[GeneratorModel]) -> None:
        self.objective = objective
        self.corpus, self.finder, self.random = objective.corpus, objective.finder, objective.random
        self.model = objective.part
        self._fact = cache(self._fact_of)

    def answered(self, examples: Sequence[Example]) -> Iterator[GeneratorExample]:
        taken: dict[object, int] = {}
        for example in self.objective.sample(examples, len(examples)):
            snippet = example.snippet
            if not (snippet and example.response) or taken.get(snippet, 0) == MAX_PER_SNIPPET:
                continue
            # Agents shorten and misspell the name; the generator is to copy it.
            name = self._spelling(snippet.entity, snippet.body, snippet.title)
            answer = self._with_name(split_response(example.response)[0], snippet.entity, name or "")
            if Guard(snippet).fault(answer) is None:
                taken[snippet] = taken.get(snippet, 0) + 1
                yield self._example(snippet, example.text, answer)

    def restated(self, answered: Sequence[GeneratorExample], count: int) -> list[GeneratorExample]:
        """Entities state one fact in many ways. Each way is a fluent answer for the others, and a body for itself."""
        questions: dict[Hashable, list[tuple[Entity, str]]] = defaultdict(list)
        answers = defaultdict(list)
        for snippet in self.corpus.knowledge.snippets:
            questions[self._fact(snippet)] += [(snippet.entity, snippet.title)] * ("?" in snippet.title)
            answers[self._fact(snippet)].append((snippet.entity, snippet.body))
        for example in (*self.corpus.examples, *self.corpus.written):
            if example.snippet:
                questions[self._fact(example.snippet)] += [(example.snippet.entity, example.text)] * ASKED_WEIGHT
        for entity, _, title, body, answer in answered:
            answers[self._fact(Snippet(entity, 0, title, body))].append((entity, answer))
        examples = []
        for snippet in self.objective.sample(self.corpus.knowledge.snippets, count):
            name, fact = self._spelling(snippet.entity, snippet.body, snippet.title) or "it", self._fact(snippet)
            asker, question = self.random.choice(questions[fact] or [(snippet.entity, snippet.title)])
            guard, question = Guard(snippet), self._with_name(question, asker, name)
            told = [self._with_name(text, teller, name) for teller, text in self.objective.sample(answers[fact], 3)]
            told = [as_sentence(split_lead(text)[1]) for text in told]
            if safe := [text for text in told if guard.fault(text) is None]:
                answer = max(safe, key=lambda text: overlap(grams(text), grams(snippet.body)))
                if asks_yes_or_no(question):  # for the rhythm: the polarity model has the last word
                    answer = self.model.with_lead("no" if is_negated(answer) else "yes", answer, name)
                examples.append(self._example(snippet, question, answer))
        return examples

    def _example(self, snippet: Snippet, question: str, answer: str) -> GeneratorExample:
        return GeneratorExample(snippet.entity, question, self.model.title_of(snippet), snippet.body, answer)

    def _fact_of(self, snippet: Snippet) -> Hashable:
        body = split_lead(self._with_name(snippet.body, snippet.entity, "it"))[1]
        return frozenset(content(body) or content(snippet.title)), is_negated(snippet.body), snippet.entity.domain

    def _spelling(self, entity: Entity, *texts: str) -> str | None:
        for text in texts:
            for mention in self.finder.find_own(entity, text):
                if mention.confidence >= CONFIDENT:
                    return text[mention.start : mention.end]
        return entity.name and string.capwords(entity.name)

    def _with_name(self, text: str, entity: Entity, name: str) -> str:
        done = len(text)
        for mention in reversed(self.finder.find_own(entity, text)):
            if mention.confidence >= CONFIDENT and mention.end <= done:
                text, done = text[: mention.start] + name + text[mention.end :], mention.start
        return text

    @cached_property
    def _name_words(self) -> list[str]:
        vocabulary = self.model.tokenizer.get_vocab()
        return sorted(
            token[1:] for token in vocabulary if re.fullmatch(re.escape(self.model.space) + "[A-Z][a-z]{2,}", token)
        )

    def _new_name(self) -> str:
        random = self.random
        made_up = [
            random.choice(self._name_words) + random.choice(("", "", "", "'s", "a", "ino", "ton")) for _ in range(4)
        ]
        real = string.capwords(random.choice(self.corpus.knowledge.entities).name or made_up[0]).split()
        joint = random.choice((" ", " ", " ", " ", " & ", " - ", " at ", " of "))
        return joint.join([" ".join(made_up[: random.randint(1, 3)]), *real[-1:] * random.randint(0, 1)])

    def swapped(self, example: GeneratorExample) -> GeneratorExample:
        name, numbers = self._new_name(), dict[str, str]()

        def other_number(found: re.Match[str]) -> str:
            low, high = (2, 9) if len(found[0]) == 1 else (10 ** (len(found[0]) - 1), 10 ** len(found[0]) - 1)
            return found[0] if int(found[0]) < 2 else numbers.setdefault(found[0], str(self.random.randint(low, high)))

        named = (self._with_name(text, example.entity, name) for text in example[1:])
        question, title, body, answer = (re.sub(r"[0-9]{1,9}", other_number, text) for text in named)
        return GeneratorExample(example.entity, self.objective.varied(question), title, body, answer)
