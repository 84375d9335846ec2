"""What a live bot says: its response, or the owner's sentence for a turn that gets none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from track1.detection.small_talk import Act, SmallTalk
from track1.dialogue.offers import Labels, Option, listing
from track1.dialogue.query import Context
from track1.formats.logs import Dialogue
from track1.runner.answer import Answer, Status
from track1.runner.run import Outcome
from track1.store.settings import Messages


@dataclass(frozen=True)
class Voice:
    messages: Messages
    labels: Labels
    small_talk: SmallTalk
    overrules_detector: bool = True

    def answers(self, dialogues: Sequence[Dialogue], outcomes: Sequence[Outcome]) -> list[Answer]:
        open_to = [Status.NOT_KNOWLEDGE_SEEKING, *[Status.NO_ANSWER] * self.overrules_detector]
        texts = [each[-1].text if one.status in open_to else "" for each, one in zip(dialogues, outcomes, strict=True)]
        return [*map(self._spoken, dialogues, outcomes, self.small_talk.acts(texts), strict=True)]

    def _spoken(self, dialogue: Dialogue, outcome: Outcome, act: Act | None) -> Answer:
        answer, selection, said = outcome.answer, outcome.selection, self.messages
        context = (selection and selection.query and selection.query.context) or Context()
        if context.declined:
            return replace(answer, status=Status.NO_ANSWER, message=said.no_answer)
        if act:
            answer = replace(answer, status=Status.NOT_KNOWLEDGE_SEEKING, confidence=0.0, suggestions=())
            return replace(answer, message=getattr(said, act), small_talk=True)
        if selection and selection.query and selection.query.text != dialogue[-1].text:
            answer = replace(answer, question=selection.query.text)
        match answer.status:
            case Status.ANSWERED if selection and selection.partial:
                sentence = f"{answer.response}\n\n{said.other_question}"
            case Status.ANSWERED:
                sentence = answer.response or ""
            case Status.AMBIGUOUS:
                sentence = said.which_one
            case Status.NO_ANSWER:
                sentence = said.unsure if answer.suggestions else said.no_answer
                sentence = said.unknown_name if context.unknown_name and not answer.suggestions else sentence
            case Status.NOT_KNOWLEDGE_SEEKING:
                sentence = said.not_a_question
        offered: list[Option] = [*answer.candidates, *(each.snippet for each in answer.suggestions)]
        options = tuple(dict.fromkeys(map(self.labels.of, offered)))
        return replace(answer, message=listing(sentence, options), options=options)
