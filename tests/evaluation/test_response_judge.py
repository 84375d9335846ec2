import pytest
import torch
from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

from track1.errors import Track1Error
from track1.evaluation import faithfulness
from track1.evaluation.faithfulness import Verdict, judge_responses
from track1.evaluation.responses import GroundedResponse, without_questions
from track1.evaluation.style import style_scores
from track1.formats.knowledge import Entity, Snippet

SNIPPET = Snippet(Entity("hotel", 1, "Elm"), 0, "Pets?", "Dogs stay free.")


def responses(*texts):
    return [GroundedResponse(text, SNIPPET) for text in texts]


@pytest.mark.parametrize(
    ("text", "claim"),
    [("It costs 2.50 pounds. Book it? Thanks!", "It costs 2.50 pounds. Thanks!"), ("可以。还有吗？", "可以。")],
)
def test_questions_are_not_claims(text, claim):
    assert without_questions(text) == claim


def test_each_distinct_claim_is_judged_once_and_verdicts_keep_their_order(monkeypatch):
    asked = []

    def classify(pairs, judge):
        asked.extend(pairs)
        return [Verdict.SUPPORTED if claim == "Yes." else Verdict.CONTRADICTED for _, claim in pairs]

    monkeypatch.setattr(faithfulness, "_classify", classify)
    verdicts = judge_responses(responses("No dogs, sorry.", "Yes. More?", "Which dog?", "Yes."))
    assert verdicts == [Verdict.CONTRADICTED, Verdict.SUPPORTED, Verdict.NEUTRAL, Verdict.SUPPORTED]
    assert asked == [("Pets? Dogs stay free.", "Yes."), ("Pets? Dogs stay free.", "No dogs, sorry.")]


def test_the_command_reports_the_judges_verdicts(workspace, track1, tmp_path, monkeypatch):
    vocabulary = {token: index for index, token in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"])}
    BertTokenizer(vocab=vocabulary, model_max_length=32).save_pretrained(tmp_path / "judge")
    sizes = {"vocab_size": 5, "hidden_size": 4, "num_hidden_layers": 1, "num_attention_heads": 1}
    model = BertForSequenceClassification(BertConfig(**sizes, id2label=dict(enumerate(map(str.upper, Verdict)))))
    model.classifier.bias.data = torch.tensor([0.0, 0.0, 100.0])  # always "supported"
    model.save_pretrained(tmp_path / "judge")
    monkeypatch.setattr(faithfulness, "JUDGE", str(tmp_path / "judge"))

    def two_responses(out):
        out[:] = [{"target": False}, out[1], out[1] | {"response": "Which dog?"}] + [{"target": False}] * (len(out) - 3)

    workspace.edit("out.json", two_responses)
    scores = track1("score", *workspace.flags, "--faithfulness").json["faithfulness"]
    assert (scores["responses"], scores["supported"], scores["contradicted"]) == (2, 0.5, 0)


def test_a_judge_that_cannot_be_loaded_is_one_error(tmp_path):
    with pytest.raises(Track1Error, match="is neither a folder with a config"):
        judge_responses(responses("Yes."), str(tmp_path))


def test_style_counts_pasted_bodies_and_repeated_closings():
    scores = style_scores(responses("Dogs stay free. More?", "Yes, dogs stay free! More?", "Hotdogs stay free.", "No."))
    assert (scores["contains_body"], scores["only_body"]) == (2 / 4, 1 / 4)
    assert (scores["top_closing"], scores["top_closing_sentence"]) == (2 / 4, "more")
    assert scores["distinct_1"] == 7 / 13
