"""What the matcher reads in a question's very words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from track1.knowledge.overlap import Overlap
from track1.text.language import is_english
from track1.text.literals import Literals, differ_in_marks, reversed_in, tokens
from track1.text.passages import PASSAGE_WORDS, passages, questions


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("C++, C# or C?", ["c++", "c#", "or", "c"]),
        ("The KX-200's café", ["the", "kx200s", "cafe"]),
        ("200mg, 1,000 times", ["200", "mg", "1000", "times"]),
        ("ＡＢＳ故障", ["abs", "故", "障"]),
    ],
)
def test_tokens(text, expected):
    assert tokens(text) == expected


@pytest.mark.parametrize(
    ("asked", "entry", "differ"),
    [
        ("I get error E102", "What does error E101 mean?", True),
        ("I get error e 101", "What does error E101 mean?", False),
        ("Is there a C# client?", "Is there a C++ client?", True),
        ("Is there a C client?", "Is there a C++ client?", True),
        ("Does it run on Windows 10?", "Does it run on Windows 11?", True),
        ("Can my 2 kids use Windows?", "Does it run on Windows 11?", False),
    ],
)
def test_codes_numbers_and_symbols(asked, entry, differ):
    theirs = Literals(entry)
    assert differ_in_marks(Literals(asked), theirs, theirs.marks, set()) == differ


@pytest.mark.parametrize(
    ("asked", "is_reversed"),
    [("move money from checking into my savings", True), ("move money to checking from savings", False)],
)
def test_direction(asked, is_reversed):
    assert reversed_in(Literals(asked), Literals("How do I transfer from savings to checking?")) == is_reversed


@given(st.lists(st.sampled_from(["word", "end.", "Next", "\n", "why?"]), max_size=300).map(" ".join))
def test_passages_keep_every_word_in_order(text):
    found = passages(text)
    assert " ".join(found).split() == text.split()
    assert all(len(each.split()) <= 2 * PASSAGE_WORDS for each in found)


def test_a_turn_is_cut_only_between_questions():
    assert questions("When do you open and can I park?") == ["When do you open", "can I park?"]
    assert questions("I lost my card. What do I do?") == []


def test_only_what_is_no_word_is_respelled():
    overlap = Overlap(["How do I reset my password?", "Can I cancel?"])
    assert overlap.respelled("rest my pasword", {"rest"}.__contains__) == "rest my password"


@pytest.mark.parametrize(
    ("texts", "english"),
    [
        (["Hello Hi!", "wifi harbourlight", "Is there a fee? No."], True),
        (["¿Cuándo abre la tienda? Abrimos de nueve a seis."], False),
        (["Wie kündige ich mein Konto? Schreiben Sie uns eine E-Mail."], False),
        (["如何打开后备箱？按下钥匙上的按钮。"], False),
    ],
)
def test_the_language_is_told_by_its_words(texts, english):
    assert is_english(texts) == english
