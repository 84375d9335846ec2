"""Is the answer to the user's question Yes or No? It is said only where the snippet settles that very question."""

import math
import re
from collections.abc import Sequence

from track1.formats.knowledge import Snippet
from track1.knowledge.entailment import Entailment
from track1.text import english
from track1.text.literals import Literals, reversed_in
from track1.text.questions import claim
from track1.text.words import words

LEADS = ("yes", "no", None)  # as the entailment model's labels
SURE = 0.95
MAX_CHARS = 600  # of a title or body; the model would not read all of a longer one

_SOMEONE_ELSE = re.compile(r"\w+ (?:he|she|my|our|someone|somebody|anyone)\b", re.IGNORECASE)  # as the claim's subject
_OBLIGES = re.compile(r"\b(?:requir\w+|needs?|needed|must|necessary|mandatory|compulsory|ha(?:ve|s) to)\b", re.I)
_ASKS_OBLIGATION = re.compile(r"(?:\w+ ){1,3}(?:requires?|needs?|must|have to)\b|.*\b(?:required|necessary)\W*$", re.I)
_HIDDEN_DENIAL = re.compile(r"\b(?:non|free|closed)\b", re.IGNORECASE)  # "smoke-free", "free of charge"


def polarity_pair(question: str, snippet: Snippet) -> tuple[str, str] | None:
    """The premise and the hypothesis, for training too. None if no Yes or No could be clear."""
    asked, title, body = (
        english.unnamed(text, snippet.entity.name) for text in (question, snippet.title, snippet.body)
    )
    if max(len(title), len(body)) > MAX_CHARS or not (claimed := claim(asked)) or english.is_negated(claimed):
        return None
    return (f"{title} {body}", claimed) if words(claimed) else None


def polarities(turns: Sequence[tuple[str, Snippet]], model: Entailment) -> list[str | None]:
    """ "yes", "no" or None, for each question and snippet. The model must be sure, and the words must agree."""
    pairs = {place: pair for place, turn in enumerate(turns) if (pair := polarity_pair(*turn))}
    possible = {place: some for place, pair in pairs.items() if (some := _possible(pair[1], turns[place][1]))}
    leads = {
        place: lead
        for place, verdicts in zip(possible, model.judge([pairs[place] for place in possible]), strict=True)
        for lead, verdict in zip(LEADS, verdicts, strict=True)
        if verdict > math.log(SURE) and lead in possible[place]
    }
    return [leads.get(place) for place in range(len(turns))]


def _possible(claimed: str, snippet: Snippet) -> set[str]:
    """The leads that the words allow."""
    own, body = english.split_lead(english.unnamed(snippet.body, snippet.entity.name))
    first, *_ = *english.sentences(body), ""
    if english.hedges(first) or reversed_in(Literals(claimed), Literals(snippet.title)):
        return set()
    asked, said = words(claimed), {*words(f"{snippet.title} {body}")}
    main, denied = english.clauses(first)[0]
    denies = denied or own == "no"
    names = {*words(" ".join(re.findall(r"(?<=[\w,] )[A-Z]\w+", body)))} - {*words(snippet.title)}
    # It lists Visa, and the question ends on Amex; or it says "unworn", and the question "worn".
    other_name = names and names.isdisjoint(asked) and english.content(asked[-1]) - english.content(" ".join(said))
    undone = any(f"un{word}" in said or (word.startswith("un") and word[2:] in said) for word in asked)
    other_person = _SOMEONE_ELSE.match(claimed) and words(first)[:1] == ["you"]
    # That it is possible does not make it required.
    optional = _ASKS_OBLIGATION.match(claimed) and not _OBLIGES.search(f"{snippet.title * (own == 'yes')} {body}")
    yes = not (denies or other_name or undone or other_person or optional)
    no = denies or (_HIDDEN_DENIAL.search(main) and "only" not in words(main))
    return {lead for lead, allowed in (("yes", yes), ("no", no)) if allowed}
