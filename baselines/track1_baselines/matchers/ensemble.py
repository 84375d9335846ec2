"""B: the mean of several rankers' probabilities, first within each family and then over the families."""

from collections.abc import Sequence

import torch

from track1.selection.choice import Choice, Ranking

FAMILIES = (("sif",), ("dnn",), ("dual-gru", "dual-gru-deep"))


class Ensemble:
    def __init__(self, families: Sequence[Sequence[Ranking]]) -> None:
        self.members = [(member, 1 / len(family) / len(families)) for family in families for member in family]

    def rank(self, choices: Sequence[Choice]) -> list[list[float]]:
        shares = torch.tensor([share for _, share in self.members]).log()[:, None]
        by_choice = zip(*(member.rank(choices) for member, _ in self.members), strict=True)
        return [(torch.tensor(logits).log_softmax(1) + shares).logsumexp(0).tolist() for logits in by_choice]
