"""Selection: GPT-2 multiple choice over `history <knowledge_tag> snippet <eos>`."""

from collections.abc import Callable, Mapping, Sequence

import torch
from torch import Tensor

from track1.dialogue.query import Query
from track1.dialogue.results import ScoredSnippet, Selection
from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.logs import Dialogue
from track1_baselines.official.backbone import BOS, KNOWLEDGE_TAG, SYSTEM, Gpt2Scorer, Span

SNIPPETS_A_PASS = 16


class Gpt2Ranker(Gpt2Scorer):
    name = "ranker"

    def history(self, dialogue: Dialogue) -> Span:
        return sum(self.turns(dialogue), Span.of(SYSTEM, BOS))

    def ending(self, snippet: Snippet) -> Span:
        return Span.of(SYSTEM, KNOWLEDGE_TAG, *self.knowledge(snippet), self.eos)

    def forward(self, history: Span, endings: Sequence[Span], share_history: bool = False) -> Tensor:
        """A logit an ending. Sharing reads the history once instead of once an ending, and gives the same logits."""
        if not share_history:
            return self.head(self.last_states([history + ending for ending in endings])).float()
        lengths = torch.tensor([len(span) for span in (history, *endings)], device=self.device)
        owners = torch.arange(len(lengths), device=self.device).repeat_interleave(lengths)  # 0 is the history
        visible = ((owners == 0) | (owners == owners[:, None])).tril()
        mask = visible.float().log()[None, None]
        states = self.states([sum(endings, history)], attention_mask=mask, position_ids=visible.sum(1)[None] - 1)
        return self.head(states[0, lengths.cumsum(0)[1:] - 1]).float()

    def loss(self, dialogue: Dialogue, options: Sequence[Snippet]) -> Tensor:
        """The first option is the gold one."""
        logits = self(self.history(dialogue), [self.ending(option) for option in options], share_history=True)
        return -logits.log_softmax(0)[0]


class Gpt2Selector:
    """Scores every snippet of the base, 16 a pass, as the official baseline does; or those that `prefilter` keeps,
    whose scores are then added to the logits.
    """

    def __init__(
        self,
        ranker: Gpt2Ranker,
        knowledge: KnowledgeBase,
        prefilter: Callable[[Dialogue], Mapping[Snippet, float]] | None = None,
        share_history: bool = False,
    ) -> None:
        self.ranker = ranker
        self.candidates = prefilter or (lambda dialogue: dict.fromkeys(knowledge.snippets, 0.0))
        self.share_history = share_history
        self.endings = {snippet: ranker.ending(snippet) for snippet in knowledge.snippets}

    def select(self, queries: Sequence[Query]) -> list[Selection]:
        return [self._select(query.dialogue) for query in queries]

    @torch.no_grad()
    def _select(self, dialogue: Dialogue) -> Selection:
        history, priors = self.ranker.history(dialogue), self.candidates(dialogue)
        snippets = list(priors)
        endings = [self.endings[snippet] for snippet in snippets]
        passes = [endings[at : at + SNIPPETS_A_PASS] for at in range(0, len(endings), SNIPPETS_A_PASS)]
        logits = torch.cat([self.ranker(history, some, self.share_history) for some in passes])
        logits += logits.new_tensor(list(priors.values()))
        shares = logits.softmax(0).tolist()
        best = logits.argsort(descending=True, stable=True)[:5].tolist()
        return Selection(tuple(ScoredSnippet(snippets[at], shares[at]) for at in best))
