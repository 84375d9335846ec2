import pytest

from track1 import Entity, Snippet
from track1.evaluation.completeness import lead_scores, omissions
from track1.evaluation.responses import GroundedResponse
from track1.formats.labels import Label, SnippetRef


def test_only_turns_with_the_right_snippet_and_a_yes_or_no_reference_count():
    right, wrong = (SnippetRef("hotel", 1, 1),), (SnippetRef("hotel", 1, 2),)
    turns = [
        ("Yes, it is.", right, "yes it is"),
        ("No.", right, "Yes, it is."),
        ("No.", right, "Nothing is."),
        ("No.", right, "It is not."),
        ("It is.", right, "No."),
        ("Yes.", wrong, "No."),
    ]
    gold = [Label(True, right, reference) for reference, _, _ in turns]
    outputs = [Label(True, cited, text) for _, cited, text in turns]
    assert lead_scores(gold, outputs) == {"same_yes_no": 0.25, "opposite_yes_no": 0.25, "yes_no_turns": 4}
    assert lead_scores(gold[4:], outputs[4:])["same_yes_no"] is None


@pytest.mark.parametrize(
    ("body", "response", "dropped"),
    [
        ("It costs $1,200 from 4:00 pm.", "From 4 pm it is $1200.", set()),
        ("Euros are free. Others cost £12.", "Euros are free. Do you need 12?", {"number"}),
        ("You can swim. Do not dive if tired.", "You can swim.", {"negation", "condition"}),
        ("No, it is free.", "It is free.", set()),
        ("Pier 39 is not open.", "It isn't open.", set()),
    ],
)
def test_what_a_response_leaves_out(body, response, dropped):
    assert omissions(GroundedResponse(response, Snippet(Entity("pier", 1, "Pier 39"), 0, "", body))) == dropped
