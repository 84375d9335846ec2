"""Snippet selection: any ranker in the place of the product's own."""

from collections.abc import Sequence

from track1.dialogue.query import Query
from track1.dialogue.resolver import resolve
from track1.errors import Track1Error
from track1.formats.knowledge import Snippet
from track1.formats.split import Split, require_field
from track1.knowledge.index import question_text, unnamed_texts
from track1.knowledge.mentions import MentionFinder
from track1.runner.loading import Model
from track1.selection.choice import Choice, Ranking
from track1.selection.domains import DomainClassifier
from track1.selection.ranker import Ranker
from track1.selection.selector import Selector, Shortlist
from track1.text.lexicon import Lexicon
from track1_baselines.tasks.eval_set import EvalSet
from track1_baselines.tasks.training_set import TrainingSet


def read_training_set(splits: Sequence[Split]) -> TrainingSet:
    """Each snippet's title, and each labelled turn, asks for its snippet among its entity's; all without names.

    The splits share one data root.
    """
    knowledge = splits[0].knowledge
    said = list(dict.fromkeys(turn.text for split in splits for dialogue in split.logs for turn in dialogue))
    finder = MentionFinder(knowledge.entities, Lexicon.count(said))
    unnamed = {each: Snippet(each.entity, each.doc_id, *unnamed_texts(each, finder)) for each in knowledge.snippets}

    def example(question: str, gold: Snippet) -> Choice:
        others = [unnamed[each] for each in knowledge.by_entity[gold.entity] if each != gold]
        return Choice(question, [unnamed[gold], *others])

    labelled = [
        example(question_text(dialogue[-1].text, finder), knowledge[label.knowledge[0]])
        for split in splits
        for dialogue, label in zip(split.logs, split.labels, strict=True)
        if label.target and label.knowledge
    ]
    if not labelled:
        raise Track1Error(f"{splits[0].labels_path}: no training turn is labelled with its snippet")
    examples = [example(plain.title, snippet) for snippet, plain in unnamed.items()] + labelled
    answered = [[each.question, each.options[0].title, each.options[0].body] for each in examples]
    return TrainingSet(examples, [*([text] for text in said), *answered])


class FixedCandidates(Selector):
    """The product's selector on a split's knowledge-seeking turns, with its candidates found once for all rankers."""

    def __init__(self, model: Model, split: Split) -> None:
        index = model.index(split.knowledge)
        super().__init__(index, model.part(DomainClassifier), model.part(Ranker), model.settings.selection)
        require_field(split.labels, "knowledge", split.labels_path)
        seeking = [(log, label) for log, label in zip(split.logs, split.labels, strict=True) if label.target]
        self.queries = [resolve(dialogue, index, model.settings) for dialogue, _ in seeking]
        self.gold = [label.knowledge or () for _, label in seeking]
        self.found = [*Selector.shortlists(self, [query]) for query in self.queries]

    def shortlists(self, queries: Sequence[Query]) -> list[Shortlist]:
        return self.found

    def recall_with(self, ranker: Ranking) -> float:
        """R@1 when the ranker's logits are added to the selector's other terms, as the product does."""
        self.ranker = ranker
        firsts = [selection.chosen[0].ref for selection in self.select(self.queries)]
        return sum(first in gold for first, gold in zip(firsts, self.gold, strict=True)) / len(firsts)

    def eval_set(self) -> EvalSet:
        """For a ranker that decides alone. It sees no names, so the selector's best candidate settles the entity."""
        choices, answers = [], []
        for shortlist, gold in zip(self.found, self.gold, strict=True):
            best = [self.index.unnamed(each.row) for each in shortlist.candidates[: self.settings.ranked]]
            options = [snippet for snippet in best if snippet.entity == best[0].entity]
            choices.append(Choice(shortlist.readings[0], options))
            answers.append({place for place, option in enumerate(options) if option.ref in gold})
        return EvalSet(choices, answers)
