"""The stages and the policy of a live bot, chosen to suit its knowledge."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import batched

from track1.backbones.spec import Backbone
from track1.detection.classifier import DetectorModel
from track1.detection.detector import WordingDetector
from track1.detection.small_talk import SmallTalk
from track1.dialogue.conversation import Conversation
from track1.dialogue.query import Query
from track1.dialogue.resolver import Base
from track1.dialogue.results import Response, Selection
from track1.errors import Track1Error
from track1.formats.knowledge import KnowledgeBase, Snippet
from track1.formats.logs import Dialogue
from track1.formats.paraphrases import Paraphrases
from track1.formats.tasks import Task
from track1.generation.summary import Summariser
from track1.generation.verbatim import Verbatim
from track1.knowledge.encoder import Encoder
from track1.knowledge.entailment import Entailment
from track1.knowledge.entries import entries_of
from track1.knowledge.faq_index import FaqIndex
from track1.knowledge.index import KnowledgeIndex
from track1.knowledge.mentions import MAX_CHARS
from track1.knowledge.review_index import ReviewIndex
from track1.runner.answer import Answer
from track1.runner.loading import Model
from track1.runner.protocols import Generating, Selecting
from track1.runner.run import Outcome, Policy, Stages
from track1.runner.voice import Voice
from track1.selection.entities import Rivalry
from track1.selection.facts_or_opinions import FactsOrOpinions, OwnEntities
from track1.selection.in_context import InContext
from track1.selection.matcher import Matcher
from track1.selection.sets import SetSelector
from track1.selection.wording import Wording
from track1.store.matchers import MatcherConfig, MatcherName, read_matchers
from track1.text.language import is_english

MATCHING = (Task.DETECTION, Task.SELECTION)
BATCH_TURNS = 256
LARGE = 5_000  # snippets, from which an encoder that indexes seven times as fast is worth its errors
WORTH_SUGGESTING = 0.15  # a confidence from which the turn is a question for the FAQ, whatever the detector thinks


@dataclass(frozen=True)
class Bot:
    index: KnowledgeIndex | FaqIndex
    stages: Stages
    policy: Policy
    voice: Voice
    reviews: ReviewIndex | None = None

    def run(self, dialogues: Sequence[Dialogue]) -> list[Outcome]:
        batches = batched(dialogues, BATCH_TURNS, strict=False)
        return [*self.stages.run(batch, policy=self.policy) for batch in batches]

    def answers(self, dialogues: Sequence[Dialogue]) -> list[Answer]:
        return self.voice.answers(dialogues, self.run(dialogues))


@dataclass(frozen=True)
class _Checked:
    """The trained selector, under the rules that the general one has built in."""

    selector: Selecting
    wording: Wording

    def select(self, queries: Sequence[Query]) -> list[Selection]:
        return [*map(self.wording.checked, queries, self.selector.select(queries), strict=True)]


@dataclass(frozen=True)
class _ByKind:
    """Reviews are summed up, and an FAQ's entries go to their own responder."""

    entries: Generating
    reviews: Generating

    def generate(self, queries: Sequence[Query], chosen: Sequence[Sequence[Snippet]]) -> list[Response]:
        responses: dict[int, Response] = {}
        for responder, kind in ((self.entries, "faq"), (self.reviews, "review")):
            if places := [place for place, snippets in enumerate(chosen) if snippets[0].kind == kind]:
                written = responder.generate([queries[n] for n in places], [chosen[n] for n in places])
                responses |= zip(places, written, strict=True)
        return [responses[place] for place in range(len(queries))]


def matcher_for(model: Model, knowledge: KnowledgeBase) -> MatcherName | None:
    """None where the model's own selector suits: for knowledge like that which it was trained on."""
    wanted, snippets = model.settings.selection.matcher, knowledge.snippets
    if wanted == "trained":
        return None
    if not is_english([" ".join([each.title, *each.phrasings[:5], each.body]) for each in snippets]):
        return "multilingual"
    known = sum(model.config.trained_on.get(each.entity.domain) == bool(each.entity.name) for each in snippets)
    unread = any(each.phrasings or len(each.body) > MAX_CHARS for each in snippets)
    if wanted == "auto" and 2 * known > len(snippets) and not unread and not model.other_encoder:
        return None
    return "large" if len(snippets) > LARGE else "english"


