"""Does a summary's overall verdict match that of its sentences? The judge has no part in writing any."""

from collections.abc import Sequence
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

JUDGE = Backbone(
    base="nlptown/bert-base-multilingual-uncased-sentiment", revision="8f6f4e3a8f70be4b65d3a4a8762b6d781cda240d"
)
CLEAR_SHARE = 0.75  # of the sentences on one side, from which theirs is the verdict
MAX_TOKENS = 256
BATCH_TOKENS = 1024
NEGATIVE, MIXED, POSITIVE = -1, 0, 1

type Stars = Sequence[float]  # the probabilities of one to five


def verdict_of_sentences(sentences: Sequence[Stars]) -> int:
    favourable = fmean(sum(each[3:]) > sum(each[:2]) for each in sentences)
    return POSITIVE if favourable >= CLEAR_SHARE else NEGATIVE if favourable <= 1 - CLEAR_SHARE else MIXED


def verdict_of_response(stars: Stars) -> int:
    return max((sum(stars[:2]), NEGATIVE), (stars[2], MIXED), (sum(stars[3:]), POSITIVE))[1]


def verdict_scores(
    outputs: Sequence[Label], knowledge: KnowledgeBase, judge: Backbone = JUDGE
) -> dict[str, float | str]:
    """Over the responses that cite a review, each against the sentences that it cites."""
    cited = [
        [knowledge[ref].body for ref in dict.fromkeys(each.knowledge or ()) if ref.sent_id is not None]
        for each in outputs
    ]
    turns = [(without_questions(each.response or ""), own) for each, own in zip(outputs, cited, strict=True) if own]
    texts = list(dict.fromkeys([*(response, *own) for response, own in turns]))
    stars = dict(zip(texts, _rate(texts, judge), strict=True))
    gaps = [
        abs(verdict_of_response(stars[text]) - verdict_of_sentences([*map(stars.__getitem__, own)]))
        for text, own in turns
    ]
    total = max(len(gaps), 1)
    return {
        "verdict_differs": (len(gaps) - gaps.count(0)) / total,
        "verdict_opposite": gaps.count(POSITIVE - NEGATIVE) / total,
        "responses": len(gaps),
        "judge": judge.base,
    }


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
