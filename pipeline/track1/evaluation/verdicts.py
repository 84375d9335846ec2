"""Does a summary's overall verdict match that of its sentences? The judges have no part in writing any."""

import math
from collections.abc import Sequence
from itertools import batched, product
from statistics import fmean

import torch
from tqdm import tqdm

from track1.backbones.batching import map_by_length, padded
from track1.backbones.device import pick_device
from track1.backbones.hub import base_folder
from track1.backbones.spec import Backbone
from track1.backbones.stock import load_stock
from track1.backbones.weights import base_tokenizer
from track1.evaluation.responses import without_questions
from track1.formats.knowledge import KnowledgeBase
from track1.formats.labels import Label
from track1.knowledge.entailment import Entailment
from track1.store.polarity import POLARITY

SENTENCE_JUDGE = Backbone(
    base="nlptown/bert-base-multilingual-uncased-sentiment", revision="8f6f4e3a8f70be4b65d3a4a8762b6d781cda240d"
)
# Stars measure warmth, so a plain "three reviewers found it good" gets three. Entailment reads what is claimed.
RESPONSE_JUDGE = POLARITY.model_copy(update={"rank": 0})
CLAIMS = ("The opinions are positive.", "The opinions are negative.", "The opinions are mixed.")
CLEAR_SHARE = 0.75  # of the sentences on one side, from which theirs is the verdict
MAX_TOKENS = 256
BATCH_TOKENS = 1024
NEGATIVE, MIXED, POSITIVE = -1, 0, 1

type Stars = Sequence[float]  # the probabilities of one to five


def verdict_of_share(favourable: float) -> int:
    return POSITIVE if favourable >= CLEAR_SHARE else NEGATIVE if favourable <= 1 - CLEAR_SHARE else MIXED


def verdict_scores(outputs: Sequence[Label], knowledge: KnowledgeBase) -> dict[str, float | str]:
    """Over the responses that cite a review, each against the sentences that it cites."""
    turns = [
        (without_questions(each.response or ""), [knowledge[ref].body for ref in cited])
        for each in outputs
        if (cited := {ref for ref in each.knowledge or () if ref.sent_id is not None})
    ]
    sentences, responses = sorted({*own for _, own in turns}), sorted({text for text, _ in turns})
    rated = zip(sentences, _rate(sentences, SENTENCE_JUDGE), strict=True)
    favourable = {sentence: sum(stars[3:]) > sum(stars[:2]) for sentence, stars in rated}
    claimed = dict(zip(responses, _claimed(responses), strict=True))
    return tally([(claimed[text], fmean(favourable[each] for each in own)) for text, own in turns]) | {
        "judge": f"{RESPONSE_JUDGE.base} for responses, {SENTENCE_JUDGE.base} for sentences"
    }


def tally(turns: Sequence[tuple[int, float]]) -> dict[str, float | str]:
    """From each response's verdict and its sentences' favourable share. Four to one may be called mixed, too."""
    gaps = [abs(verdict - verdict_of_share(share)) for verdict, share in turns]
    fair = [verdict == MIXED and 0 < share < 1 for verdict, share in turns]
    total = max(len(turns), 1)
    return {
        "verdict_differs": sum(gap > 0 and not allowed for gap, allowed in zip(gaps, fair, strict=True)) / total,
        "verdict_differs_strictly": sum(gap > 0 for gap in gaps) / total,
        "verdict_opposite": gaps.count(POSITIVE - NEGATIVE) / total,
        "responses": len(turns),
    }


def _claimed(responses: Sequence[str]) -> list[int]:
    judged = Entailment(RESPONSE_JUDGE).for_inference("fp32").judge([*product(responses, CLAIMS)])
    return [
        MIXED if mixed[0] > math.log(0.5) else POSITIVE if good[0] - good[1] > bad[0] - bad[1] else NEGATIVE
        for good, bad, mixed in batched(judged, len(CLAIMS), strict=True)
    ]


@torch.inference_mode()
def _rate(texts: Sequence[str], judge: Backbone) -> list[Stars]:
    folder, device = base_folder(judge), pick_device()
    model, tokenizer = load_stock(folder, "AutoModelForSequenceClassification").to(device), base_tokenizer(folder)
    tokenizer.enable_truncation(MAX_TOKENS)
    rows = [encoding.ids for encoding in tokenizer.encode_batch_fast(list(texts))]

    def rate(batch: list[list[int]]) -> list[Stars]:
        ids, mask = padded(batch, device)
        bar.update(len(batch))
        return model(input_ids=ids, attention_mask=mask).logits.softmax(1).tolist()

    with tqdm(total=len(rows), desc="judging", unit="text", disable=None) as bar:
        return map_by_length(rate, rows, [*map(len, rows)], BATCH_TOKENS)
