"""The review model learns each question's whole set among an entity's snippets, and each clause's stance."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import torch
from torch import Tensor
from torch.nn import functional

from track1.formats.knowledge import Entity, Snippet
from track1.knowledge.dishes import asked_dishes, cues
from track1.knowledge.index import question_text
from track1.knowledge.review_index import (
    ReviewIndex,
    contexts,
    document_numbers,
    gathered,
    own_clauses,
    unnamed_clauses,
)
from track1.knowledge.review_model import STANCES, ReviewModel
from track1.training.aspects import Aspect, other_subjects, read_aspects
from track1.training.corpus import Example
from track1.training.loop import Row
from track1.training.objectives.objective import Objective
from track1.training.teacher import taught_stances

# How many questions of each kind a row has at most.
ASKED, UNANSWERED, DISHES, SUBJECTS, ORDINARY, FACTS = 16, 4, 3, 2, 6, 4
OTHER_ENTRIES = 6  # FAQ entries that answer none of a row's questions
MIN_OVERLAP = 0.4  # of a labelled set with an aspect's, from which its questions are put to other entities too
WELL_LABELLED = 10  # sets of an aspect, from which its patterns count for less
PATTERN_WEIGHT = 0.35
STANCE_WEIGHT = 2.0
UNKNOWN = -1.0

type Sets = dict[frozenset[Snippet], list[str]]  # a labelled set -> its questions


@dataclass(frozen=True)
class Question:
    text: str
    answers: frozenset[Snippet] = frozenset()
    weight: float = 1.0  # of its answers in the loss
    opinion: float = UNKNOWN  # 1 if it asks what people think, and 0 for a fact


class ReviewObjective(Objective[ReviewModel]):
    def training_rows(self) -> Iterator[Row]:
        self.part.notes["aspects"] = [
            {"name": each.name, "says": each.says, "good": each.good, "bad": each.bad, "dish": each.dish}
            | {"asks": [each.question(self.random, "dish") for _ in range(8)]}
            for each in self._aspects
        ]
        labelled = self._sets(self.corpus.examples)
        aspect_of, lent = self._linked(labelled)
        counts = Counter(aspect_of.values())
        asked = {entity: sum(map(len, labelled[entity].values())) for entity in self._clauses}
        by_domain = {e.domain: fmean(n for each, n in asked.items() if each.domain == e.domain) for e in asked}
        for _ in range(self.recipe.reviews.repeats):
            for entity in self._clauses:
                # A domain whose entities are asked about more is drawn twice.
                for _ in range(1 + (by_domain[entity.domain] > fmean(asked.values()))):
                    own = [
                        self._labelled(self.random.choice([*texts, *self.sample(lent[aspect_of.get(found)], 6)]), found)
                        for found, texts in labelled[entity].items()
                    ]
                    covered = {aspect_of.get(found) for found in labelled[entity]}
                    made = [
                        self._made(aspect, entity, lent[aspect], counts[aspect] >= WELL_LABELLED)
                        for aspect in self._fitting(entity)
                        if aspect not in covered
                    ]
                    answered = self.sample([each for each in made if each.answers], max(ASKED - len(own), ASKED // 2))
                    unanswered = self.sample([each for each in made if not each.answers], UNANSWERED)
                    yield self._row(entity, [*self.sample(own, ASKED), *answered, *unanswered, *self._others(entity)])

    def validation_rows(self) -> Iterator[Row]:
        for entity, sets in self._sets(self.corpus.validation).items():
            yield self._row(entity, [Question(text, found) for found, texts in sets.items() for text in texts])

    def question(self, example: Example) -> str:
        return question_text(example.text, self.finder, ReviewIndex.removes_names_from)

    @cached_property
    def _aspects(self) -> list[Aspect]:
        return read_aspects()

    @cached_property
    def _clauses(self) -> dict[Entity, dict[Snippet, list[str]]]:
        by_entity = self.corpus.own_knowledge.by_entity
        return {entity: {s: unnamed_clauses(s, self.finder) for s in own} for entity, own in by_entity.items()}

    @cached_property
    def _by_pattern(self) -> dict[tuple[Aspect, Entity], frozenset[Snippet]]:
        return {(a, e): a.answers(own, self._vague) for e, own in self._clauses.items() for a in self._fitting(e)}

    @cached_property
    def _vague(self) -> set[Snippet]:
        matched = {*each.answers(own) for entity, own in self._clauses.items() for each in self._fitting(entity)}
        return {*self.corpus.own_knowledge.snippets} - matched

    def _fitting(self, entity: Entity, dish: bool = False) -> list[Aspect]:
        return [each for each in self._aspects if each.domain in (None, entity.domain) and each.dish == dish]

    def _sets(self, examples: Sequence[Example]) -> dict[Entity, Sets]:
        sets: dict[Entity, Sets] = defaultdict(lambda: defaultdict(list))
        for example in examples:
            for entity in dict.fromkeys(each.entity for each in example.snippets):
                sets[entity][frozenset(s for s in example.snippets if s.entity == entity)].append(
                    self.question(example)
                )
        return sets

    def _linked(
        self, labelled: dict[Entity, Sets]
    ) -> tuple[dict[frozenset[Snippet], Aspect], dict[Aspect | None, list[str]]]:
        """Each labelled set's aspect, where both its sentences and its questions are nearest to the same one."""
        encode, aspect_of = self.part.encode, {}
        lent: dict[Aspect | None, list[str]] = defaultdict(list)
        centres = {
            each: functional.normalize(encode([each.question(self.random) for _ in range(12)]).mean(0), dim=0)
            for each in self._aspects
        }
        for entity, sets in labelled.items():
            for found, texts in sets.items():
                if asked_dishes(texts[0], list(self._clauses[entity])):
                    continue
                vector, made = (
                    encode(texts[:5]).mean(0),
                    {a: self._by_pattern[a, entity] for a in self._fitting(entity)},
                )
                overlap = {each: 2 * len(found & own) / (len(found) + len(own)) for each, own in made.items()}
                nearest = sorted(made, key=lambda each: -float(centres[each] @ vector))[:3]
                if nearest and overlap[best := max(nearest, key=overlap.__getitem__)] >= MIN_OVERLAP:
                    aspect_of[found] = best
                    lent[best] += texts
        return aspect_of, lent

    def _labelled(self, text: str, answers: frozenset[Snippet]) -> Question:
        return Question(text, answers, opinion=UNKNOWN if any(each.kind == "faq" for each in answers) else 1.0)

    def _made(self, aspect: Aspect, entity: Entity, lent: Sequence[str], well_labelled: bool) -> Question:
        answers, weight = self._by_pattern[aspect, entity], PATTERN_WEIGHT if well_labelled else 1.0
        if self.random.random() < min(len(lent) / 20, 0.7):
            return Question(self.random.choice(lent), answers, weight)
        return Question(aspect.question(self.random), answers, weight, opinion=1.0)

    @cached_property
    def _subjects(self) -> dict[Entity, list[Aspect]]:
        return {entity: list(other_subjects(clauses, self._aspects)) for entity, clauses in self._clauses.items()}

    @cached_property
    def _unopinionated(self) -> tuple[list[Example], list[str], list[str]]:
        """Ordinary turns, and questions of fact from two sources."""
        titles = [
            clauses[0].partition("?")[0] + "?" for e in self._clauses.values() for s, clauses in e.items() if s.title
        ]
        written = [self.question(each) for each in self.corpus.written if each.target]
        return [each for each in self.corpus.examples if not each.target], titles, written

    def _others(self, entity: Entity) -> Iterator[Question]:
        clauses, (ordinary, *facts) = self._clauses[entity], self._unopinionated
        dishes, about_dishes = sorted({*each.dishes for each in clauses}), self._fitting(entity, dish=True)
        for place, dish in enumerate(self.sample(dishes, DISHES) if about_dishes else []):
            aspect = about_dishes[place % len(about_dishes)]
            yield Question(aspect.question(self.random, dish), aspect.answers(clauses, self._vague, dish), opinion=1.0)
        elsewhere = self.sample(self._subjects[self.random.choice(list(self._subjects))], 1)
        for aspect in [*self.sample(self._subjects[entity], SUBJECTS), *elsewhere]:
            yield Question(aspect.question(self.random), aspect.answers(clauses), PATTERN_WEIGHT, opinion=1.0)
        yield from (Question(self.question(each)) for each in self.sample(ordinary, ORDINARY))
        yield from (Question(text, weight=0.0, opinion=0.0) for each in facts for text in self.sample(each, FACTS // 2))

    @cached_property
    def _stances(self) -> dict[str, list[float]]:
        recipe, snippets = self.recipe.reviews, self.corpus.own_knowledge.snippets
        texts = sorted({*own_clauses(each) for each in snippets if each.kind == "review"})
        texts = sorted(self.sample(texts, recipe.taught))
        return dict(zip(texts, taught_stances(texts, recipe.teacher, self.part.device).tolist(), strict=True))

    def _row(self, entity: Entity, questions: Sequence[Question]) -> Row:
        clauses, needed = self._clauses[entity], {*each.answers for each in questions}
        needed |= {*self.sample([each for each in clauses if each.kind == "faq"], OTHER_ENTRIES)}
        snippets = [each for each in clauses if each.kind == "review" or each in needed] or list(clauses)
        before = dict(zip(clauses, contexts(list(clauses), list(clauses.values())), strict=True))
        sentences = self.part.tokenize_clauses(
            [clauses[each] for each in snippets], [before[each] for each in snippets]
        )
        untaught = [0.0] * len(STANCES)
        return {
            "questions": self.part.tokenize([each.text for each in questions]),
            "sentences": sentences,
            "documents": document_numbers(snippets),
            "cues": [cues(each.text, snippets) for each in questions],
            "answers": [[float(snippet in each.answers) for snippet in snippets] for each in questions],
            "weights": [each.weight for each in questions],
            "opinions": [each.opinion for each in questions],
            "stances": [
                self._stances.get(text, untaught) if snippet.kind == "review" else untaught
                for snippet, tokens in zip(snippets, sentences, strict=True)
                for text in (own_clauses(snippet) if snippet.kind == "review" else [""])[: tokens["clauses"][-1] + 1]
            ],
        }

    def losses(self, rows: list[Row]) -> Tensor:
        return torch.stack([*map(self._loss, rows)])

    def _loss(self, row: Row) -> Tensor:
        model, entropy = self.part, functional.binary_cross_entropy_with_logits
        questions, vectors = model(row["questions"]), model.clause_vectors(row["sentences"])
        hints, answers, weights, opinions, stances = (
            torch.tensor(row[key], device=model.device) for key in ("cues", "answers", "weights", "opinions", "stances")
        )
        with torch.autocast(model.device.type, enabled=False):
            candidates = gathered(vectors, row["documents"], model.device)
            alone, in_view = model.relevance(questions, candidates, hints)
            # Alone, a sentence cannot know that its review is about another dish.
            knowable = 1 - hints[..., 1] * (1 - hints[..., 2])
            wrong = knowable * entropy(alone, answers, reduction="none") + entropy(in_view, answers, reduction="none")
            known = (opinions != UNKNOWN).float()
            return (
                wrong.sum(1) @ weights / (2 * weights.sum().clamp(min=1))
                + STANCE_WEIGHT * functional.cross_entropy(model.stance_logits(candidates.vectors), stances)
                + entropy(model.opinion_logits(questions), opinions * known, known)
            )
