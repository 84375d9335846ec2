import numpy as np
import pytest
import torch

from track1.backbones.packing import Grid, pack
from track1.backbones.spec import Backbone
from track1.dialogue.query import Query
from track1.formats.knowledge import Entity, Snippet
from track1.formats.logs import Turn
from track1.generation import sampling
from track1.generation.pointer import GeneratorModel
from track1.generation.sampling import nucleus, sample_answers
from track1.store.settings import GenerationSettings

# Neither the name nor the number is in any training text.
NAME, NUMBER = "Quorvath Zelmino", "7319"
TITLE, BODY = "Is there a deposit?", f"A deposit of {NUMBER} euros is required at {NAME}."


def query(text):
    return Query.unresolved([Turn("U", text)])


def distribution(model, prompt, answer=()):
    tokens, layout = pack([[*prompt["ids"], *answer]], model.device)
    states = model.backbone(tokens, layout).float()
    source = model.source([prompt], layout.grid.spread(states))
    return model.distribution(states[-1:], Grid.of(source.key_mask[:, :1]), source, model.common_vectors())


@torch.no_grad()
def test_the_mixture_sums_to_one_and_copies_only_from_the_prompt(shipped):
    model = shipped.part(GeneratorModel)
    prompt = model.prompt("Do they take a deposit?", TITLE, BODY)
    found = distribution(model, prompt)
    for each in (found.mixed, found.vocabulary, found.copied):
        assert float(each.sum()) == pytest.approx(1, abs=1e-4)
    assert set(found.copied[0].nonzero().flatten().tolist()) <= set(model.columns(prompt, prompt["ids"]))


@torch.no_grad()
def test_the_pointer_finds_the_next_piece_of_an_unseen_name(shipped):
    model = shipped.part(GeneratorModel)
    prompt = model.prompt("Do they take a deposit?", TITLE, BODY)
    *opening, last = model.tokenizer.encode(f" A deposit of {NUMBER} euros is required at {NAME}").ids
    found = distribution(model, prompt, opening)
    assert found.copied[0, model.columns(prompt, [last])] > 0.9
    assert 0.01 < found.gate < 1


def test_a_trained_model_copies_an_unseen_name_and_number(shipped):
    prompt = shipped.part(GeneratorModel).prompt(f"How much is the deposit at {NAME}?", TITLE, BODY)
    (samples,) = sample_answers(shipped.part(GeneratorModel), [prompt], [0], GenerationSettings(samples=16))
    assert sum(sample.count for sample in samples if NUMBER in sample.text) >= 14
    assert any(NAME in sample.text and sample.text != BODY for sample in samples)


def test_the_nucleus_is_the_smallest_set_that_reaches_p():
    columns, cumulative = nucleus(torch.tensor([[0.05, 0.5, 0.15, 0.3]]), GenerationSettings(top_p=0.75, temperature=1))
    assert columns[0].tolist() == [1, 3, 2, 0]
    assert cumulative[0] == pytest.approx([0.5 / 0.8, 1, 1, 1])


@torch.no_grad()
def test_tree_sampling_with_the_cache_equals_decoding_from_scratch(tiny_bases):
    torch.manual_seed(1)
    model = GeneratorModel(Backbone(base=tiny_bases["gpt2"], rank=0))
    model.notes["common"] = [model.end, 11, 13]
    settings = GenerationSettings(samples=4, top_p=1, first_top_p=1, temperature=1, paste_damping=1)
    prompts = [model.prompt("Pets?", "Pets", "No."), model.prompt("Is there a pool?", "Pool", "There is a pool.")]
    for prompt, seed, samples in zip(prompts, (3, 4), sample_answers(model, prompts, [3, 4], settings), strict=True):
        uniforms, tokens, expected = (
            np.random.default_rng(seed).random((4, 96)).T,
            [*model.common, *model.own_tokens(prompt)],
            [],
        )
        for draw in range(4):
            answer = []
            while model.end not in answer and len(answer) <= len(prompt["ids"]):
                columns, cumulative = nucleus(distribution(model, prompt, answer).mixed, settings)
                answer.append(tokens[columns[0, cumulative[0].searchsorted(uniforms[len(answer), draw])]])
            expected += [model.tokenizer.decode(answer[:-1]).strip()] * (answer[-1] == model.end)
        assert expected
        assert sorted(sample.text for sample in samples for _ in range(sample.count)) == sorted(expected)


