"""How long and how fast one model trains."""

import math

from pydantic import BaseModel, ConfigDict, NonNegativeFloat, PositiveFloat, PositiveInt

WARM_UP = 0.06


class Schedule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    epochs: PositiveFloat = 1.0
    max_steps: PositiveInt | None = None
    batch_size: PositiveInt = 32  # over all processes
    learning_rate: PositiveFloat = 5e-4
    weight_decay: NonNegativeFloat = 0.01
    evaluations: PositiveInt = 3
    checkpoint_seconds: NonNegativeFloat = 60.0

    def steps(self, examples: int) -> int:
        steps = math.ceil(self.epochs * math.ceil(examples / self.batch_size))
        return min(steps, self.max_steps or steps)

    def learning_rate_at(self, step: int, steps: int) -> float:
        return self.learning_rate * min((step + 1) / math.ceil(WARM_UP * steps), (steps - step) / steps)
