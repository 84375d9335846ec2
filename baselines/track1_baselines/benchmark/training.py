"""Training tokens a second: the product's loop against plain fp32 fine-tuning, on the same batches."""

from collections.abc import Callable
from typing import Any

import torch
from datasets import Dataset
from torch import Tensor
from torch.nn import functional
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification

from track1.backbones.batching import padded
from track1.detection.classifier import DetectorModel
from track1.generation.pointer import GeneratorModel
from track1.selection.ranker import Ranker
from track1.store.config import ModelConfig
from track1.store.part import Part
from track1.training.corpus import written_examples
from track1.training.loop import Job, Row, make_accelerator, train
from track1.training.objectives.generator import answer_losses
from track1.training.schedule import Schedule
from track1_baselines.benchmark.timing import timed

STEPS = 12
ROUNDS = 3  # the first is a warm-up


def compare(config: ModelConfig) -> dict[str, Any]:
    """The text is the package's own training text, and the weights are thrown away."""
    examples = [(e.text, e.snippet, e.response or "") for e in written_examples() if e.snippet]
    detector, ranker, generator = (
        DetectorModel(config.detector),
        Ranker(config.ranker),
        GeneratorModel(config.generator),
    )
    turns = [{"ids": ids} for ids in detector.tokenize([text for text, _, _ in examples[: 64 * STEPS]])]
    pairs = [
        dict(each) for each in ranker.tokenize([(text, f"{s.title} {s.body}") for text, s, _ in examples[: 96 * STEPS]])
    ]
    prompts = [(generator.prompt(text, s.title, s.body), generator.answer_ids(reply)) for text, s, reply in examples]
    generator.notes["common"] = sorted(
        {token for prompt, answer in prompts for token in set(answer) - set(prompt["sayable"])}
    )
    replies = [
        {"ids": prompt["ids"] + answer, "prompt": prompt, "answer": answer} for prompt, answer in prompts[: 16 * STEPS]
    ]
    figures = {
        "detector": _race(
            detector, lambda rows: functional.softplus(detector.wording_logits([r["ids"] for r in rows])), turns
        ),
        "ranker": _race(ranker, lambda rows: functional.softplus(ranker(rows)), pairs),
        "generator": _race(
            generator,
            lambda rows: answer_losses(generator, *([r[key] for r in rows] for key in ("prompt", "answer"))),
            replies,
        ),
    }
    return figures | {"speedup": min(each["speedup"] for each in figures.values())}


def _race(part: Part, losses: Callable[[list[Any]], Tensor], rows: list[Row]) -> dict[str, float]:
    accelerator, size = make_accelerator(), len(rows) // STEPS
    job = Job(part.name, part, losses, Dataset.from_list([row | {"length": len(row["ids"])} for row in rows]))
    generates = isinstance(part, GeneratorModel)
    kind: Any = AutoModelForCausalLM if generates else AutoModelForSequenceClassification
    plain = kind.from_pretrained(part.spec.base, dtype=torch.float32, pad_token_id=0).to(accelerator.device)
    optimizer = torch.optim.AdamW(plain.parameters(), fused=True)
    texts = sorted((row["ids"] for row in rows), key=len)

    def fine_tune() -> None:
        for start in range(0, len(texts), size):
            ids, mask = padded(texts[start : start + size], accelerator.device)
            outputs = plain(
                input_ids=ids, attention_mask=mask, labels=ids.masked_fill(~mask, -100) if generates else None
            )
            loss = outputs.loss if generates else functional.softplus(outputs.logits).mean()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            loss.item()

    rounds = [
        (timed(train, job, Schedule(batch_size=size), accelerator, 0)[0], timed(fine_tune)[0]) for _ in range(ROUNDS)
    ]
    ours, theirs = (sum(map(len, texts)) * (ROUNDS - 1) / sum(seconds) for seconds in zip(*rounds[1:], strict=True))
    return {"track1": ours, "plain": theirs, "speedup": ours / theirs}