@pytest.mark.parametrize(("wanted", "draws"), [(1, 1), (3, 4), (99, 12)])
def test_draws_double_until_they_will_do_and_equal_those_drawn_at_once(shipped, wanted, draws):
    model, asked = shipped.part(GeneratorModel), []
    prompts = [model.prompt("Do they take a deposit?", TITLE, BODY)]

    class Wanting(sampling.Judge):
        def enough(self, _samples, drawn):
            asked.append(drawn)
            return drawn >= wanted

    (by_turns,) = sample_answers(model, prompts, [0], GenerationSettings(samples=1, most_samples=12), [Wanting()])
    (at_once,) = sample_answers(model, prompts, [0], GenerationSettings(samples=draws))
    assert asked == [each for each in (1, 2, 4, 8) if each <= draws]
    assert [(s.text, s.count) for s in by_turns] == [(s.text, s.count) for s in at_once]


def test_drafts_save_passes_and_change_no_sample(shipped, monkeypatch):
    model = GeneratorModel(shipped.config.generator).restore(shipped.folder).for_inference("fp32")
    prompts, passes = [model.prompt("Do they take a deposit?", TITLE, BODY)], []
    model.backbone.register_forward_hook(lambda *_: passes.append(sampling.DRAFTED_ROWS))
    (drafted,) = sample_answers(model, prompts, [0], GenerationSettings())
    monkeypatch.setattr(sampling, "DRAFTED_ROWS", 1)
    (plain,) = sample_answers(model, prompts, [0], GenerationSettings())
    assert [(s.text, s.count) for s in drafted] == [(s.text, s.count) for s in plain]
    assert [s.log_probability for s in drafted] == pytest.approx([s.log_probability for s in plain], abs=1e-3)
    assert passes.count(1) > len(passes) * 0.55


def test_a_turn_depends_on_the_seed_and_not_on_its_place(shipped):
    entity = Entity("museum", 1, NAME)
    snippets = [
        [Snippet(entity, n, "Is there parking?", f"{NAME} has {n} free parking spaces.")] for n in range(20, 32)
    ]
    queries = [query("Can I park there?")] * len(snippets)
    replies = shipped.generator(1).generate(queries, snippets)
    assert shipped.generator(1).generate(queries, snippets) == replies
    backwards = shipped.generator(1).generate(queries, snippets[::-1])[::-1]
    assert sum(a == b for a, b in zip(replies, backwards, strict=True)) >= 11  # rounding may flip a near tie
    assert shipped.generator(2).generate(queries, snippets) != replies


@pytest.mark.parametrize(
    "body",
    [
        "退房时间是中午十二点。",
        "Hunde sind in allen Zimmern gegen eine Gebühr von 20 Euro erlaubt.",
        " ".join(f"Rule {n} is that you must not bring item {n}." for n in range(200)),
        "Steps:\n1. Open Settings.\n2. Choose Reset.",
    ],
    ids=["chinese", "german", "long", "list"],
)
def test_what_cannot_be_reworded_safely_is_given_whole(shipped, body):
    (reply,) = shipped.generator().generate([query("What are the rules?")], [[Snippet(Entity("x", 1), 1, "", body)]])
    assert reply.fell_back
    assert reply.text.startswith(body)


def test_a_snippet_given_whole_does_not_answer_another_question_with_its_yes(shipped):
    body = "Yes, parking is free. See www.example.org for a map."
    snippet = Snippet(Entity("x", 1), 1, "Is parking free?", body)
    asked = [query("Is there a fee for parking?"), query("is parking free")]
    other, same = shipped.generator().generate(asked, [[snippet]] * 2)
    assert other.text.startswith("No, parking is free. See www")
    assert same.text.startswith(body)
