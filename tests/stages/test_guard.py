import pytest

from track1.formats.knowledge import Entity, Snippet
from track1.generation.guard import Guard

PLACE = Entity("museum", 1, "Harlow Hall")
DATA = "Data is limited to 50MB per day."
HOURS = "Harlow Hall is open from 9am to 6pm."
DOGS = "Dogs are welcome for 15 pounds a night, in ground-floor rooms only."


def guard(body):
    return Guard(Snippet(PLACE, 0, "About it", body))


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
        ("You can swim. Do not dive.", "You can swim."),
        ("Some lockers take coins.", "Lockers take coins."),
        ("When the hall is full, you must queue.", "The hall is full, you must queue."),
        ("Dogs are welcome where signs allow.", "Dogs are welcome signs allow."),
        ("Lunch options include soup.", "There are lunch options include soup."),
        ("There may be a queue.", "There is a queue."),
        ("Season ticket holders get in early.", "Ticket holders get in early."),
        ("You can buy a pass from the pass office.", "You can buy a pass office."),
        ("You can buy stamps at the village post office.", "The village post office can buy stamps."),
        ("Renewing is free and takes a week.", "You can renew for free and take a week."),
        ("No. 9 tram stops here.", "9 tram stops here."),
        ("The network is Hall_Guest.", "The network is hall_guest."),
        ("Harlow Hall is child friendly.", "There are child friendly Harlow Hall."),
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


def test_only_a_names_last_word_may_stand_for_it():
    check = Guard(Snippet(Entity("sight", 1, "Iron Gate Park"), 0, "Is it flat?", "Iron Gate Park is flat.")).fault
    assert [check("The park is flat."), check("The gate is flat.")] == [None, "name"]


@pytest.mark.parametrize(
    ("start", "allowed"),
    [
        ("There is a fee of 15", True),
        ("Yes, a fee of 1", True),  # of 15
        ("There is a fee of 15 euros for each dog.", True),
        ("There is a fee of 15 euros.", False),
        ("There is a fee of 20", False),
        ("There is a cat", False),
        ("There is no fee", False),
        ("Unfortunately", False),
        ("Each dog", False),  # out of order
    ],
)
def test_steering_stops_an_answer_at_its_first_wrong_word(start, allowed):
    snippet = Snippet(Entity("hotel", 1), 1, "Can dogs stay?", "A fee of 15 euros is taken for each dog.")
    assert Guard(snippet).steering().allows(start.replace("for each", "taken for each")) is allowed
