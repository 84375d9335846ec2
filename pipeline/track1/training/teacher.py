"""Stances for clauses of reviews, which no challenge labels, from an instruction-tuned model."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from tqdm import tqdm

from track1.backbones.batching import map_by_length, padded
from track1.backbones.hub import base_folder, fingerprint
from track1.backbones.precision import convert_linears, resolve_precision
from track1.backbones.spec import Backbone
from track1.backbones.stock import load_stock
from track1.backbones.weights import base_tokenizer
from track1.knowledge.cache import read_cached, write_cached
from track1.knowledge.review_model import STANCES
from track1.text.english import is_negated

PROMPT = "Review: {}\nIs it positive, negative or neutral?"
NEUTRAL_BONUS = 1.0  # to its logit: the teacher hears praise in "I ordered a beer"
MAX_CHARS = 400
BATCH_TOKENS = 512
IDIOM_BONUS = 5.0

# The teacher takes "my only complaint is..." for praise, "quiet" for neutral, and "cheap" for blame.
_COMPLAINT = re.compile(
    r"(?<!no )(?<!any )\b(?:downside|drawback|gripe|critique|flaw|bummer)|only (?:\w+ ){0,2}(?:complaint|problem|issue"
    r"|negative|bad)|did(?:n['’]?t| not) (?:really )?(?:like|care for)|\bdislike|\bwish(?:ed)?\b"
    r"|could (?:be|have been) (?:\w+ ){0,2}(?:better|bigger|larger|improved|cleaner)|to be desired",
    re.IGNORECASE,
)
_FAULT = re.compile(r"overpriced|pricey|\bexpensive|mediocre|\blimited|noisy|cramped|\btoo (?:small|high|loud)", re.I)
_MERIT = re.compile(r"\bcheap\b|inexpensive|affordable|\bquiet\b(?! a)|\bsilent|spacious|spotless", re.IGNORECASE)


@torch.no_grad()
def taught_stances(clauses: Sequence[str], teacher: Backbone, device: torch.device) -> Tensor:
    """Probabilities, [clauses, STANCES]. They are cached, since they take minutes and no training changes them."""
    if not clauses:
        return torch.zeros(0, len(STANCES))
    folder, prompts = base_folder(teacher), [PROMPT.format(clause[:MAX_CHARS]) for clause in clauses]
    key = hashlib.sha256(fingerprint(folder).encode()).hexdigest()[:32]
    known = dict(zip(*read_cached(key) or ((), ()), strict=True))
    if new := [each for each in prompts if each not in known]:
        known |= zip(new, _logits(new, folder, device), strict=True)
        write_cached(key, list(known), torch.stack(list(known.values())))
    return (torch.stack([known[each] for each in prompts]) + torch.tensor([*map(_corrections, clauses)])).softmax(1)


def _logits(prompts: list[str], folder: Path, device: torch.device) -> list[Tensor]:
    model, tokenizer = load_stock(folder, "AutoModelForSeq2SeqLM").to(device), base_tokenizer(folder)
    convert_linears(model, resolve_precision("auto", device))
    answers = [tokenizer.encode(stance, add_special_tokens=False).ids[0] for stance in STANCES]
    rows = [encoding.ids for encoding in tokenizer.encode_batch_fast(prompts)]

    def judge(batch: list[list[int]]) -> Sequence[Tensor]:
        ids, mask = padded(batch, device)
        start = torch.full_like(ids[:, :1], model.config.decoder_start_token_id)
        bar.update(len(batch))
        logits = model(input_ids=ids, attention_mask=mask, decoder_input_ids=start, use_cache=False).logits
        return logits[:, 0, answers].float().cpu().unbind()

    with tqdm(total=len(rows), desc="reviews: teaching", unit="clause", mininterval=2) as bar:
        return map_by_length(judge, rows, [*map(len, rows)], BATCH_TOKENS)


def _corrections(clause: str) -> list[float]:
    """To the teacher's logits, in the order of STANCES."""
    plain = not is_negated(clause)
    complains = _COMPLAINT.search(clause) or (plain and _FAULT.search(clause))
    praises = plain and not complains and _MERIT.search(clause)
    return [IDIOM_BONUS * bool(complains), NEUTRAL_BONUS, IDIOM_BONUS * bool(praises)]
