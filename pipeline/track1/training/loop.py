"""The one training loop. It is the same on one process or several, and it resumes exactly."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate import Accelerator
from accelerate.tracking import get_available_trackers
from datasets import Dataset
from torch import Tensor, nn
from tqdm import tqdm

from track1.backbones.device import has_fast_bf16, pick_device
from track1.backbones.spec import Device
from track1.errors import Track1Error
from track1.training.checkpoint import Progress, load_checkpoint, save_checkpoint
from track1.training.schedule import Schedule

type Row = dict[str, Any]

SORTED_TOGETHER = 32  # batches whose rows are sorted by length as one pool


@dataclass(frozen=True)
class Job:
    """A model and what it learns from.

    `losses(rows)` gives one loss a row. A `length` column, if there is one, groups rows of similar length into batches;
    a `weight` column makes a batch's loss the weighted mean.
    """

    name: str
    model: nn.Module
    losses: Callable[[list[Row]], Tensor]
    examples: Dataset
    validation: Dataset | None = None


def train(
    job: Job,
    schedule: Schedule,
    accelerator: Accelerator,
    seed: int,
    checkpoint: Path | None = None,
    logged_steps: int = 0,
) -> Progress:
    """Train `job.model` in place. With validation examples, it ends with the weights that did best on them.

    Trackers count on from `logged_steps`, since some drop a step that goes backwards.
    """
    if not len(job.examples):
        raise Track1Error(f"the training data holds no example for the {job.name}")
    # Evaluation mode: dropout would tie the result to the number of processes, and is slow on a CPU.
    job.model.to(accelerator.device).eval()
    for module in job.model.modules():
        if isinstance(module, nn.RNNBase):
            module.train()  # cuDNN has no backward pass for them otherwise
    weights = {name: weight for name, weight in job.model.named_parameters() if weight.requires_grad}
    optimizer = torch.optim.AdamW(weights.values(), weight_decay=schedule.weight_decay, fused=True)
    progress = load_checkpoint(checkpoint, weights, optimizer) if checkpoint and checkpoint.exists() else Progress()
    steps = schedule.steps(len(job.examples))
    evaluated_at = {round(steps * (n + 1) / schedule.evaluations) for n in range(schedule.evaluations)}
    batches = islice(_batches(job.examples, schedule.batch_size, seed), progress.step, steps)
    hidden = not accelerator.is_main_process
    bar = tqdm(batches, job.name, steps, initial=progress.step, unit="step", disable=hidden, mininterval=2)
    saved_at = time.monotonic()
    for positions in bar:
        started = time.monotonic()
        for group in optimizer.param_groups:
            group["lr"] = schedule.learning_rate_at(progress.step, steps)
        loss = _step(job, positions, list(weights.values()), optimizer, accelerator)
        progress.step += 1
        figures = {f"{job.name}/loss": loss}
        if job.validation and progress.step in evaluated_at:
            figures[f"{job.name}/validation_loss"] = _validate(job, schedule.batch_size, accelerator)
            progress.record(figures[f"{job.name}/validation_loss"], weights)
        progress.seconds += time.monotonic() - started
        bar.set_postfix(loss=f"{loss:.3f}", validation=[round(x, 3) for x in progress.validation_losses], refresh=False)
        accelerator.log(figures, step=logged_steps + progress.step)
        if checkpoint and accelerator.is_main_process and time.monotonic() - saved_at >= schedule.checkpoint_seconds:
            save_checkpoint(checkpoint, weights, optimizer, progress)
            saved_at = time.monotonic()
    job.model.load_state_dict(progress.best_weights, strict=False)
    return progress


def _batches(examples: Dataset, size: int, seed: int) -> Iterator[list[int]]:
    """Endless batches of row positions. They depend on the seed alone, so any process can skip to any step."""
    lengths = _column(examples, "length")
    random = np.random.default_rng(seed)
    while True:
        order = random.permutation(len(examples))
        pools = np.split(order, range(size * SORTED_TOGETHER, len(order), size * SORTED_TOGETHER))
        order = np.concatenate([pool[np.argsort(lengths[pool], kind="stable")] for pool in pools])
        for start in random.permutation(range(0, len(order), size)):
            yield order[start : start + size].tolist()


def _column(examples: Dataset, name: str) -> np.ndarray:
    return examples.data.column(name).to_numpy() if name in examples.column_names else np.ones(len(examples))


def _share_of_loss(job: Job, examples: Dataset, positions: list[int], accelerator: Accelerator) -> Tensor:
    """This process's part of the batch's loss. The parts of all processes sum to the weighted mean."""
    columns = examples[positions]
    rows = [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]
    weights = torch.tensor([row.get("weight", 1.0) for row in rows], device=accelerator.device)
    mine = slice(accelerator.process_index, None, accelerator.num_processes)
    if not rows[mine]:
        return weights.new_zeros((), requires_grad=True)
    with accelerator.autocast():
        return (job.losses(rows[mine]).float() * weights[mine]).sum() / weights.sum()


def _step(
    job: Job,
    positions: list[int],
    weights: list[nn.Parameter],
    optimizer: torch.optim.Optimizer,
    accelerator: Accelerator,
) -> float:
    loss = _share_of_loss(job, job.examples, positions, accelerator)
    accelerator.backward(loss)
    gradients = [torch.zeros_like(weight) if weight.grad is None else weight.grad for weight in weights]
    if accelerator.num_processes > 1:
        summed = accelerator.reduce(torch.cat([gradient.flatten() for gradient in gradients]), "sum")
        gradients = summed.split([weight.numel() for weight in weights])
    for weight, gradient in zip(weights, gradients, strict=True):
        weight.grad = gradient.view_as(weight)
    nn.utils.clip_grad_norm_(weights, 1.0)
    optimizer.step()
    optimizer.zero_grad()
    return float(accelerator.reduce(loss.detach(), "sum"))


@torch.no_grad()
def _validate(job: Job, size: int, accelerator: Accelerator) -> float:
    assert job.validation is not None
    order = np.argsort(_column(job.validation, "length"), kind="stable").tolist()
    batches = [order[start : start + size] for start in range(0, len(order), size)]
    total = sum(_share_of_loss(job, job.validation, batch, accelerator) * len(batch) for batch in batches)
    return float(accelerator.reduce(total, "sum")) / len(order)


def make_accelerator(
    trackers: tuple[str, ...] = (), log_folder: Path | None = None, bf16: bool = True, device: Device = "auto"
) -> Accelerator:
    if missing := sorted(set(trackers) - {str(each) for each in get_available_trackers()}):
        raise Track1Error(f"the config's tracker {missing[0]} is not one of accelerate's, or is not installed")
    chosen = pick_device(device)
    mixed = bf16 and has_fast_bf16(chosen)
    accelerator = Accelerator(
        cpu=chosen.type == "cpu",
        mixed_precision="bf16" if mixed else "no",
        log_with=list(trackers) or None,
        project_dir=log_folder,
    )
    accelerator.init_trackers("track1")
    return accelerator
