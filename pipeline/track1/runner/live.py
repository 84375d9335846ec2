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
from track1.dialogue.results import Selection
from track1.formats.knowledge import KnowledgeBase
from track1.formats.logs import Dialogue
from track1.formats.paraphrases import Paraphrases
from track1.formats.tasks import Task
from track1.generation.verbatim import Verbatim
from track1.knowledge.encoder import Encoder
from track1.knowledge.entailment import Entailment
from track1.knowledge.entries import entries_of
from track1.knowledge.faq_index import FaqIndex
from track1.knowledge.index import KnowledgeIndex
from track1.knowledge.mentions import MAX_CHARS
from track1.runner.answer import Answer
from track1.runner.loading import Model
from track1.runner.protocols import Selecting
from track1.runner.run import Outcome, Policy, Stages
from track1.runner.voice import Voice
from track1.selection.entities import Rivalry
from track1.selection.in_context import InContext
from track1.selection.matcher import Matcher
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
    earlier = previous.index if previous else None
    if name := matcher_for(model, knowledge) if Task.SELECTION in tasks else None:
        config = read_matchers()[name]
        spec = Backbone(base=model.other_encoder, rank=0) if model.other_encoder else config.encoder
        encoder, lender = model.loaded(Encoder, spec), earlier if isinstance(earlier, FaqIndex) else None
        index = FaqIndex(knowledge, encoder, model.finder(knowledge), paraphrases, model.identity(encoder), lender)
        bot = general_bot(model, index, config, tasks)
    else:
        bot = trained_bot(
            model, model.index(knowledge, paraphrases, earlier if isinstance(earlier, KnowledgeIndex) else None), tasks
        )
    if Task.GENERATION in tasks:
        live = model.settings.live
        generator = Verbatim(live.closing) if live.responder == "entry" else model.generator(seed, live.closing)
        bot = replace(bot, stages=replace(bot.stages, generator=generator))
    if Task.DETECTION not in tasks and bot.stages.selector:
        policy = replace(bot.policy, overrules_detector=math.inf)
        bot = replace(bot, policy=policy, voice=replace(bot.voice, overrules_detector=False))
    return bot


def general_bot(model: Model, index: FaqIndex, config: MatcherConfig, tasks: Collection[Task] = MATCHING) -> Bot:
    settings = model.settings.selection
    entailment = model.loaded(Entailment, config.entailment) if config.entailment else None
    detects = Task.DETECTION in tasks and config.english  # GPT-2 reads no other language
    detector = WordingDetector(model.part(DetectorModel)) if detects else None
    stages = Stages(index.knowledge, detector, Matcher(index, config, entailment, settings))
    return _bot(model, index, stages, min(WORTH_SUGGESTING, settings.min_confidence), config.english)


def trained_bot(model: Model, index: KnowledgeIndex, tasks: Collection[Task] = MATCHING) -> Bot:
    stages = model.stages(index, {*tasks} & {*MATCHING})
    if stages.selector is None:
        return _bot(model, index, stages, None)
    rivalry = Rivalry(index.knowledge.entities, model.settings.selection.min_entity_share)
    wording = Wording(entries_of(index.knowledge), rivalry, index.paraphrases.rewrite)
    # Bookings resemble such a base's snippets, so only an exact copy overrules the detector.
    return _bot(model, index, replace(stages, selector=_Checked(stages.selector, wording)), 1.0)


def _bot(
    model: Model, index: KnowledgeIndex | FaqIndex, stages: Stages, overrules: float | None, english: bool = True
) -> Bot:
    """Puts the stages into a conversation."""
    sure, is_word = model.settings.selection.min_confidence, stages.detector and model.part(DetectorModel).is_word
    talk = Conversation(index, model.settings, english, is_word or None)
    selector = InContext(stages.selector.select, talk, sure) if stages.selector else None
    voice = Voice(model.settings.live.messages, talk.labels, SmallTalk(index.encoder))
    return Bot(index, replace(stages, selector=selector, resolve=talk.resolve), Policy(sure, True, overrules), voice)
