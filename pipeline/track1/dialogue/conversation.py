"""A live conversation, replayed from its history alone: what is being asked by now, and about whom."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import accumulate

from track1.dialogue.names import Names
from track1.dialogue.offers import Labels, Option, picked, verdict
from track1.dialogue.query import Context, Query
from track1.dialogue.resolver import Base, resolve
from track1.formats.knowledge import Entity, Snippet
from track1.formats.logs import Dialogue, Turn
from track1.knowledge.index import MAX_QUESTION_CHARS, question_text
from track1.knowledge.mentions import MAX_CHARS, MAX_TURNS, without_names
from track1.store.settings import Settings
from track1.text.ellipsis import FollowUp
from track1.text.passages import questions

KEY_CHARS = 120  # of an answer's start, by which it is known again even if the client has cut it
MAX_HISTORY_CHARS = 10_000  # so that no request holds up the others for long
MAX_REPLY_CHARS = 700  # of a turn that only chooses


@dataclass
class _State:
    turns: list[Turn] = field(default_factory=list)
    offer: list[Option | None] = field(default_factory=list)
    asked: tuple[str, Context] | None = None  # the last question, to be asked again about another entity
    topic: Context = field(default_factory=Context)  # what the next follow-up leans on
    chosen: dict[str, Entity] = field(default_factory=dict)  # by domain
    latest: set[Entity] = field(default_factory=set)  # of the last name
    unknown_name: bool = False
    # The last user's turn, as it is resolved:
    text: str = ""
    about: Entity | None = None
    context: Context = field(default_factory=Context)


def _key(text: str) -> str:
    return " ".join(text[: 4 * KEY_CHARS].strip().partition("\n")[0].split())[:KEY_CHARS]


class Conversation:
    def __init__(
        self,
        base: Base,
        settings: Settings,
        english: bool = True,
        is_word: Callable[[str], bool] | None = None,
    ) -> None:
        self._base, self._settings = base, settings
        self._names = Names(base.knowledge, base.finder, english, is_word)
        self.labels = Labels(base.knowledge)

    def resolve(self, dialogue: Dialogue) -> Query:
        state = _State()
        sizes = accumulate(min(len(turn.text), MAX_CHARS) for turn in reversed(dialogue[-MAX_TURNS:]))
        for turn in dialogue[-sum(size <= MAX_HISTORY_CHARS for size in sizes) :]:
            (self._user if turn.speaker == "U" else self._system)(state, turn)
        query = resolve(state.turns, self._base, self._settings)
        if state.text != query.text:
            query = self.reworded(query, state.text)
        tracked, chosen = query.track, state.chosen

        def track() -> dict[Entity, float]:
            others = {entity: share for entity, share in tracked().items() if entity.domain not in chosen}
            return others | {entity: 1.0 for entity in chosen.values() if entity.name}

        context = replace(state.context, unknown_name=state.unknown_name)
        return replace(query, track=cache(track), about=state.about, context=context)

    def reworded(self, query: Query, text: str) -> Query:
        reading = self._base.paraphrases.rewrite(question_text(text, self._base.finder))
        return replace(query, text=text, readings=(reading,))

    def parts(self, query: Query) -> list[Query]:
        """Each question of a turn that asks several. A later one may lean on the one before it."""
        context, parts = query.context or Context(), []
        for text in questions(query.text[-MAX_QUESTION_CHARS:]):
            if self._names.sure(text):
                part = resolve([*query.dialogue[:-1], Turn("U", text)], self._base, self._settings)
            else:
                part = replace(self.reworded(query, text), dialogue=[*query.dialogue, Turn("U", text)])
            parts.append(replace(part, context=context))
            if not FollowUp(text).leans:
                context = replace(context, earlier=self._unnamed(text), answered=None)
        return parts

    def _unnamed(self, text: str) -> str:
        unnamed = question_text(text, self._base.finder)
        return unnamed if unnamed == text else re.sub(r" (?:at|to|in) it\b", "", unnamed)

    @cached_property
    def _by_answer(self) -> dict[str, list[Snippet]]:
        found: dict[str, list[Snippet]] = {}
        for snippet in self._base.knowledge.snippets:
            found.setdefault(_key(snippet.body), []).append(snippet)
        return found

    def _entry_in(self, message: str, state: _State) -> Snippet | None:
        """Whose answer it gives, with or without its title above it."""
        title, _, below = message.partition("\n")
        titled = [each for each in self._by_answer.get(_key(below), ()) if _key(each.title) == _key(title)]
        fitting = titled or self._by_answer.get(_key(message), [])
        return next((each for each in fitting if each.entity in state.latest), fitting[0]) if fitting else None

    def _system(self, state: _State, turn: Turn) -> None:
        messages = self._settings.live.messages
        lists = [
            self.labels.listed(turn.text, s) for s in (messages.which_one, messages.unsure, messages.other_question)
        ]
        offer = next((each for each in lists if each is not None), None)
        # A "hello" or a "pardon?" between the list and the reply does not withdraw it.
        if offer is not None or turn.text.strip() not in (messages.not_a_question, messages.hello):
            state.offer = offer or []
        if entry := self._entry_in(turn.text, state):
            if entry.title.strip():
                state.topic = Context(self._unnamed(entry.title), entry)
            body = entry.body[:MAX_CHARS]
            state.turns.append(Turn("S", without_names(body, self._base.finder.find(body))))
        elif offer is None and turn.text.strip() not in vars(messages).values():
            state.turns.append(turn)
            self._note_names(state, turn.text)

    def _user(self, state: _State, turn: Turn) -> None:
        state.about = None
        if entry := self.labels.entry(turn.text):
            return self._pick(state, entry)
        if len(turn.text) <= MAX_REPLY_CHARS and state.offer and self._reply(state, turn.text):
            return None
        text, denied = self._names.without_denied(turn.text[-MAX_CHARS:])
        if denied:
            turn = Turn("U", text or "?")
            self._forget(state, denied)
        unknown = self._names.has_unknown(text)
        alone = self._names.alone(text) if len(text) <= MAX_REPLY_CHARS and not unknown else []
        swaps = alone and (state.offer or denied or {*alone} != state.latest)
        if state.asked and (swaps or (denied and not FollowUp(text).own_words)):
            return self._ask_again(state, alone)
        if unknown:
            self._forget(state, set(state.latest))
            state.unknown_name = True
        elif len(alone) == 1:
            self._choose(state, alone[0])
        else:
            self._note_names(state, text)
        state.turns.append(turn)
        state.text, state.context = turn.text, state.topic
        follow_up = FollowUp(self._unnamed(text))
        if not alone and (follow_up.own_words or follow_up.is_bare):
            if not (unknown and follow_up.is_fragment):
                state.asked = turn.text, state.topic
            if not follow_up.leans:
                state.topic = Context(self._unnamed(text))
        return None

    def _reply(self, state: _State, text: str) -> bool:
        """Is it one to the list that was offered?"""
        places = picked(text, [self.labels.of(each) if each else "" for each in state.offer])
        agrees = None if places else verdict(text)
        if not places and agrees is None:
            return False
        options = [state.offer[place] for place in places] or (state.offer if agrees else [None])
        if entities := [each for each in options if isinstance(each, Entity)]:
            self._ask_again(state, entities)
        elif isinstance(entry := options[0], Snippet):
            if len(places) > 1:
                return False
            self._pick(state, entry, assumed=len(options) > 1)
        else:
            state.turns.append(Turn("U", text))
            state.text, state.context, state.offer = text, Context(declined=True), []
        return True

    def _pick(self, state: _State, entry: Snippet, assumed: bool = False) -> None:
        state.asked = entry.title.strip() or entry.body, Context()
        self._ask_again(state, [entry.entity])
        state.text, state.context = state.asked[0], Context(picked=entry, assumed=assumed)

    def _ask_again(self, state: _State, entities: list[Entity]) -> None:
        text, context = state.asked or ("?", Context())
        state.text, state.offer = self._unnamed(text), []
        state.context = replace(context, among=tuple(entities) if len(entities) > 1 else ())
        if len(entities) == 1:
            self._choose(state, entities[0])
        label = f"{entities[0].name or entities[0].domain}: " if len(entities) == 1 else ""
        state.turns.append(Turn("U", label + state.text))

    def _choose(self, state: _State, entity: Entity) -> None:
        state.about, state.latest, state.unknown_name = entity, {entity}, False
        state.chosen[entity.domain] = entity

    def _note_names(self, state: _State, text: str) -> None:
        if named := {each.entity for each in self._names.sure(text)}:
            state.latest, state.unknown_name = named, False
            domains = {entity.domain for entity in named}
            # A name that namesakes share leaves the choice among them as it was.
            state.chosen = {
                domain: entity
                for domain, entity in state.chosen.items()
                if domain not in domains or all(each.name == entity.name for each in named)
            }

    def _forget(self, state: _State, entities: set[Entity]) -> None:
        """With the others of their domains, which the talk had already left."""
        domains, find = {entity.domain for entity in entities}, self._base.finder.find
        state.turns = [
            turn for turn in state.turns if not any(each.entity.domain in domains for each in find(turn.text))
        ]
        state.chosen = {domain: entity for domain, entity in state.chosen.items() if domain not in domains}
        state.latest = set()
