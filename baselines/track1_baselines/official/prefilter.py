"""The improved system's prefilter: a TextCNN (Kim, 2014) names the domain, and BM25 keeps the best of its snippets."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from rank_bm25 import BM25Okapi
from torch import Tensor, nn

from track1.backbones.batching import padded
from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.logs import Dialogue
from track1.store.tensors import read_tensors, write_tensors
from track1.text.words import search_terms
from track1_baselines.settings import Settings, Units
from track1_baselines.text.vocabulary import PADDING, Vocabulary

SIZE, FILTERS, WIDTHS = 100, 100, (3, 4, 5)
TOKENS, QUERY_TURNS = 48, 3
WORDS = Settings(min_count=2)


def recent_text(dialogue: Dialogue) -> str:
    return "\n".join(turn.text for turn in dialogue[-QUERY_TURNS:])


class TextCnn(nn.Module):
    def __init__(self, counts: Mapping[str, int], domains: Sequence[str]) -> None:
        super().__init__()
        self.vocabulary = Vocabulary(counts, Units.MIXED, WORDS)
        self.domains = list(domains)
        self.embedding = nn.Embedding(len(self.vocabulary), SIZE, padding_idx=PADDING)
        self.convolutions = nn.ModuleList(nn.Conv1d(SIZE, FILTERS, width) for width in WIDTHS)
        self.output = nn.Linear(FILTERS * len(WIDTHS), len(domains))

    def forward(self, dialogues: Sequence[Dialogue]) -> Tensor:
        ids, _ = padded(
            [self.vocabulary.ids(recent_text(each))[-TOKENS:] for each in dialogues], self.output.bias.device
        )
        embedded = self.embedding(nn.functional.pad(ids, (0, TOKENS + max(WIDTHS) - ids.shape[1]))).transpose(1, 2)
        return self.output(torch.cat([layer(embedded).amax(2).relu() for layer in self.convolutions], 1)).float()

    def save(self, folder: Path) -> None:
        notes = json.dumps({"counts": self.vocabulary.counts, "domains": self.domains})
        write_tensors(folder / "domains.safetensors", self.state_dict(), {"notes": notes})

    @classmethod
    def load(cls, folder: Path) -> TextCnn:
        weights, metadata = read_tensors(folder / "domains.safetensors")
        model = cls(**json.loads(metadata["notes"]))
        model.load_state_dict(weights)
        return model


class Prefilter:
    def __init__(self, classifier: TextCnn, knowledge: KnowledgeBase, keep: int) -> None:
        self.classifier, self.snippets, self.keep = classifier, knowledge.snippets, keep
        self.bm25 = BM25Okapi(
            [search_terms(f"{s.entity.name or ''} {s.title} {s.body}") or [""] for s in self.snippets]
        )
        self.domains = np.array([snippet.entity.domain for snippet in self.snippets])
        # The classifier can never name a domain that training lacked, so those stay in the running.
        self.unknown = ~np.isin(self.domains, classifier.domains)

    @torch.no_grad()
    def __call__(self, dialogue: Dialogue) -> list[Snippet]:
        domain = self.classifier.domains[int(self.classifier([dialogue]).argmax())]
        allowed = self.unknown | (self.domains == domain)
        order = np.argsort(-self.bm25.get_scores(search_terms(recent_text(dialogue))), kind="stable")
        return [self.snippets[at] for at in (order[allowed[order]] if allowed.any() else order)[: self.keep]]
