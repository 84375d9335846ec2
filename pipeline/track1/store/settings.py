"""The settings that steer a model at run time."""

from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, StringConstraints, model_validator

from track1.backbones.spec import Device, Precision
from track1.formats.config import Section, Share


class MentionSettings(Section):
    """The terms of the logit that some words of a text are an entity's name."""

    bias: float = -9.0
    coverage_weight: float = 5.0  # of the share of the name that is said
    word_decay: Annotated[float, Field(gt=0, le=1)] = 0.8  # each word's part in that share, against the word before
    misspelling_weight: NonNegativeFloat = 2.0  # how fast a word's trust falls with its similarity
    information_weight: float = 0.35  # a nat of the words' surprise
    max_information: NonNegativeFloat = 20.0
    min_information: NonNegativeFloat = 7.0
    shortfall_weight: float = 0.5  # a nat that is missing to `min_information`
    capital_bonus: float = 1.5
    unique_bonus: float = 1.5  # a capitalised rare word that only this name has
    whole_bonus: float = 1.0  # once for the name without its branch, and once more with it
    opening_bonus: float = 2.5  # the name's first words are among those said
    other_name_penalty: float = 4.0  # it follows another capitalised word
    place_penalty: float = 3.0  # it says where something is
    district_ceiling: float = -1.0  # such a place's highest logit, if other names share its words
    district_penalty: float = 4.0


class TrackingSettings(Section):
    """How a mention changes the belief about which entity the dialogue is about."""

    max_change: Share = 0.985  # a sure mention still leaves some doubt that the subject changed
    last_turn_change: Share = 0.999
    standing_weight: Annotated[float, Field(ge=0, le=100)] = 3.0  # helps to claim a short form that others share
    branch_weight: Annotated[float, Field(ge=0, le=100)] = 2.0  # likewise, that the dialogue names its branch
    inertia: NonNegativeFloat = 2.0  # against a doubtful mention, once some entity is believed
    later_reading_penalty: float = 1.0  # off the logit of a mention that only the n-best list holds


class DetectionSettings(Section):
    """A turn is knowledge-seeking when the weighted sum of two logits passes the threshold."""

    wording_weight: NonNegativeFloat = 1.0
    knowledge_weight: NonNegativeFloat = 0.95
    threshold: float = 1.0
    spoken_allowance: NonNegativeFloat = 1.5  # off the threshold with an n-best list: mishearing hits the telling words
    screen_share: Share = 0.35  # of the wording logit; the rest is GPT-2's
    sure_margin: NonNegativeFloat = 5.0  # a turn that the screen puts so far from the threshold is not read by GPT-2
    unnamed_discount: NonNegativeFloat = 0.15  # off the similarity to snippets of entities that no turn names


class Calibration(Section):
    """The terms of the logit that the trained selector's first snippet is right."""

    bias: float = 1.039
    coverage: float = 0.186  # of the ranker's logit plus the encoder's
    doubt: float = -2.272  # of how much the entity's other snippets weigh against it


