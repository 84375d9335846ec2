"""A pipeline with rules in place of models, for the tests of the shells around it."""

from track1.dialogue.results import ScoredSnippet
from track1.errors import Track1Error
from track1.formats.knowledge import Entity, Snippet
from track1.runner.answer import Answer, Status

ACORN = Entity("hotel", 1, "Acorn House", ("The Oak",))
BRIDGE = Entity("hotel", 2, "Bridge Inn")
PARKING = {ACORN: "Parking is free.", BRIDGE: "Parking costs £9."}


def answered(entity, title, body):
    return Answer(
        Status.ANSWERED, body, (ScoredSnippet(Snippet(entity, 0, title, body), 0.75),), entity, confidence=0.9
    )


class FakePipeline:
    def __init__(self):
        self.seen = []

    def respond(self, turns):
        texts = [turns] if isinstance(turns, str) else [t["text"] if isinstance(t, dict) else t.text for t in turns]
        self.seen.append(texts)
        last = texts[-1]
        if last == "refuse":
            raise Track1Error("this turn is refused")
        if last == "crash":
            raise RuntimeError("a private detail")
        if last.startswith("echo "):
            return answered(Entity("general", "*"), last, last.removeprefix("echo "))
        if "park" in last:
            named = [hotel for text in texts for hotel in PARKING if hotel.name.split()[0].lower() in text.lower()]
            if not named:
                return Answer(Status.AMBIGUOUS, candidates=(ACORN, BRIDGE))
            return answered(named[-1], "Is there parking?", PARKING[named[-1]])
        return Answer(Status.NO_ANSWER if last.endswith("?") else Status.NOT_KNOWLEDGE_SEEKING)

    def respond_batch(self, dialogues):
        return [self.respond(turns) for turns in dialogues]


WHICH = "Which one do you mean: Acorn House or Bridge Inn?"
NOT_FAQ = "That is not a question for the FAQ."
NOT_COVERED = "The FAQ does not cover that."

# What the user types and reads. The terminal and the page must both follow these.
CONVERSATIONS = {
    "just the name": [("Can I park?", WHICH), ("the acorn one", "Parking is free."), ("Bridge Inn", NOT_FAQ)],
    "a name as a question": [("Can I park?", WHICH), ("Bridge Inn?", "Parking costs £9.")],
    "a name in other words": [("Can I park?", WHICH), ("hm", NOT_FAQ), ("we stay at Acorn", "Parking is free.")],
    "a new question": [("Can I park?", WHICH), ("Has Acorn a pool?", NOT_COVERED), ("Acorn", NOT_FAQ)],
    "a name from before": [("Book Bridge Inn", NOT_FAQ), ("Can I park?", "Parking costs £9.")],
}
