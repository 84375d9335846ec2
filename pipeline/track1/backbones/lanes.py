"""Two batches at once on a CPU, each on half of the threads, so that one multiplies while the other runs Python."""

import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import torch

LANES = 2
SWITCH_SECONDS = 2**-13  # a lane waits so long for the interpreter after each product; Python's default is 5 ms


@cache
def _lanes(threads: int) -> ThreadPoolExecutor:
    started = threading.Barrier(LANES)

    def start(_lane: int) -> None:
        torch.get_num_threads()  # a thread's first call gives it the default number, which must not come later
        torch.set_num_threads(threads // LANES)
        started.wait()

    pool = ThreadPoolExecutor(LANES, "lane")
    list(pool.map(start, range(LANES)))
    torch.set_num_threads(threads)  # the default of threads to come
    return pool


def map_in_lanes[T, R](function: Callable[[T], R], batches: Sequence[T]) -> list[R]:
    """Only inference gains: training has its gradients, and a GPU its own queue."""
    threads, in_lane = torch.get_num_threads(), threading.current_thread().name.startswith("lane")
    trains = torch.is_grad_enabled() or torch.is_autocast_enabled("cpu")
    if len(batches) < LANES or threads < LANES or in_lane or trains or torch.cuda.is_initialized():
        return [*map(function, batches)]
    mode = torch.inference_mode if torch.is_inference_mode_enabled() else torch.no_grad
    usual = sys.getswitchinterval()
    sys.setswitchinterval(min(usual, SWITCH_SECONDS))
    try:
        return list(_lanes(threads).map(mode()(function), batches))
    finally:
        if usual > SWITCH_SECONDS:  # or another caller is under way, and will put it back
            sys.setswitchinterval(usual)
