"""The little English that the guard needs: which words carry a claim, which deny it, and where a clause ends."""

import re
from functools import lru_cache

from track1.text.words import words

_FUNCTION = """a an the this that these those there theres here it its they their theyre them we our us you your youre
youll theyll i im my me is are was were be been being am do does did has have had will would can could may might shall
should to of at in on for with by from as and or any some such so also too very just which who what when where how
whether like about into onto one ones get gets s"""
# An agent's own phrasing: these words state nothing that a snippet's other words do not.
_PHRASING = """yes sorry unfortunately sadly afraid currently indeed offer provide available allow permit accept welcome
take serve able possible bring use option service facility location place site onsite guest customer visitor"""
_NEGATIONS = """no not never none neither nor without cannot cant dont doesnt isnt arent wont wasnt unavailable unable
prohibited forbidden banned lacks"""
# What askers wrap a question in.
_CHATTER = """know tell let check confirm wonder happen please ask question curious want hope thank ok okay oh uh um umm
great perfect cool awesome sure yeah chance one more thing first before all actually then go make stay have"""
_CONDITIONS = """if unless only except otherwise until long upon but however must before after non every extra
additional fee charge"""

# Function words that make a claim weaker or stronger.
_QUALIFIERS = "some just might should will would could about or when where whether who too"
QUALIFIERS = frozenset(_QUALIFIERS.split())
FUNCTION_WORDS = frozenset(_FUNCTION.split())
NEGATIONS = frozenset(_NEGATIONS.split())

_LEAD = re.compile(  # but not "No. 5"
    r"\s*(yes|no(?!\.\s*\d))\b\s*(?:[,.!;:]+\s*|[-–—]+\s+|$|(?=(?:it|they|we|you|there|the)\b)|(?<=yes )(?=\w))",
    re.IGNORECASE,
)
_RELATION = re.compile(r"\b(from|to|into|with|by|for)\s+(?=(?:(?:an?|the|y?our|their|its|any)\s+)?(\w+))", re.I)
_SENTENCE_BREAK = re.compile(r"(?<!\b[A-Z]\.)(?<!\b(?:St|Mr|Dr)\.)(?<!\bMrs\.)(?<=[.!?])\s+(?=[^a-z])")
_CLAUSE_BREAK = re.compile(
    r"[;,]\s|\s(?=(?:but|however|although|though|except|unless|if|while|so|without|(?:and|with) no)\b)", re.IGNORECASE
)
_HEDGE = re.compile(
    r"\b(?:some|most|few|certain|select|selected|usually|often|sometimes|rarely|typically|generally|might"
    r"|depends?|depending|vary|varies|known?|unknown|unclear|evidence|not (?:all|always|every|necessarily))\b",
    re.IGNORECASE,
)
_BOUND = r"(?:\b(from|to|until|by|between|least|most|than|over|under|within|about)\s)?"
_QUANTITY = re.compile(_BOUND + r"([$£€¥]?)\s?(\d+(?:[.,:]\d+)*)\s?(%|[ap]\.?m\b)?", re.IGNORECASE)
_VALUE = re.compile(r"\d+(?:[.,:]\d+)*|\bfree\b", re.IGNORECASE)
_POLAR = re.compile(
    r"(?:^|[,.!?;]\s*|\b(?:and|also|so|but|ok|okay|uh|um+)\s)(?:is|are|am|do|does|can|could|may|will|would|must|should)\b"
    r"(?! you (?:please )?(?:tell|get|give|check|find|let)\b)"
    r"|\b(?:if|whether)\b",
    re.IGNORECASE,
)
_OPEN = re.compile(r"\b(?:what|whats|which|when|where|why|who|how)\b", re.IGNORECASE)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    if not word.isalpha():
        return word
    return re.sub(r"(?<=\w\w)([bdgmnpt])\1$", r"\1", re.sub(r"(?<=\w{3})(?:ies|ied|ing|ed|es|s|e|y)$", "", word))


PHRASING = frozenset(map(stem, _PHRASING.split()))
CHATTER = frozenset(map(stem, _CHATTER.split()))
CONDITIONS = frozenset(map(stem, _CONDITIONS.split()))


def content(text: str) -> set[str]:
    """The stems that carry the text's claim."""
    return {stem(word) for word in words(text) if word not in FUNCTION_WORDS and word not in NEGATIONS} - PHRASING


def is_negated(text: str) -> bool:
    return not NEGATIONS.isdisjoint(words(text)) or bool(re.search(r"n['’]t\b", text))


def hedges(text: str) -> bool:
    """Does it hold for only some, or is it unsure?"""
    return bool(_HEDGE.search(text))


def split_lead(text: str) -> tuple[str | None, str]:
    """ "Yes, it is." -> ("yes", "it is.")"""
    lead = _LEAD.match(text)
    return (lead[1].lower(), text[lead.end() :]) if lead else (None, text)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_BREAK.split(text.strip()) if sentence]


def clauses(sentence: str) -> list[tuple[str, bool]]:
    """Each clause, and whether it is denied. The items of a list share the verdict of the clause that opens it."""
    found: list[tuple[str, bool]] = []
    for clause in _CLAUSE_BREAK.split(sentence):
        is_item = bool(found) and FUNCTION_WORDS.isdisjoint(set(words(clause)) - {"a", "an", "and", "or", "the", "at"})
        is_item = is_item and content(clause).isdisjoint(CONDITIONS)
        found.append((clause, is_negated(clause) or (is_item and found[-1][1])))
    return found


def quantities(text: str) -> list[str]:
    """Numbers in order, each with its "from" or "up to", its currency, and its % or am/pm."""
    found = _QUANTITY.findall(text.lower())
    return [f"{bound} {sign}{number}{unit.replace('.', '')}" for bound, sign, number, unit in found]


def relations(text: str) -> set[tuple[str, str]]:
    """Each preposition of direction, means or purpose, with the content word after it."""
    return {(found[1].lower(), word) for found in _RELATION.finditer(text) for word in content(found[2])}


def stretches(sentence: str) -> list[set[str]]:
    """The content before, between and after the sentence's values: its numbers, and "free"."""
    return [content(stretch) for stretch in _VALUE.split(sentence)]


def asks_yes_or_no(question: str) -> bool:
    last = (sentences(question) or [""])[-1]
    return bool(_POLAR.search(last)) and not _OPEN.search(last)


def is_prose(text: str) -> bool:
    """Not a password, a command or the like, in which a capital or a full stop would be an error."""
    has_code = re.search(r"(?:^|\s)--?[a-z]|[`=<>{}\\|]", text)
    return not has_code and (text.rstrip()[-1:] in ".!?" or not FUNCTION_WORDS.isdisjoint(words(text)))


def as_sentence(text: str) -> str:
    text = text.strip()
    first, *_ = text.split() or [""]
    text = text[0].upper() + text[1:] if re.fullmatch(r"[a-z'’-]+,?", first) else text
    # A full stop would become part of a closing address.
    return f"{text}." if text[-1:].isalnum() and not re.search(r"[/@]\S*$", text) else text


def unnamed(text: str, name: str | None) -> str:
    """With "it" for the name, whose own "not" or digits claim nothing."""
    return re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "it", text, flags=re.IGNORECASE) if name else text