class SelectionSettings(Section):
    """A snippet's score is the weighted sum of five terms."""

    domain_weight: NonNegativeFloat = 2.0
    lone_domain_weight: NonNegativeFloat = 3.0  # in its place while the likeliest domain lacks its entity's name
    latest_domain_bonus: NonNegativeFloat = 1.4  # for the domain that was last spoken of
    named_domain_bonus: NonNegativeFloat = 6.0  # for that of an entity which the last turn names
    silent_domain_penalty: NonNegativeFloat = 3.5  # for a nameless one that no turn speaks of, once an entity is named
    trusts_signs: bool = True  # in a challenge, the classifier is not asked where only one domain is spoken of
    entity_weight: NonNegativeFloat = 3.3
    dense_weight: NonNegativeFloat = 20.0
    bm25_weight: NonNegativeFloat = 0.5
    bm25_min_information: NonNegativeFloat = 8.0  # nats, from which a word is rare enough for BM25
    bm25_weight_spoken: NonNegativeFloat = 0.13  # of BM25 over letters, for a turn with an n-best list
    bm25_weight_other_scripts: NonNegativeFloat = 1.0  # the ranker cannot read them, and encoders do worse
    ranker_weight: NonNegativeFloat = 0.5
    spoken_ranker_factor: NonNegativeFloat = (
        2.0  # on that weight with an n-best list, which the ranker alone reads whole
    )
    narrowed: Annotated[int, Field(ge=5, le=1000)] = 30  # snippets that BM25 scores
    ranked: Annotated[int, Field(ge=1, le=1000)] = 8  # the most that the ranker reads
    ranked_margin: NonNegativeFloat = 3.0  # it skips those that trail the prefilter's best by more
    calibration: Calibration = Calibration()
    matcher: Literal["auto", "trained", "general"] = "auto"  # for a live bot
    min_confidence: Share = 0.75  # below it, a live bot does not answer
    min_entity_share: Share = 0.6  # below it, the status is ambiguous

    @model_validator(mode="before")
    @classmethod
    def _name_the_successor(cls, values: Any) -> Any:
        if isinstance(values, dict) and "min_coverage" in values:
            raise ValueError("min_coverage has given way to min_confidence, a probability; see the changelog")
        return values


class ReviewSettings(Section):
    """For a base with reviews, whose likeness to a turn says more than GPT-2 does."""

    detection: DetectionSettings = DetectionSettings(knowledge_weight=1.8, threshold=3.0, unnamed_discount=0.0)
    min_share: Share = 0.35  # the probability from which a sentence joins the set


class GenerationSettings(Section):
    samples: Annotated[int, Field(ge=1, le=64)] = 1  # at first; the draws then double until one will do
    patience: Annotated[int, Field(ge=1, le=64)] = 4  # draws, from which the snippet word for word will do
    most_samples: Annotated[int, Field(ge=1, le=256)] = 8  # after them, the snippet itself is the answer
    top_p: Annotated[float, Field(gt=0, le=1)] = 0.9
    first_top_p: Annotated[float, Field(gt=0, le=1)] = (
        0.3  # the first draw, often the only one, keeps to this share of it
    )
    temperature: PositiveFloat = 0.8
    paste_damping: Annotated[float, Field(gt=0, le=1)] = 0.1  # scales the odds of going on word for word
    pointer: bool = True
    rerank: bool = True
    guard: bool = True


Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1_000)]


class Messages(Section):
    """What a live bot says in place of an answer. A numbered list may follow each of the last three."""

    hello: Sentence = "Hello! What would you like to know?"
    thanks: Sentence = "You are welcome."
    goodbye: Sentence = "Goodbye!"
    person: Sentence = "I am a bot, and cannot pass you on to a person. Please contact us directly."
    not_a_question: Sentence = "I can only answer questions from the FAQ. What would you like to know?"
    no_answer: Sentence = "I have no answer to that. Please try other words, or contact us directly."
    unknown_name: Sentence = "I have nothing under that name. Please check it, or contact us directly."
    unsure: Sentence = "I am not sure. Did you mean:"
    which_one: Sentence = "Which one do you mean?"
    other_question: Sentence = "I am not sure about your other question. Please ask it on its own."


class LiveSettings(Section):
    """What a live bot says."""

    responder: Literal["entry", "generator"] = "entry"
    closing: str | None = None  # without it, an entry has none and the generator has its own
    messages: Messages = Messages()


class Settings(Section):
    precision: Precision = "auto"
    device: Device = "auto"
    encoder: str | None = None  # an untrained hub model in place of the encoder, such as a multilingual one
    readings: Annotated[int, Field(ge=1, le=20)] = 3  # of a spoken turn's n-best list
    mentions: MentionSettings = MentionSettings()
    tracking: TrackingSettings = TrackingSettings()
    detection: DetectionSettings = DetectionSettings()
    selection: SelectionSettings = SelectionSettings()
    reviews: ReviewSettings = ReviewSettings()
    generation: GenerationSettings = GenerationSettings()
    live: LiveSettings = LiveSettings()
