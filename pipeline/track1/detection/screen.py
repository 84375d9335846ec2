"""A first look at a turn, from the vector that selection needs anyway. It spares GPT-2 the turns that are sure."""

from torch import Tensor, nn

from track1.knowledge.encoder import SCALE

HIDDEN = 256


class Screen(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.hidden, self.output = nn.Linear(width, HIDDEN), nn.Linear(HIDDEN, 1)

    def forward(self, vectors: Tensor) -> Tensor:
        """The logit that each turn is knowledge-seeking."""
        return self.output(nn.functional.gelu(self.hidden(SCALE * vectors.to(self.output.bias.device)))).squeeze(1)
