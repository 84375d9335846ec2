"""Detection: one logit from the last token of `<bos> history <knowledge_tag> last turn <eos>`."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from track1.backbones.batching import map_by_length
from track1.dialogue.query import Query
from track1.formats.logs import Dialogue
from track1_baselines.official.backbone import BOS, KNOWLEDGE_TAG, SYSTEM, USER, Gpt2Scorer, Span

TOKENS_AT_ONCE = 1024
FOCAL_GAMMA = 2


class Gpt2Detector(Gpt2Scorer):
    name = "detector"

    def span(self, dialogue: Dialogue) -> Span:
        *earlier, last = self.turns(dialogue)
        return sum(earlier, Span.of(SYSTEM, BOS)) + Span.of(USER, KNOWLEDGE_TAG) + last + Span.of(USER, self.eos)

    def forward(self, spans: Sequence[Span]) -> Tensor:
        return self.head(self.last_states(spans)).float()

    def losses(self, dialogues: Sequence[Dialogue], targets: Sequence[bool], focal: bool) -> Tensor:
        logits = self([self.span(dialogue) for dialogue in dialogues])
        losses = functional.binary_cross_entropy_with_logits(logits, logits.new_tensor(targets), reduction="none")
        return losses * (1 - (-losses).exp()) ** FOCAL_GAMMA if focal else losses

    @torch.no_grad()
    def detect(self, queries: Sequence[Query]) -> list[bool]:
        spans = [self.span(query.dialogue) for query in queries]
        return map_by_length(lambda some: (self(some) > 0).tolist(), spans, list(map(len, spans)), TOKENS_AT_ONCE)
