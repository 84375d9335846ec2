"""A user's own stages in the pipeline, and the Python examples of the docs."""

import re
import shutil

import pytest

from track1 import Entity, KnowledgeBase, Pipeline, Response, ScoredSnippet, Selection, Snippet, Track1Error
from track1.formats.logs import Turn
from track1.runner.run import CHALLENGE, Policy, Stages

NORTH, SOUTH = Entity("hotel", 1, "Northgate Lodge"), Entity("hotel", 2, "Hotel Solmare")
SNIPPETS = [
    Snippet(NORTH, 0, "Is there parking?", "It costs $18."),
    Snippet(SOUTH, 0, "Is there parking?", "It is free."),
]
BOTH = tuple(ScoredSnippet(snippet, 0.5) for snippet in SNIPPETS)
SELECTIONS = {
    "both?": Selection(BOTH, count=2),
    "unsure?": Selection(BOTH, confidence=0.1),
    "which?": Selection(BOTH, rivals=(NORTH, SOUTH)),
}


class Own:
    def detect(self, queries):
        self.queries = queries
        return [query.text.endswith("?") for query in queries]

    def select(self, queries):
        return [SELECTIONS.get(query.text, Selection(())) for query in queries]

    def generate(self, queries, chosen):
        return [Response(" ".join(snippet.body for snippet in snippets)) for snippets in chosen]


def test_the_python_examples_of_the_docs_run(pytestconfig, tmp_path, monkeypatch):
    root, names = pytestconfig.rootpath, {}
    shutil.copytree(root / "examples", tmp_path / "examples")
    shutil.copy(root / "examples/faq/bank.csv", tmp_path / "faq-2.csv")
    monkeypatch.chdir(tmp_path)
    for example in re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.DOTALL):
        exec(example, names)
    assert [each.status for each in (names["answer"], *names["answers"])] == ["answered"] * 3
    answer = names["pipeline"].respond("How do I close my account?")
    assert answer.response == names["write"]("How do I close my account?", answer.snippets[0].snippet.body)


def test_only_the_policy_tells_a_challenge_from_a_bot():
    stages, dialogues = (
        Stages(KnowledgeBase(SNIPPETS), *[Own()] * 3),
        [[Turn("U", text)] for text in ("hi", *SELECTIONS)],
    )
    challenge, live = (
        stages.run(dialogues, policy=policy) for policy in (CHALLENGE, Policy(0.5, asks_which_entity=True))
    )
    assert [each.label.response for each in challenge] == [None, "It costs $18. It is free.", *["It costs $18."] * 2]
    assert [each.status for each in live] == ["not_knowledge_seeking", "answered", "no_answer", "ambiguous"]
    assert live[1].selection.entities == (NORTH, SOUTH)


def test_own_stages_get_resolved_queries_and_outlast_a_change_of_knowledge():
    own = Own()
    pipeline = Pipeline.load(KnowledgeBase(SNIPPETS[:1]), detector=own, selector=own, generator=own)
    pipeline.replace_knowledge(KnowledgeBase(SNIPPETS))
    answers = pipeline.respond_batch(["Can I park at Hotel Solmare?", "both?"])
    assert [(each.status, each.response) for each in answers] == [
        ("no_answer", None),
        ("answered", "It costs $18. It is free."),
    ]
    assert own.queries[0].readings == ("Can I park at it?",)
    assert own.queries[0].entities[SOUTH] > 0.9


@pytest.mark.parametrize("stage", [Own, print, "gpt2"])
def test_what_is_no_stage_is_refused_before_anything_loads(stage):
    with pytest.raises(Track1Error, match="the generator must be an object with a `generate` method"):
        Pipeline.load("no such file", generator=stage)


@pytest.mark.parametrize("returned", [None, [], ["text"], Response("one"), [Response("one")] * 2])
def test_a_stage_is_told_what_it_returned_wrongly(returned):
    class Wrong:
        def generate(self, queries, chosen):
            return returned

    with pytest.raises(Track1Error, match=r"Wrong\.generate must return one Response for each of its 1 queries"):
        Stages(KnowledgeBase(SNIPPETS), Own(), Own(), Wrong()).run([[Turn("U", "both?")]])
