"""The detector learns from labelled turns, the hardest first, from snippets' titles, and from made-up turns."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, repeat

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.detection.classifier import DetectorModel
from track1.training.contrasts import Contrasts, Labelled
from track1.training.corpus import Example
from track1.training.loop import Row
from track1.training.objectives.objective import Objective
from track1.training.screening import fit_screen
from track1.training.topics import Topics, Turn

MIN_SCREENED, MAX_SCREENED = 5_000, 80_000  # turns
HARD_PART = 4  # one turn in so many is chosen for being hard
CONTRASTS_PART = 14  # turns, for each set of contrasts
MAX_TITLES = 2_000
COMPARED = 4_000  # turns that also teach the knowledge head, whose two weights need no more
SMOOTHING = 0.01  # keeps the wording logit small enough for the knowledge logit to overrule


def focal_loss(logits: Tensor, targets: Tensor, gamma: float) -> Tensor:
    """Lin et al. (2017): cross-entropy, scaled down where the model is already right."""
    entropy = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    return entropy * (-torch.expm1(-entropy)).clamp(min=1e-6) ** gamma


class DetectorObjective(Objective[DetectorModel]):
    def training_rows(self) -> Iterator[Row]:
        self.part.notes.setdefault("topics", self.part.checksum is None)  # trained weights keep their kind of input
        topics, examples = Topics(self.corpus, self.finder, self.random), self._distinct(self.corpus.examples)
        written = [Turn(*key, each.domain or "") for key, each in self._distinct(self.corpus.written).items()]
        keys = self.sample(list(examples), MAX_SCREENED)
        hard = self._screened(keys, written)
        # The knowledge head is fitted on a fair sample, which the hard turns are not.
        fair = self.sample([*keys, *(turn[:2] for turn in written)], COMPARED)
        chosen = [*dict.fromkeys(hard + keys)][: self._real_turns]
        real = [Turn(*key, topic) for key, topic in zip(chosen, topics.of([examples[k] for k in chosen]), strict=True)]
        # Ordinary turns are the fewer in the written text, and in a new field nothing else shows them.
        turns = [*topics.moved(real), *written, *(each._replace(topic="") for each in written)]
        turns += 2 * [each for each in written if not each.target]
        turns += self._made_up(keys, [turn.topic for turn in real] or [""])
        self.random.shuffle(turns)
        return self._rows([turn._replace(text=self._heard(turn.text)) for turn in turns], fair)

    def validation_rows(self) -> Iterator[Row]:
        examples = self._distinct(self.corpus.validation)
        topics = Topics(self.corpus, self.finder, self.random).of(list(examples.values()))
        return self._rows([Turn(*key, topic) for key, topic in zip(examples, topics, strict=True)], [])

    @property
    def _real_turns(self) -> int:
        """The other third is made from them."""
        return math.ceil(self.recipe.detector.max_turns * 2 / 3)

    def _distinct(self, examples: Sequence[Example]) -> dict[Labelled, Example]:
        """Of a turn that recurs, the first, as one with a history is given first."""
        return {(self.question(each), each.target): each for each in reversed(examples)}

    def _heard(self, text: str) -> str:
        return self.speech.readings(text)[0] if self.random.random() < self.recipe.spoken_share else text

    def _screened(self, turns: list[Labelled], written: list[Turn]) -> list[Labelled]:
        """Fit the screen, given enough turns for it to be trusted, and return those that it is unsure of."""
        self.part.screen = None
        if len(turns) < MIN_SCREENED:
            return []
        others = [(turn.text, turn.target) for turn in written]
        spoken = self.sample(turns, len(turns) // 10) + self.sample(others, len(others) // 3)
        labelled = turns + 3 * others + [(self.speech.readings(text)[0], target) for text, target in spoken]
        vectors = self.index.encoder.encode([text for text, _ in labelled])
        targets = torch.tensor([float(target) for _, target in labelled])
        screen = fit_screen(vectors, targets)
        margins = (screen(vectors) * (2 * targets - 1))[: len(turns)]
        self.part.screen, self.part.notes["encoder"] = screen.to(self.part.device), self.index.encoder.checksum
        return [turns[place] for place in margins.argsort()[: self._real_turns // HARD_PART].tolist()]

    def _made_up(self, turns: list[Labelled], topics: list[str]) -> list[Turn]:
        asked = [title for title, _ in self.index.texts[: len(self.corpus.own_knowledge.snippets)] if "?" in title]
        made = [(title, True) for title in self.sample(list(dict.fromkeys(asked)), MAX_TITLES)]
        ordinary, seeking = ([text for text, target in turns if target == kind] for kind in (False, True))
        contrasts = Contrasts(
            ordinary, seeking + [each.text for each in self.corpus.written if each.target], self.random
        )
        made += [*contrasts.draw() for _ in range(min(len(turns), self._real_turns) // CONTRASTS_PART)]
        topics = topics + [each.domain or "" for each in self.corpus.written]
        return [Turn(*each, self.random.choice(topics)) for each in made]

    def _rows(self, turns: list[Turn], fair: list[Labelled]) -> Iterator[Row]:
        """The first rows each carry one of the knowledge head's examples too."""
        vectors = list(self.index.encoder.encode([self._heard(text) for text, _ in fair])) if fair else []
        similarities = self.index.best_similarities(vectors).tolist() if fair else []
        compared = [
            (similarity, float(target), 1.0) for similarity, (_, target) in zip(similarities, fair, strict=True)
        ]
        read = self.part.tokenize([turn.text for turn in turns], [turn.topic for turn in turns])
        for ids, turn, other in zip(read, turns, chain(compared, repeat((0.0, 0.0, 0.0))), strict=False):
            row = dict(zip(("similarity", "similar_target", "compared"), other, strict=True))
            yield row | {"ids": ids, "target": float(turn.target), "length": len(ids)}

    def losses(self, rows: list[Row]) -> Tensor:
        """Each head has its own loss. Trained as a sum, the wording, which knows every training topic, would do all."""
        targets = self._column(rows, "target") * (1 - SMOOTHING) + SMOOTHING / 2
        logits = self.part.wording_logits([row["ids"] for row in rows])
        return focal_loss(logits, targets, self.recipe.detector.focal_gamma) + self._knowledge_losses(rows)

    def _knowledge_losses(self, rows: list[Row]) -> Tensor:
        logits = self.part.knowledge_logits(self._column(rows, "similarity"))
        return self._column(rows, "compared") * focal_loss(logits, self._column(rows, "similar_target"), 0)

    def _column(self, rows: list[Row], key: str) -> Tensor:
        return torch.tensor([row[key] for row in rows], device=self.part.device)


class KnowledgeHeadObjective(DetectorObjective):
    """The head that reads the encoder's similarities, alone: a new encoder gives them another scale.

    The screen is fitted again with the rows.
    """

    @property
    def trained(self) -> nn.Module:
        return self.part.knowledge_head

    def validation_rows(self) -> Iterator[Row]:
        return iter(())

    def losses(self, rows: list[Row]) -> Tensor:
        return self._knowledge_losses(rows)
