"""The detector learns from every labelled turn, from snippets' titles, and from spoken forms of both."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.detection.classifier import DetectorModel
from track1.training.corpus import Example
from track1.training.loop import Row
from track1.training.objectives.objective import Objective

WRITTEN_REPEATS = 2
MAX_TITLES = 2_000
COMPARED = 4_000  # turns that also teach the knowledge head, whose two weights need no more
SMOOTHING = 0.01  # keeps the wording logit small enough for the knowledge logit to overrule


def focal_loss(logits: Tensor, targets: Tensor, gamma: float) -> Tensor:
    """Lin et al. (2017): cross-entropy, scaled down where the model is already right."""
    entropy = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    return entropy * (-torch.expm1(-entropy)).clamp(min=1e-6) ** gamma


class DetectorObjective(Objective[DetectorModel]):
    def training_rows(self) -> Iterator[Row]:
        written = self._turns(self.corpus.written)
        # Ordinary turns are the fewer in the written text, and in a new field nothing else shows them.
        turns = self.sample(self._turns(self.corpus.examples), self.recipe.detector.max_turns) + WRITTEN_REPEATS * (
            written + [t for t in written if not t[1]]
        )
        asked = [title for title, _ in self.index.texts[: len(self.corpus.own_knowledge.snippets)] if "?" in title]
        titles = [(title, True) for title in self.sample(list(dict.fromkeys(asked)), MAX_TITLES)]
        self.random.shuffle(turns)
        varied = [(self.varied(text), target) for text, target in turns + titles]
        return self._rows(varied, compared=min(COMPARED, len(turns)))

    def validation_rows(self) -> Iterator[Row]:
        return self._rows(self._turns(self.corpus.validation), compared=0)

    def _turns(self, examples: Sequence[Example]) -> list[tuple[str, bool]]:
        return list(dict.fromkeys((self.question(each), each.target) for each in examples))

    def _rows(self, turns: list[tuple[str, bool]], compared: int) -> Iterator[Row]:
        texts = [text for text, _ in turns]
        similarities = (
            self.index.best_similarities(list(self.index.encoder.encode(texts[:compared]))).tolist() if compared else []
        )
        for place, (ids, (_, target)) in enumerate(zip(self.part.tokenize(texts), turns, strict=True)):
            similarity = similarities[place] if place < compared else 0.0
            yield {
                "ids": ids,
                "target": float(target),
                "similarity": similarity,
                "compared": float(place < compared),
                "length": len(ids),
            }

    def losses(self, rows: list[Row]) -> Tensor:
        """Each head has its own loss. Trained as a sum, the wording, which knows every training topic, would do all."""
        targets = self._column(rows, "target") * (1 - SMOOTHING) + SMOOTHING / 2
        logits = self.part.wording_logits([row["ids"] for row in rows])
        return focal_loss(logits, targets, self.recipe.detector.focal_gamma) + self._knowledge_losses(rows)

    def _knowledge_losses(self, rows: list[Row]) -> Tensor:
        logits = self.part.knowledge_logits(self._column(rows, "similarity"))
        return self._column(rows, "compared") * focal_loss(logits, self._column(rows, "target"), 0)

    def _column(self, rows: list[Row], key: str) -> Tensor:
        return torch.tensor([row[key] for row in rows], device=self.part.device)


class KnowledgeHeadObjective(DetectorObjective):
    """The head that reads the encoder's similarities, alone: a new encoder gives them another scale."""

    @property
    def trained(self) -> nn.Module:
        return self.part.knowledge_head

    def validation_rows(self) -> Iterator[Row]:
        return iter(())

    def losses(self, rows: list[Row]) -> Tensor:
        return self._knowledge_losses(rows)
