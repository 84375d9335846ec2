"""A stopwatch."""

import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any

SINGLE_TURNS = 60


def timed[T](function: Callable[..., T], *arguments: Any) -> tuple[float, T]:
    started = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - started, result


def alternated[T](runs: Mapping[str, Callable[[T], object]], inputs: Iterable[T]) -> dict[str, list[float]]:
    """Each run's seconds on each input. They take turns, so that a machine's slow spell hits all alike."""
    seconds: dict[str, list[float]] = {name: [] for name in runs}
    for each in inputs:
        for name, run in runs.items():
            seconds[name].append(timed(run, each)[0])
    return seconds