def assemble(
    model: Model,
    knowledge: KnowledgeBase,
    paraphrases: Paraphrases | None = None,
    tasks: Collection[Task] = tuple(Task),
    seed: int = 0,
    previous: Bot | None = None,
) -> Bot:
    """With the stages of `tasks`. The caller adds its own for the others, and such a detector is never overruled."""
    whole, reviews = knowledge, None
    if whole.has_reviews:
        knowledge, sentences = _by_kind(whole)
        reviews = model.review_index(
            sentences, model.finder(whole), paraphrases, previous.reviews if previous else None
        )
    earlier = previous.index if previous else None
    if name := matcher_for(model, knowledge) if Task.SELECTION in tasks else None:
        config = read_matchers()[name]
        spec = Backbone(base=model.other_encoder, rank=0) if model.other_encoder else config.encoder
        encoder, lender = model.loaded(Encoder, spec), earlier if isinstance(earlier, FaqIndex) else None
        index = FaqIndex(knowledge, encoder, model.finder(knowledge), paraphrases, model.identity(encoder), lender)
        bot = general_bot(model, index, config, tasks, reviews)
    else:
        own = model.index(knowledge, paraphrases, earlier if isinstance(earlier, KnowledgeIndex) else None)
        bot = trained_bot(model, own, tasks, reviews)
    if Task.GENERATION in tasks:
        live = model.settings.live
        generator: Generating
        generator = Verbatim(live.closing) if live.responder == "entry" else model.generator(seed, live.closing)
        generator = _ByKind(generator, Summariser(reviews, live.closing or "")) if reviews else generator
        bot = replace(bot, stages=replace(bot.stages, generator=generator))
    if Task.DETECTION not in tasks and bot.stages.selector:
        policy = replace(bot.policy, overrules_detector=math.inf)
        bot = replace(bot, policy=policy, voice=replace(bot.voice, overrules_detector=False))
    return bot


def _by_kind(knowledge: KnowledgeBase) -> tuple[KnowledgeBase, KnowledgeBase]:
    faq, reviews = (
        KnowledgeBase(each for each in knowledge.snippets if each.kind == kind) for kind in ("faq", "review")
    )
    if not faq.snippets:
        raise Track1Error("the knowledge base holds only reviews; a live bot needs at least one FAQ entry beside them")
    if not is_english([each.body for each in reviews.snippets]):
        raise Track1Error("many of the reviews are not in English, the only language in which they can be summed up")
    return faq, reviews


def general_bot(
    model: Model,
    index: FaqIndex,
    config: MatcherConfig,
    tasks: Collection[Task] = MATCHING,
    reviews: ReviewIndex | None = None,
) -> Bot:
    settings = model.settings.selection
    entailment = model.loaded(Entailment, config.entailment) if config.entailment else None
    detects = Task.DETECTION in tasks and config.english  # GPT-2 reads no other language
    detector = WordingDetector(model.part(DetectorModel)) if detects else None
    stages = Stages(index.knowledge, detector, Matcher(index, config, entailment, settings))
    return _bot(model, index, stages, min(WORTH_SUGGESTING, settings.min_confidence), reviews, config.english)


def trained_bot(
    model: Model, index: KnowledgeIndex, tasks: Collection[Task] = MATCHING, reviews: ReviewIndex | None = None
) -> Bot:
    stages = model.stages(index, {*tasks} & {*MATCHING}, calibrated=True)
    if stages.selector is None:
        return _bot(model, index, stages, None, reviews)
    rivalry = Rivalry(index.knowledge.entities, model.settings.selection.min_entity_share)
    wording = Wording(entries_of(index.knowledge), rivalry, index.paraphrases.rewrite)
    # Bookings resemble such a base's snippets, so only an exact copy overrules the detector.
    return _bot(model, index, replace(stages, selector=_Checked(stages.selector, wording)), 1.0, reviews)


def _bot(
    model: Model,
    index: KnowledgeIndex | FaqIndex,
    stages: Stages,
    overrules: float | None,
    reviews: ReviewIndex | None,
    english: bool = True,
) -> Bot:
    """Puts the stages into a conversation."""
    sure, is_word = model.settings.selection.min_confidence, stages.detector and model.part(DetectorModel).is_word
    base, selector = Base(index.knowledge, index.finder, index.paraphrases), stages.selector
    if reviews:
        whole = KnowledgeBase([*index.knowledge.snippets, *reviews.knowledge.snippets])
        base = Base(whole, reviews.finder, index.paraphrases, reviews.removes_names_from)
        selector = selector and OwnEntities(selector.select, index.knowledge)
    talk = Conversation(base, model.settings, english, is_word or None)
    selector = selector and InContext(selector.select, talk, sure)
    if reviews and selector:
        selector = FactsOrOpinions(selector.select, SetSelector(reviews, None, model.settings.reviews), sure)
    stages = replace(stages, knowledge=base.knowledge, selector=selector, resolve=talk.resolve)
    voice = Voice(model.settings.live.messages, talk.labels, SmallTalk(index.encoder))
    return Bot(index, stages, Policy(sure, True, overrules), voice, reviews)
