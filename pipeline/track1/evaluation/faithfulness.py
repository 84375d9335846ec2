"""Does a response say what its snippet says? An entailment model judges; it is for measuring only."""

from collections.abc import Sequence
from enum import StrEnum

import torch
from tqdm import tqdm
from transformers import AutoTokenizer

from track1.backbones.device import has_fast_bf16, pick_device
from track1.backbones.hub import base_folder
from track1.backbones.spec import Backbone
from track1.backbones.stock import load_stock
from track1.evaluation.responses import GroundedResponse, without_questions

JUDGE = "facebook/bart-large-mnli"
BATCH_SIZE = 16


class Verdict(StrEnum):
    """The values are the judge's label names."""

    CONTRADICTED = "contradiction"
    NEUTRAL = "neutral"
    SUPPORTED = "entailment"


def faithfulness_scores(responses: Sequence[GroundedResponse]) -> dict[str, float | str]:
    verdicts = judge_responses(responses, JUDGE)
    total = max(len(verdicts), 1)
    return {
        "contradicted": verdicts.count(Verdict.CONTRADICTED) / total,
        "supported": verdicts.count(Verdict.SUPPORTED) / total,
        "responses": len(verdicts),
        "judge": JUDGE,
    }


def judge_responses(responses: Sequence[GroundedResponse], judge: str = JUDGE) -> list[Verdict]:
    """One verdict a response, in order. A response that only asks claims nothing, and is neutral."""
    pairs = [(f"{each.snippet.title} {each.snippet.body}", without_questions(each.text)) for each in responses]
    distinct = dict.fromkeys((premise, claim) for premise, claim in pairs if claim)
    by_length = sorted(distinct, key=lambda pair: len(pair[0]) + len(pair[1]))
    verdicts = dict(zip(by_length, _classify(by_length, judge), strict=True)) if by_length else {}
    return [verdicts.get(pair, Verdict.NEUTRAL) for pair in pairs]


@torch.inference_mode()
def _classify(pairs: Sequence[tuple[str, str]], judge: str) -> list[Verdict]:
    device = pick_device()
    folder, dtype = base_folder(Backbone(base=judge)), torch.bfloat16 if has_fast_bf16(device) else torch.float32
    model = load_stock(folder, "AutoModelForSequenceClassification", dtype)
    # A literal "</s>" must stay text: BART refuses a batch whose rows hold different numbers of them.
    tokenizer = AutoTokenizer.from_pretrained(folder, split_special_tokens=True)
    model.to(device).eval()

    verdicts = []
    for start in tqdm(range(0, len(pairs), BATCH_SIZE), desc="judging", unit="batch", disable=None):
        premises, claims = zip(*pairs[start : start + BATCH_SIZE], strict=True)
        inputs = tokenizer(list(premises), list(claims), padding=True, truncation=True, return_tensors="pt")
        label_ids = model(**inputs.to(device)).logits.argmax(dim=-1).tolist()
        verdicts += [Verdict(model.config.id2label[label_id].lower()) for label_id in label_ids]
    return verdicts
