"""Selection for a turn of a live conversation: which of the questions that it may stand for does the base answer?"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from track1.dialogue.conversation import Conversation
from track1.dialogue.query import Context, Query
from track1.dialogue.results import ScoredSnippet, Selection
from track1.formats.knowledge import Snippet
from track1.selection.wording import RETURNED, SUGGESTED
from track1.text.ellipsis import FollowUp, is_akin, topic_words
from track1.text.english import content

MAX_REWRITTEN = 0.95  # the confidence in a rewrite, which is a guess even if it copies an entry's question
DESPITE_PRONOUN = 0.9  # from this confidence up, a turn with a pronoun and words of its own stands by itself
TOLD_ODDS = 2.5  # for an entry that holds both the subject and what is asked, under whatever question
EARLIER_CHARS = 200  # of the question that a follow-up leans on
READ_CHARS = 4_000  # of an entry


def _text(snippet: Snippet) -> str:
    return " ".join([snippet.title, snippet.body[:READ_CHARS], *snippet.phrasings[:20]])


def _admits(subject: set[str] | None, follow_up: FollowUp | None, answered: Snippet | None, entry: Snippet) -> bool:
    text, on_subject = _text(entry), subject is None or entry == answered
    on_subject = on_subject or any(is_akin(word, other) for other in content(text) for word in subject or ())
    if answered and follow_up and not on_subject:  # the last answer may have named the subject in other words
        told = topic_words(answered.body[:READ_CHARS])
        on_subject = bool(follow_up.own_words and (topic_words(entry.title) - follow_up.own_words) & told)
    return on_subject and (follow_up is None or follow_up.is_told_in(text))


class InContext:
    def __init__(
        self, select: Callable[[Sequence[Query]], Sequence[Selection]], talk: Conversation, min_confidence: float
    ) -> None:
        self._select, self._talk, self._sure = select, talk, min_confidence

    def select(self, queries: Sequence[Query]) -> list[Selection]:
        questions = [[query, *self._talk.parts(query)] for query in queries]
        # Of a turn that asks several questions, only those are rewritten.
        forms = [
            [[whole, *(() if parts else self._rewrites(whole))], *([each, *self._rewrites(each)] for each in parts)]
            for whole, *parts in questions
        ]
        selections = iter(self._select([form for asked in forms for each in asked for form in each]))
        return [
            self._joined([self._meant([replace(next(selections), query=form) for form in each]) for each in asked])
            for asked in forms
        ]

    def _rewrites(self, query: Query) -> list[Query]:
        """Each is matched twice: among the entries that hold what the turn adds, and among all on its subject."""
        context, follow_up = query.context or Context(), FollowUp(query.readings[0])
        if not context.earlier:
            return []
        found = []
        for rewrite in follow_up.rewrites(context.earlier[-EARLIER_CHARS:]):
            subject = topic_words(rewrite.text) - follow_up.own_words if rewrite.keeps_subject else None
            form = replace(self._talk.reworded(query, rewrite.text), context=None)
            found.append(replace(form, admits=partial(_admits, subject, follow_up, context.answered)))
            if follow_up.leans and subject:
                found.append(replace(form, admits=partial(_admits, subject, None, context.answered), context=context))
        return found

    def _meant(self, selections: list[Selection]) -> Selection:
        said, *rewritten = selections
        assert said.query
        context = said.query.context or Context()
        if context.picked:
            others = [ScoredSnippet(each.snippet, 0.0) for each in said.ranking if each.snippet != context.picked]
            return Selection((ScoredSnippet(context.picked, 1.0), *others)[:RETURNED], query=said.query)
        best = self._rewritten(said, rewritten, context) if rewritten and said.confidence < 1 else said
        first, about = best.ranking[0].snippet.entity, said.query.about
        if context.declined or (context.unknown_name and first.name) or (about and first.name and first != about):
            return replace(best, confidence=0.0, suggestions=(), evidence={}, query=said.query)
        return replace(best, rivals=context.among or (() if about else best.rivals))

    def _rewritten(self, said: Selection, rewritten: list[Selection], context: Context) -> Selection:
        assert said.query
        follow_up = FollowUp(said.query.readings[0])

        def trust(each: Selection) -> float:
            """The subject alone leads back to the last answer, so that needs the turn's own words."""
            loose, first, sure = bool(each.query and each.query.context), each.ranking[0].snippet, each.confidence
            repeats = first == context.answered or not context.answered or first.entity != context.answered.entity
            if not follow_up.is_told_in(_text(first)):
                sure *= not (loose and repeats)
            elif follow_up.leans and not loose and (repeats or follow_up.own_words):
                sure = TOLD_ODDS * sure / (TOLD_ODDS * sure + 1 - sure)
            return min(sure, MAX_REWRITTEN)

        best = max(rewritten, key=trust)
        offered = [
            each for one in (best, *rewritten) for each in one.suggestions or one.ranking[: one.confidence > 0.5]
        ]
        best = replace(best, confidence=trust(best), evidence={})
        first = said.ranking[0].snippet
        if first == best.ranking[0].snippet and said.confidence >= best.confidence > 0:
            return said
        if not follow_up.leans:
            complete = said.confidence >= self._sure and not topic_words(first.title) - follow_up.own_words
            return best if best.confidence >= max(self._sure, said.confidence) and not complete else said
        if best.confidence >= self._sure:
            return best
        # The pronoun may stand for the entity, or for the FAQ's own product.
        needed = self._sure if first.entity.name or follow_up.is_fragment else max(self._sure, DESPITE_PRONOUN)
        if said.confidence >= needed and not follow_up.is_bare:
            return said
        offered += () if follow_up.is_bare else said.suggestions
        suggestions = tuple({each.snippet: each for each in offered}.values())[:SUGGESTED]
        return replace(best, suggestions=suggestions, follows_up=True)

    def _joined(self, selections: list[Selection]) -> Selection:
        """Of a turn as a whole, and of each question in it."""
        best, parts = max(selections, key=lambda each: each.confidence), selections[1:]
        if not parts or selections[0].confidence == 1 or best.confidence < self._sure or best.rivals:
            return best
        sure = [each for each in parts if each.confidence >= self._sure and not each.rivals] or [best]
        firsts = {(each.chosen[0].entity, each.chosen[0].body): each.ranking[0] for each in sure}
        chosen = [each.snippet for each in firsts.values()]
        left = [each for each in parts if each not in sure and each.chosen[0] not in chosen]
        others = [each for each in best.ranking if each.snippet not in chosen]
        return replace(
            sure[0],
            ranking=(*firsts.values(), *others)[:RETURNED],
            count=len(chosen),
            suggestions=tuple(each for one in left for each in one.suggestions[:1] if each.snippet not in chosen),
            partial=bool(left),
        )
