"""From what is known of a match to the probability that it is right."""

import math
from collections.abc import Mapping

MAX_CONFIDENCE = 0.999  # only an exact copy is certain


def confidence(evidence: Mapping[str, float], weights: Mapping[str, float]) -> float:
    logit = weights.get("bias", 0.0) + sum(weights.get(name, 0.0) * value for name, value in evidence.items())
    return min((1 + math.tanh(logit / 2)) / 2, MAX_CONFIDENCE)
