"""The improved system's prefilter: a TextCNN (Kim, 2014) weighs the domains, and BM25 names and snippets."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from rank_bm25 import BM25Plus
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
DOMAIN_WEIGHT, NAME_WEIGHT, TEXT_WEIGHT = 8.0, 30.0, 0.5
NAME_TURNS, NAME_DECAY, NAMELESS = 20, 0.95, 0.6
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
    """A snippet's score is the sum of three: its domain's, its entity's name's in the history, and its own text's."""

    def __init__(self, classifier: TextCnn, knowledge: KnowledgeBase, keep: int) -> None:
        self.classifier, self.snippets, self.keep = classifier, knowledge.snippets, keep
        self.domains = [entity.domain for entity in knowledge.entities]
        names = [search_terms(entity.name or entity.domain) or [""] for entity in knowledge.entities]
        self.names = BM25Plus(names, delta=0)  # Okapi's weights fall to nothing in a base of a few entities
        self.whole_names = np.array([self.names.get_batch_scores(name, [at])[0] for at, name in enumerate(names)])
        self.nameless = np.array([not entity.name for entity in knowledge.entities])
        places = {entity: at for at, entity in enumerate(knowledge.entities)}
        self.owners = np.array([places[snippet.entity] for snippet in self.snippets])
        texts = [
            [term for term in search_terms(f"{snippet.title} {snippet.body}") if term not in names[owner]] or [""]
            for snippet, owner in zip(self.snippets, self.owners, strict=True)
        ]
        self.texts = BM25Plus(texts, delta=0)

    def __call__(self, dialogue: Dialogue) -> dict[Snippet, float]:
        by_entity = DOMAIN_WEIGHT * self._domain_shares(dialogue) + NAME_WEIGHT * self._named(dialogue)
        scores = by_entity[self.owners] + TEXT_WEIGHT * self.texts.get_scores(search_terms(dialogue[-1].text))
        return {self.snippets[at]: float(scores[at]) for at in np.argsort(-scores, kind="stable")[: self.keep]}

    @torch.no_grad()
    def _domain_shares(self, dialogue: Dialogue) -> np.ndarray:
        """The classifier can never name a domain that training lacked, so such a one is as likely as its best."""
        shares = dict(zip(self.classifier.domains, self.classifier([dialogue])[0].softmax(0).tolist(), strict=True))
        return np.array([shares.get(domain, max(shares.values())) for domain in self.domains])

    def _named(self, dialogue: Dialogue) -> np.ndarray:
        """How much of each name a turn holds, and how lately. A nameless entity need not be spoken of."""
        said = [self.names.get_scores([*dict.fromkeys(search_terms(turn.text))]) for turn in dialogue[-NAME_TURNS:]]
        shares = (np.array(said[::-1]) / self.whole_names).clip(max=1) ** 2
        named = (shares * NAME_DECAY ** np.arange(len(said))[:, None]).max(0)
        return np.maximum(named, NAMELESS * self.nameless)
