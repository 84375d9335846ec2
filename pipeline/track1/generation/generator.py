"""The response: Yes or No where that is sure, a sampled answer that the guard has passed, and a closing."""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

import torch

from track1.backbones.batching import map_by_length
from track1.dialogue.query import Query
from track1.dialogue.results import Response
from track1.formats.knowledge import Snippet
from track1.generation.closing import Closings
from track1.generation.consensus import best_answer, is_paste
from track1.generation.guard import Guard
from track1.generation.pointer import MAX_PROMPT_TOKENS, GeneratorModel, Prompt
from track1.generation.polarity import polarities
from track1.generation.sampling import Judge, Sample, sample_answers
from track1.generation.verbatim import Verbatim, needs_title, whole
from track1.knowledge.entailment import Entailment
from track1.store.settings import GenerationSettings
from track1.text import english
from track1.text.words import is_latin, words

MAX_BODY_WORDS = 50  # a longer body is given whole
BATCH_SLOTS = 4_000  # of the key-value cache, if each of the first samples grew as long as its prompt


_LEANS_ON_LEAD = re.compile(r"(?:but|unless|except|although|though|only|not|if|provided|as long as)\b", re.IGNORECASE)


class _Job(Judge):
    """One turn's answer. `led` gives a sample its Yes or No, or refuses it."""

    def __init__(
        self,
        prompt: Prompt,
        seed: int,
        snippet: Snippet,
        led: Callable[[str], str | None],
        settings: GenerationSettings,
    ) -> None:
        self.prompt, self.seed, self._snippet, self._led, self._settings = prompt, seed, snippet, led, settings
        self._guard = Guard(snippet) if settings.guard else None
        self._steering = self._guard.steering() if self._guard else None
        self._said: dict[str, str | None] = {}

    def allows(self, start: str) -> bool:
        return self._steering is None or self._steering.allows(start)

    def enough(self, samples: list[Sample], drawn: int) -> bool:
        patient = self._settings.rerank and drawn < self._settings.patience
        return any(not (patient and is_paste(each.text, self._snippet)) for each in self._safe(samples))

    def chosen(self, samples: Sequence[Sample]) -> str | None:
        if not (safe := self._safe(samples)):
            return None
        if self._settings.rerank:
            return best_answer(safe, samples, self._snippet)
        return Random(self.seed).choices(safe, [each.count for each in safe])[0].text

    def _safe(self, samples: Sequence[Sample]) -> list[Sample]:
        for text in {sample.text for sample in samples} - self._said.keys():
            # "No fee is charged" would be heard as the answer to "Is it free?".
            sounds_like_no = text.startswith("No ") and not self._snippet.body.startswith("No ")
            passes = text and not (self._guard and (sounds_like_no or self._guard.fault(text)))
            self._said[text] = self._led(text) if passes else None
        return [replace(sample, text=said) for sample in samples if (said := self._said[sample.text])]


