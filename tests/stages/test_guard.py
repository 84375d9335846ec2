import pytest

from track1.formats.knowledge import Entity, Snippet
from track1.generation.guard import Guard

PLACE = Entity("museum", 1, "Harlow Hall")
DATA = "Data is limited to 50MB per day."
HOURS = "Harlow Hall is open from 9am to 6pm."
DOGS = "Dogs are welcome for 15 pounds a night, in ground-floor rooms only."


def guard(body, question="What about it?", title="About it"):
    return Guard(Snippet(PLACE, 0, title, body), question)


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        (DATA, "Yes, your data is limited to 50MB per day."),
        (HOURS, "They are open from 9am to 6pm."),
        ("Pets are not allowed at Harlow Hall.", "No, Harlow Hall doesn't allow pets."),
        (DOGS, "You can bring dogs for 15 pounds a night, in ground-floor rooms only."),
    ],
)
def test_a_faithful_rewording_passes(body, answer):
    assert guard(body).fault(answer) is None


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        (DATA, "There is no data limit."),
        (DATA, "Data is limited to 500MB per day."),
        (DATA, "Data is limited to 50MB per"),
        (DATA, "Data is limited to 50MB per day per day."),
        (HOURS, "Harlow Hall opens at 6pm."),
        (HOURS, "Harlow Hall is open from 6pm to 9am."),
        (HOURS, "The restaurant is open from 9am to 6pm."),
        (HOURS, "Marlow Hall is open from 9am to 6pm."),
        ("Pets are not allowed at Harlow Hall.", "Pets are allowed at Harlow Hall."),
        ("There is a pool, but no gym.", "There is a gym, but no pool."),
        ("Parking is available. However, it must be reserved.", "Parking is available."),
        ("The staff speak English, Dutch, Hindi and Thai.", "The staff speak English, Hindi and Thai."),
        ("It opens at 9 on weekdays. On Sunday it opens at 11.", "It opens at 9 on weekdays."),
        ("Parking can cost up to $34.", "Parking costs $34."),
        ("Entry is free for children and $15 for adults.", "Entry for children and $15 for adults is free."),
        ("Entry is $5 for children and $15 for adults.", "Entry is $5 for adults and $15 for children."),
        (
            "Weekday parking in the north yard is free. Weekend parking is £5 and weekday valet is £9.",
            "Weekend parking in the north yard is free. Weekend parking is £5 and weekday valet is £9.",
        ),
        ("Check-in is from 4 pm.", "Check-in is 4 pm."),
        ("You can collect your ticket here.", "You can collect any ticket here."),
        (HOURS, "The Hall is open from 9am to 6pm."),
        ("Breakfast is served. It includes coffee.", "It includes coffee."),
        (DOGS, "Dogs are welcome for 15 pounds a night."),
        (DOGS, "Dogs are welcome for 15 pounds a night in rooms only."),
    ],
)
def test_an_unfaithful_one_is_refused(body, answer):
    assert guard(body).fault(answer)


@pytest.mark.parametrize(
    ("question", "title", "body", "lead"),
    [
        ("Can I bring my dog?", "Are pets allowed?", "Pets are not allowed.", "No"),
        ("Is there a fee for parking?", "Is there parking?", "Parking is free.", "No"),
        ("Do they have a pool?", "Is there a pool?", "There is a heated pool.", "Yes"),
        ("Is parking free?", "Is there parking?", "Parking is available.", None),
        ("Can I pay with Amex?", "Do you take cards?", "We take Visa.", None),
        ("Can I smoke?", "Can I smoke?", "All rooms are non-smoking.", None),
        ("Can I smoke?", "Is smoking allowed?", "The hall is smoke-free.", None),
        ("Is there a deposit?", "Is there a deposit?", "A non-refundable deposit is required.", None),
        ("Are the grills gas?", "Is there a grill?", "There are two charcoal grills.", None),
        ("Do I pay per ride?", "Are rides included?", "All rides are included.", None),
        ("Is there a reservation?", "Is there parking?", "There is parking, with no reservation.", None),
        ("Can you get the opening hours?", "Is it open?", "The opening hours are 9 to 5.", None),
        ("When does it open?", "Hours", HOURS, None),
    ],
)
def test_yes_or_no_only_where_the_snippet_settles_it(question, title, body, lead):
    allowed = [each for each in ("Yes", "No") if guard(body, question, title).allows_lead(f"{each}, {body}")]
    assert allowed == ([lead] if lead else [])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Yes, parking is free.", "parking is free."),
        ("Yes, it is.", 'On "Is parking free?": Yes, it is.'),
        ("Yes.", 'On "Is parking free?": Yes.'),
        ("No, unless you are a member.", 'On "Is parking free?": No, unless you are a member.'),
        ("Parking is free.", "Parking is free."),
    ],
)
def test_the_snippets_own_yes_or_no_is_dropped_or_tied_to_its_title(body, expected):
    assert guard(body, "How much is parking?", "Is parking free?").own_words() == expected
