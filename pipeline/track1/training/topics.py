"""What each of the detector's turns is about, and the same turn about something else.

An API that knows a hotel's parking does not know a museum's, so one question may be the API's in one domain alone.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from track1.dialogue.signs import TOPIC_TURNS, topic_of
from track1.formats.logs import Dialogue
from track1.knowledge.mentions import MentionFinder
from track1.text.english import CHATTER, asks_yes_or_no, content, sentences
from track1.training.corpus import Corpus, Example

MIN_COUNT, MIN_SHARE = 30, 0.8  # of ordinary turns with a word, in one domain, for the word to be that API's own
MIN_TITLES = 5  # of other domains, with that word
MOVES = 4  # of a question that is only its own domain's
MOVED_SHARE = 0.2  # of the others


class Turn(NamedTuple):
    text: str
    target: bool
    topic: str = ""


class Topics:
    def __init__(self, corpus: Corpus, finder: MentionFinder, random: Random) -> None:
        self._corpus, self._finder, self._random = corpus, finder, random
        self._plain = {
            turn.text.lower(): (dialogue, end) for dialogue in corpus.dialogues for end, turn in enumerate(dialogue, 1)
        }

    def of(self, examples: Sequence[Example]) -> list[str]:
        """A question without a history gets its label's domain as often as an ordinary turn without one gets any."""
        topics = [topic_of(self._history(each), self._finder, self._corpus.own_knowledge.domains) for each in examples]
        bare = [bool(topic) for topic, e in zip(topics, examples, strict=True) if not e.target and len(e.dialogue) == 1]
        share = sum(bare) / len(bare) if bare else 0.5
        return [
            (each.domain or "") * (self._random.random() < share) if each.target and len(each.dialogue) == 1 else topic
            for topic, each in zip(topics, examples, strict=True)
        ]

    def _history(self, example: Example) -> Dialogue:
        found = None if example.target or len(example.dialogue) > 1 else self._plain.get(example.text.lower())
        return found[0][max(found[1] - TOPIC_TURNS, 0) : found[1]] if found else example.dialogue

    def moved(self, turns: Sequence[Turn]) -> Iterator[Turn]:
        """The turns, some under another domain, and more of those that then become the knowledge base's."""
        own, choice = self._own_subjects(turns), self._random.choice
        named = [*dict.fromkeys(each.domain for each in self._corpus.own_knowledge.entities if each.name)]
        kinds = [each for each in (named, [*dict.fromkeys(each.domain or "" for each in self._corpus.written)]) if each]
        for turn in turns:
            said = content(turn.text) - CHATTER
            if not said & own[turn.topic] and kinds and turn.topic and self._random.random() < MOVED_SHARE:
                yield turn._replace(topic=choice(kinds[-1]))
                continue
            yield turn
            asks = asks_yes_or_no(last := sentences(turn.text or ".")[-1]) and content(last) & own[turn.topic]
            if asks and len(said - own[turn.topic]) < 2:
                others = (choice(choice(kinds)) for _ in range(MOVES * bool(kinds)))
                yield from (Turn(turn.text, True, other) for other in others if other != turn.topic)

    def _own_subjects(self, turns: Sequence[Turn]) -> dict[str, set[str]]:
        """For each domain, the words that only its API is asked about, and that other domains have snippets on."""
        asked, titled, own = defaultdict[str, Counter[str]](Counter), Counter[tuple[str, str]](), defaultdict(set)
        for text, target, topic in turns:
            for word in content(text) if topic and not target else ():
                asked[word][topic] += 1
        knowledge = self._corpus.own_knowledge
        for entity, snippets in knowledge.by_entity.items():
            names = content(" ".join([entity.name or "", *knowledge.domains]))
            titled.update((word, entity.domain) for each in snippets for word in content(each.title) - names)
        for word, counts in asked.items():
            ((domain, count),) = counts.most_common(1)
            elsewhere = sum(titled[word, other] for other in knowledge.domains if other != domain)
            if count >= max(MIN_COUNT, MIN_SHARE * counts.total()) and elsewhere >= MIN_TITLES:
                own[domain].add(word)
        return own
