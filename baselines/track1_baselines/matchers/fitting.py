"""Training a matcher on the product's loop."""

import random
from collections.abc import Callable, Sequence

import torch
from datasets import Dataset
from torch import Tensor, nn

from track1.selection.choice import Choice
from track1.training.loop import Job, Row, make_accelerator, train
from track1.training.schedule import Schedule
from track1_baselines.matchers.base import Batch, Matcher
from track1_baselines.settings import Settings
from track1_baselines.tasks.training_set import TrainingSet

# An example's own negatives must be encoded, unlike those from its batch: so they are fewer, and so are the steps.
MOST_OWN_NEGATIVES, COST_OF_OWN = 5, 10
SHARPNESSES = torch.logspace(-1, 2, 46)


def _have_own_negatives(examples: Sequence[Choice]) -> bool:
    return any(len(example.options) > 1 for example in examples)


def with_negatives(examples: Sequence[Choice], count: int, draw: random.Random) -> list[Choice]:
    """Each example with its true option and as many wrong ones as the others: its own, or its neighbours' true ones."""
    if _have_own_negatives(examples):
        count = min(count, MOST_OWN_NEGATIVES)
    places = {truth: at for at, truth in enumerate(dict.fromkeys(example.options[0] for example in examples))}
    truths = list(places)
    choices = []
    for example in examples:
        truth, *wrong = example.options
        at = places[truth]
        wrong = wrong or truths[:at] + truths[at + 1 :] or [truth]
        drawn = draw.sample(wrong, count) if len(wrong) >= count else draw.choices(wrong, k=count)
        choices.append(Choice(example.question, [truth, *drawn]))
    return choices


def fit(
    name: str,
    model: nn.Module,
    losses: Callable[[list[Choice]], Tensor],
    negatives: int,
    schedule: Schedule,
    training_set: TrainingSet,
    settings: Settings,
) -> None:
    def table(first: int, examples: Sequence[Choice]) -> Dataset:
        lengths = [len(example.question) for example in examples]
        return Dataset.from_dict({"position": range(first, first + len(examples)), "length": lengths})

    def row_losses(rows: list[Row]) -> Tensor:
        # Validation draws the same negatives each time, so that its losses can be compared.
        source = draw if torch.is_grad_enabled() else random.Random(0)
        return losses(with_negatives([training_set.examples[row["position"]] for row in rows], negatives, source))

    draw = random.Random(settings.seed)
    training, held_out = training_set.split()
    if settings.steps:
        schedule = schedule.model_copy(update={"epochs": settings.steps, "max_steps": settings.steps})
    elif schedule.max_steps and _have_own_negatives(training):
        schedule = schedule.model_copy(update={"max_steps": schedule.max_steps // COST_OF_OWN})
    job = Job(name, model, row_losses, table(0, training), table(len(training), held_out) if held_out else None)
    train(job, schedule, make_accelerator(), settings.seed)


def fit_matcher(name: str, matcher: Matcher, training_set: TrainingSet, settings: Settings) -> None:
    def losses(choices: list[Choice]) -> Tensor:
        return matcher.losses(Batch.of(choices))

    if matcher.schedule:
        fit(name, matcher, losses, matcher.negatives, matcher.schedule, training_set, settings)
    training, held_out = training_set.split()
    matcher.sharpness.fill_(1)
    scores = torch.tensor(matcher.rank(with_negatives(held_out or training, 5, random.Random(settings.seed))))
    matcher.sharpness.copy_(calibrated_sharpness(scores))


def calibrated_sharpness(scores: Tensor) -> Tensor:
    """The factor that best turns scores [questions, options], the true option first, into logits."""
    # Platt's smoothed targets: without them, a sample with no mistake would call for endless confidence.
    doubt = 1 / (len(scores) + 2)
    logs = (scores * SHARPNESSES[:, None, None]).log_softmax(2)
    likelihoods = (1 - doubt) * logs[..., 0] + doubt * logs[..., 1:].mean(2)
    return SHARPNESSES[likelihoods.sum(1).argmax()]
