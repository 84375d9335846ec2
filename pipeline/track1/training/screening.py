"""Fitting the detector's screen. It is small and its inputs are fixed, so that takes seconds, on one process."""

import torch
from torch import Tensor
from torch.nn import functional

from track1.detection.screen import Screen

EPOCHS = 4
BATCH = 256
DROPOUT = 0.1
SMOOTHING = 0.01


def fit_screen(vectors: Tensor, targets: Tensor) -> Screen:
    screen, batches = Screen(vectors.shape[1]), [*torch.randperm(len(vectors)).split(BATCH) for _ in range(EPOCHS)]
    optimizer = torch.optim.AdamW(screen.parameters(), 3e-3, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))
    for batch in batches:
        logits = screen(functional.dropout(vectors[batch].float(), DROPOUT))
        functional.binary_cross_entropy_with_logits(logits, targets[batch] * (1 - SMOOTHING) + SMOOTHING / 2).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    return screen.requires_grad_(False)
