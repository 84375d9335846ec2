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
        Status.ANSWERED,
        body,
        (ScoredSnippet(Snippet(entity, 0, title, body), 0.75),),
        entity,
        confidence=0.9,
        message=body,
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
            named = [
                hotel
                for text in texts
                if text != WHICH
                for hotel in PARKING
                if hotel.name.split()[0].lower() in text.lower()
            ]
            if not named:
                return Answer(
                    Status.AMBIGUOUS, candidates=(ACORN, BRIDGE), message=WHICH, options=("Acorn House", "Bridge Inn")
                )
            return answered(named[-1], "Is there parking?", PARKING[named[-1]])
        if last.endswith("?"):
            return Answer(Status.NO_ANSWER, message=NOT_COVERED)
        return Answer(Status.NOT_KNOWLEDGE_SEEKING, message=NOT_FAQ)

    def respond_batch(self, dialogues):
        return [self.respond(turns) for turns in dialogues]

    def sample_questions(self):
        return ["Can I park at Acorn?", "echo <i>two</i>"]


WHICH = "Which one?\n1. Acorn House\n2. Bridge Inn"
NOT_FAQ = "Ask me something."
NOT_COVERED = "I do not know."
