"""The domain classifier. It compares the history with each domain's name, so it needs no fixed list of domains."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

import torch
from torch import Tensor, nn
from torch.nn import functional

from track1.backbones.spec import Backbone
from track1.backbones.text_encoder import TextEncoder, Tokens
from track1.dialogue.signs import spaced_terms
from track1.formats.knowledge import Entity
from track1.formats.logs import Dialogue
from track1.knowledge.mentions import MAX_CHARS, MentionFinder, replace_mentions
from track1.store.part import Part

MAX_TOKENS = 80
READ_TURNS = 7  # by the encoder
CUE_TURNS = 20  # searched for entity names and domain names
CUES = 9
SCALE = 15.0


class DomainInput(TypedDict):
    history: Tokens
    domains: list[str]
    cues: list[list[float]]  # [domains, CUES]


def has_names(entities: Sequence[Entity]) -> dict[str, bool]:
    """For each domain, in order: do its entities have names?"""
    named = {entity.domain for entity in entities if entity.name}
    return {entity.domain: entity.domain in named for entity in entities}


class DomainClassifier(Part):
    name = "domains"
    backbone: TextEncoder

    def __init__(self, spec: Backbone) -> None:
        super().__init__(spec, TextEncoder(spec))
        self.cue_head = nn.Sequential(nn.Linear(CUES, 32), nn.GELU(), nn.Linear(32, 1))
        self._name_vectors: dict[str, Tensor] = {}

    def read(self, dialogue: Dialogue, finder: MentionFinder, domains: Mapping[str, bool]) -> DomainInput:
        """The last turn comes first, and each entity's name gives way to its domain's."""
        texts = [turn.text[-MAX_CHARS:] for turn in reversed(dialogue[-CUE_TURNS:])]
        mentions = [[each for each in finder.find(text) if each.entity.domain in domains] for text in texts]
        marked = [
            replace_mentions(text, found, lambda mention: f"[{mention.entity.domain}]")
            for text, found in zip(texts[:READ_TURNS], mentions, strict=False)
        ]
        spoken = [
            spaced_terms(replace_mentions(text, found, lambda _: ""))
            for text, found in zip(texts, mentions, strict=True)
        ]
        by_entity = {
            domain: [
                max((each.confidence for each in found if each.entity.domain == domain), default=0)
                for found in mentions
            ]
            for domain in domains
        }
        terms = {domain: spaced_terms(domain) for domain in domains}
        by_word = {domain: [float(terms[domain] in text) for text in spoken] for domain in domains}
        entity_cues, word_cues = _recency_cues(by_entity), _recency_cues(by_word)
        return DomainInput(
            history=self.backbone.tokenize([" | ".join(marked)], MAX_TOKENS)[0],
            domains=list(domains),
            cues=[[float(named), *entity_cues[domain], *word_cues[domain]] for domain, named in domains.items()],
        )

    def forward(self, inputs: Sequence[DomainInput]) -> Tensor:
        """Log-probabilities, [inputs, the most domains that one has]."""
        names = {
            name: column for column, name in enumerate(dict.fromkeys(n for each in inputs for n in each["domains"]))
        }
        histories = functional.normalize(self.backbone([each["history"] for each in inputs]), dim=-1)
        likeness = histories @ self._encode_names(list(names)).T
        widest = max(len(each["domains"]) for each in inputs)
        columns = torch.tensor(
            [[*map(names.get, each["domains"]), *[-1] * widest][:widest] for each in inputs], device=self.device
        )
        cues = torch.tensor([[*each["cues"], *[[0.0] * CUES] * widest][:widest] for each in inputs], device=self.device)
        logits = SCALE * likeness.gather(1, columns.clamp(min=0)).float() + 4 * self.cue_head(cues).squeeze(2).float()
        return logits.masked_fill(columns < 0, -torch.inf).log_softmax(1)

    def _encode_names(self, names: list[str]) -> Tensor:
        known = self._name_vectors if torch.is_inference_mode_enabled() else {}
        if new := [name for name in names if name not in known]:
            vectors = functional.normalize(self.backbone(self.backbone.tokenize(new, 16)), dim=-1)
            known.update(zip(new, vectors, strict=True))
        return torch.stack([known[name] for name in names])


def _recency_cues(evidence: Mapping[str, list[float]]) -> dict[str, list[float]]:
    """From each turn's evidence for a domain, last turn first: is it in that turn, recent, anywhere, the latest?"""
    recent = {domain: max(value * 0.75**age for age, value in enumerate(turns)) for domain, turns in evidence.items()}
    latest = max(*recent.values(), 0.01)
    return {
        domain: [turns[0], recent[domain], max(turns), recent[domain] / latest] for domain, turns in evidence.items()
    }
