"""Adapting the NLI model to say whether a snippet answers a question with Yes, with No, or with neither."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import torch
import yaml
from datasets import Dataset
from torch import Tensor
from torch.nn import functional

from track1.backbones.spec import Backbone
from track1.formats.knowledge import Entity, Snippet
from track1.formats.split import Split
from track1.generation.polarity import LEADS, polarity_pair
from track1.knowledge.entailment import Entailment
from track1.text.english import as_sentence, content, is_negated, sentences, split_lead
from track1.training.corpus import Corpus, read_corpus
from track1.training.loop import Job, Row, make_accelerator, train
from track1.training.schedule import Schedule

CONTRASTS = Path(__file__).with_name("contrasts.yaml")
PER_LINE = 18  # fillings of a line of contrasts
PER_SNIPPET = 12  # of its questions
TITLES = 700  # asked against their own snippet
MISMATCHES = 500

type Case = tuple[str, Snippet, str | None]  # question, snippet, lead


def contrasts(random: Random) -> Iterator[Case]:
    for family in yaml.load_all(CONTRASTS.read_bytes(), yaml.CBaseLoader):
        rows = family.get("slots") or family["kinds"]
        for line in family["lines"]:
            for row in random.choices(rows, k=PER_LINE):
                a, b = random.sample(row[1:] * (1 if "kinds" in family else 2), 2)
                title, body, question, lead = line.format(*row, kind=row[0], a=a, b=b).split(" | ")
                body = " ".join(map(as_sentence, body.replace(". ", ".\n").splitlines()))
                yield question, Snippet(Entity("general", "*"), 0, title, body), lead.strip("-") or None


def answered(corpus: Corpus, random: Random) -> Iterator[Case]:
    """The responses that open with Yes or No. Where one does not, that says nothing."""
    examples, taken = [*corpus.examples, *corpus.written], Counter[Snippet]()
    for each in random.sample(examples, len(examples)):
        if each.snippet and each.response and (lead := split_lead(each.response)[0]):
            taken[each.snippet] += 1
            if taken[each.snippet] <= PER_SNIPPET:
                yield each.text, each.snippet, lead


def titles(snippets: Sequence[Snippet]) -> Iterator[Case]:
    """A body answers its own title, by its Yes or No or by restating it."""
    for snippet in snippets:
        lead, rest = split_lead(snippet.body)
        if not lead and len(sentences(rest)) == 1 and content(rest) == content(snippet.title):
            lead = "no" if is_negated(rest) else "yes"
        if lead:
            yield snippet.title, snippet, lead


def mismatches(cases: Sequence[Case], snippets: Sequence[Snippet], random: Random) -> Iterator[Case]:
    """A question against another snippet of its entity, which has none of its words."""
    peers = defaultdict(list)
    for snippet in snippets:
        peers[snippet.entity].append(snippet)
    for question, own, _ in cases:
        other, name = random.choice(peers[own.entity]), content(own.entity.name or "")
        if content(f"{question} {own.title} {own.body}") & content(f"{other.title} {other.body}") <= name:
            yield question, other, None


def train_polarity(spec: Backbone, split: Split, folder: Path) -> None:
    def losses(rows: list[Row]) -> Tensor:
        labels = torch.tensor([row["label"] for row in rows], device=model.device)
        return functional.nll_loss(model([row["ids"] for row in rows]), labels, reduction="none")

    torch.manual_seed(0)
    model, random, corpus = Entailment(spec), Random(0), read_corpus([split], None, None, written=True)
    snippets = random.sample(corpus.knowledge.snippets, len(corpus.knowledge.snippets))
    cases = list(answered(corpus, random))
    cases += [*list(mismatches(cases, snippets, random))[:MISMATCHES], *list(titles(snippets))[:TITLES]]
    cases += contrasts(random)
    # The same fact with and without its own Yes or No, which is not to be copied.
    for place, (question, snippet, lead) in enumerate(cases):
        if random.random() < 0.3 and len(content(rest := split_lead(snippet.body)[1]) & content(snippet.title)) > 1:
            cases[place] = question, replace(snippet, body=as_sentence(rest)), lead
    labels = {
        pair: LEADS.index(lead) for question, snippet, lead in cases if (pair := polarity_pair(question, snippet))
    }
    rows = [
        {"ids": ids, "label": label, "length": len(ids)}
        for ids, label in zip(model.tokenize(list(labels)), labels.values(), strict=True)
    ]
    job = Job("polarity", model, losses, Dataset.from_list(rows))
    train(job, Schedule(epochs=2, batch_size=32, learning_rate=1e-3), make_accelerator(), seed=0)
    model.save(folder)