class Generator:
    """`closing` replaces the closings that the model has learned."""

    def __init__(
        self,
        model: GeneratorModel,
        polarity: Entailment,
        settings: GenerationSettings,
        seed: int = 0,
        closing: str | None = None,
    ) -> None:
        self.model, self.polarity, self.settings, self.seed = model, polarity, settings, seed
        learned = Closings(model.notes["closings"], model.notes.get("offer"))
        self.closings = learned if closing is None else Closings([closing])

    def generate(self, queries: Sequence[Query], chosen: Sequence[Sequence[Snippet]]) -> list[Response]:
        """Several snippets are given as they are written, since it is unknown which words ask for which."""
        single = [place for place, snippets in enumerate(chosen) if len(snippets) == 1]
        written = self._generate([queries[n] for n in single], [chosen[n] for n in single])
        responses = dict(zip(single, written, strict=True))
        return [responses.get(n) or Verbatim().generate([queries[n]], [chosen[n]])[0] for n in range(len(queries))]

    @torch.inference_mode()
    def _generate(self, queries: Sequence[Query], chosen: Sequence[Sequence[Snippet]]) -> list[Response]:
        snippets = [first for first, *_ in chosen]
        turns = [(query.text[-1000:], snippet) for query, snippet in zip(queries, snippets, strict=True)]
        seeds, leads = [self._seed(*turn) for turn in turns], polarities(turns, self.polarity)
        prompts = {place: prompt for place, turn in enumerate(turns) if (prompt := self._prompt(*turn, leads[place]))}
        jobs = [
            _Job(prompt, seeds[n], snippets[n], partial(self._led, lead=leads[n], snippet=snippets[n]), self.settings)
            for n, prompt in prompts.items()
        ]
        lengths, tokens = [len(job.prompt["ids"]) for job in jobs], BATCH_SLOTS // (1 + self.settings.samples)
        answers = dict(zip(prompts, map_by_length(self._answers, jobs, lengths, tokens), strict=True))
        closings = [self.closings.choose(query.dialogue, seed) for query, seed in zip(queries, seeds, strict=True)]
        return [self._response(*turn, answers.get(n), leads[n], closings[n]) for n, turn in enumerate(turns)]

    def _seed(self, question: str, snippet: Snippet) -> int:
        content = json.dumps([self.seed, question, snippet.title, snippet.body])
        return int.from_bytes(hashlib.sha256(content.encode()).digest()[:8])

    def _prompt(self, question: str, snippet: Snippet, lead: str | None) -> Prompt | None:
        """None where rewording can only harm: long text, lists, addresses, code, hedges, or another language."""
        body = snippet.body.strip()
        if len(body.split()) > MAX_BODY_WORDS or re.search(r"\n|://|www\.|@", body):
            return None
        if english.hedges(body) or words(body)[:1] == ["not"]:
            return None
        if not english.is_prose(body) or not self._is_english(snippet):
            return None
        if needs_title(question, snippet) and not english.split_lead(body)[0]:  # a "Sure" cannot be taken off
            return None
        prompt = self.model.prompt(question, self.model.title_of(snippet), body, lead)
        return prompt if len(prompt["ids"]) <= MAX_PROMPT_TOKENS else None

    def _is_english(self, snippet: Snippet) -> bool:
        """GPT-2 has one token for most English words, and English cannot do without its function words."""
        text = f"{snippet.title[:300]} {snippet.body[:1000]}"
        plain = re.findall(r"(?<![\w'’])[^\W\dA-Z_]{3,}\b", snippet.body[:1000])
        known = sum(map(self.model.is_one_token, plain))
        common = sum(len(word) > 1 and word in english.FUNCTION_WORDS for word in words(text))
        return is_latin(snippet.body[:1000]) and common > 0 and known + 1 >= 0.7 * len(plain)

    def _answers(self, jobs: list[_Job]) -> list[str | None]:
        """None where no sample is safe."""
        drawn = sample_answers(
            self.model, [job.prompt for job in jobs], [job.seed for job in jobs], self.settings, jobs
        )
        return [job.chosen(samples) for job, samples in zip(jobs, drawn, strict=True)]

    def _led(self, answer: str, lead: str | None, snippet: Snippet) -> str | None:
        """The answer with that Yes or No in place of its own. None if the rest makes no sense without its own."""
        own, rest = english.split_lead(answer)
        if own == lead:
            return answer
        if own and (_LEANS_ON_LEAD.match(rest) or not english.content(english.unnamed(rest, snippet.entity.name))):
            return None
        return self.model.with_lead(lead, rest, snippet.entity.name) if lead else english.as_sentence(rest)

    def _response(
        self, question: str, snippet: Snippet, answer: str | None, lead: str | None, closing: str
    ) -> Response:
        if not answer and not self._is_english(snippet):
            return Response(whole(question, snippet), fell_back=True)
        text = answer or self._own_words(question, snippet, lead)
        ended = f"{english.as_sentence(text)} " if english.is_prose(text) else f"{text}\n"
        return Response(f"{ended}{closing}".strip(), fell_back=not answer)

    def _own_words(self, question: str, snippet: Snippet, lead: str | None) -> str:
        body, tied = snippet.body.strip(), needs_title(question, snippet)
        if english.split_lead(body)[0]:
            text = self._led(body, lead, snippet) if tied else body
        else:
            text = None if tied else self._led(body, lead, snippet) if english.is_prose(body) else body
        return text or f'On "{snippet.title.strip()}": {body}'
