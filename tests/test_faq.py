import csv
import io
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from track1.errors import Track1Error
from track1.formats import faq
from track1.formats.faq import DEFAULT_DOMAIN, load_knowledge
from track1.formats.knowledge import Entity
from track1.formats.paraphrases import Paraphrases, read_paraphrases

CLEAN = 'question,answer\nIs there a café?,"Yes, for £2."\nCan I park?,No.\n'
PAIRS = [("Is there a café?", "Yes, for £2."), ("Can I park?", "No.")]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faq")

    def save(content, name="faq.csv"):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return folder / name

    return save


def pairs(path):
    return [(snippet.title, snippet.body) for snippet in load_knowledge(path).snippets]


def test_a_base_of_one_entry(saved):
    (snippet,) = load_knowledge(saved("question,answer\nWhy?,Because.")).snippets
    assert (snippet.entity, snippet.title, snippet.body) == (Entity(DEFAULT_DOMAIN, "*"), "Why?", "Because.")


@pytest.mark.parametrize("name", ["bank", "clinic", "software"])
def test_the_examples(name):
    path = Path(__file__).parent.parent / "examples" / "faq" / f"{name}.csv"
    with path.open(encoding="utf-8", newline="") as file:
        assert pairs(path) == [(row["question"], row["answer"]) for row in csv.DictReader(file)]


def test_knowledge_json(saved):
    content = {"hotel": {"7": {"name": "Acorn", "docs": {"3": {"title": "Q?", "body": "A."}}}}}
    (snippet,) = load_knowledge(saved(json.dumps(content), "knowledge.json")).snippets
    assert (str(snippet.ref), snippet.entity.name) == ("hotel/7/3", "Acorn")


def test_domains_entities_and_aliases(saved):
    base = load_knowledge(
        saved(
            "domain,entity,aliases,question,answer\n"
            'hotel,Acorn House,"Acorn, AH",Q1,A1\n'
            'hotel,Bridge,"Bridge, Son & Co|BSC",Q2,A2\n'
            "Hotel.,acorn  ｈｏｕｓｅ,acorn;The Oak,Q3,A3\n"
            "hotel,*,,Q4,A4\n"
            ",,,Q5,A5\n"
        )
    )
    assert base.entities == [
        Entity("hotel", 0, "Acorn House", ("Acorn", "AH", "The Oak")),
        Entity("hotel", 1, "Bridge", ("Bridge, Son & Co", "BSC")),
        Entity("hotel", "*"),
        Entity(DEFAULT_DOMAIN, "*"),
    ]
    assert [str(s.ref) for s in base.snippets] == ["hotel/0/0", "hotel/1/0", "hotel/0/1", "hotel/*/0", "general/*/0"]


SAVED_FORMS = {
    "bom": CLEAN.encode("utf-8-sig"),
    "excel unicode text": "question\tanswer\r\nIs there a café?\tYes, for £2.\r\nCan I park?\tNo.\r\n".encode("utf-16"),
    "old mac": CLEAN.replace("\n", "\r"),
    "semicolons": "sep=;\nquestion;answer\nIs there a café?;Yes, for £2.\nCan I park?;No.\n",
    "header": CLEAN.replace("question,answer", ' Questions , "ANSWER:"'),
    "title and body": CLEAN.replace("question,answer", "title,body"),
    "title rows": "Our FAQ,\nExported:,Monday\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,\n\n"),
    "trailing separators": CLEAN.replace(".\n", ".,,\n"),
    "extra columns": ',answer,title,question,note\n0,"Yes, for £2.",T,Is there a café?,old\n1,No.,T,Can I park?\n',
    "joined files": CLEAN.replace("Can I", "\ufeffquestion,answer\nCan I"),
    "decomposed": CLEAN.replace("é", "e\u0301").replace("Can I", "Can\xa0I"),
    "spaced": 'question, answer, note\nIs there a café?, "Yes, for £2.", x\nCan I park?, No., y\n',
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_table_as_people_save_it(saved, form):
    assert pairs(saved(SAVED_FORMS[form])) == PAIRS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("question,answer\nQ?,Yes, we do.\n", "line 2: the cells do not fit"),
        ('question,answer,,\nQ?,"A\nB",,\nQ?,Yes,we do.,\n', "line 4: the cells do not fit"),
        ("question,answer,entity\nQ?,A.,\nQ?,Yes,we do.,\n", "line 3: the cells do not fit"),
        ("question,answer,entity\nQ?,A.,Acorn\nQ?,Yes, we do.\n", "line 3: the cells do not fit"),
        ("question,answer,note\nQ?,A.,x\nQ?,It is £2,500 a year.\n", "line 3: the cells do not fit"),
        ("question,answer,note\nQ?,A.\nQ?,£2,500\n", "line 3: the cells do not fit"),
        ('question,answer\nQ?,"never closed\nR?,"B."\n', "line 2: a cell opens with a quote"),
        ('question,answer\nQ?,A.\nR?,"cut sho', "line 3: a cell opens with a quote"),
        ("question,answer\nQ?,First line\nsecond line\n", "line 3: 'second line' has no answer"),
        ("question,answer\n,A.\n", "line 2: the question is empty"),
        ("Can I?,Yes.\nquestion,answer\nWhy?,So.\n", "line 1: may be an entry"),
        ("question,answer\nQ?,A.\nanswer,question\nB.,R?\n", "line 3: a second header"),
        ("question,answer,Answer\nQ?,A.,B.\n", "line 1: `answer` appears twice"),
        ("question,answer,aliases\nQ?,A.,x\n", "line 2: has aliases but no entity"),
        ("\nQ?,A.\n", "line 2: expected a header"),
        ("", "line 1: expected a header"),
        ("question,answer\n", "holds no entry"),
        (CLEAN.encode("cp1252"), "line 2: not UTF-8"),
        (CLEAN + "Q?,A\0", "line 4: holds a NUL"),
        pytest.param("question,answer\nQ?," + "a" * 100_001, "line 2: the answer is longer than", id="long"),
        pytest.param("question,answer\nQ?," + "a" * 200_000, "line 2: a cell is longer than", id="longer"),
    ],
)
def test_a_doubtful_table_is_refused(saved, content, cause):
    with pytest.raises(Track1Error, match=re.escape(f"faq.csv: {cause}")):
        load_knowledge(saved(content))


def test_json_records(saved):
    records = ['{"Title": "Q?", "Body": 42, "entity": NaN}', '{"question": "R?", "answer": "B\u2028C", "id": 1}']
    expected = [("Q?", "42"), ("R?", "B\u2028C")]
    assert pairs(saved("\r\n\r\n".join(records).encode("utf-16"), "faq.JSONL")) == expected
    assert pairs(saved(f"[{','.join(records)}]", "faq.json")) == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"question": "Q?",', ", column 19: broken JSON"),
        ('["Q?", "A."]', ": expected an object"),
        ('{"question": "Q?", "answer": 1.10}', ": the answer must be text"),
        ('{"question": "Q?", "answer": "A", "answer": "B"}', ": the key 'answer' appears twice"),
        (r'{"question": "Q?", "answer": "\ud83d"}', ": the answer holds half of a surrogate pair"),
    ],
)
def test_a_bad_json_line_is_named(saved, line, cause):
    with pytest.raises(Track1Error, match=re.escape(f"faq.jsonl: line 3{cause}")):
        load_knowledge(saved('{"question": "Q?", "answer": "A."}\n\n' + line, "faq.jsonl"))


def test_files_that_cannot_be_read(saved, tmp_path, monkeypatch):
    with pytest.raises(Track1Error, match="cannot be read: No such file"):
        load_knowledge(tmp_path / "none.csv")
    with pytest.raises(Track1Error, match="is damaged, locked with a password, or not a workbook"):
        load_knowledge(saved(b"PK", "faq.xlsx"))
    with pytest.raises(Track1Error, match="limit of 2,000,000 lines"):
        load_knowledge(saved(CLEAN + "\n" * 2_000_000))
    monkeypatch.setattr(faq, "MAX_ENTRIES", 1)
    with pytest.raises(Track1Error, match="more than the limit of 1 entries"):
        load_knowledge(saved(CLEAN))
    monkeypatch.setattr(faq, "MAX_FAQ_BYTES", 2**20)
    with pytest.raises(Track1Error, match="larger than the limit of 1 MiB"):
        load_knowledge(saved(b"\n" * (2**20 + 1)))


CELLS = st.text("ab é车,;\t|\"'\n\\#?1", min_size=1, max_size=12).map(str.strip).filter(bool)


@given(
    st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.permutations(["question", "answer", "note"]),
)
def test_what_a_writer_wrote_is_read_back(saved, rows, separator, encoding, quoting, columns):
    records = [{"question": question, "answer": answer, "note": "x"} for question, answer in rows]
    table = io.StringIO()
    writer = csv.DictWriter(table, columns, delimiter=separator, quoting=quoting)
    writer.writeheader()
    writer.writerows(records)
    assert pairs(saved(table.getvalue().encode(encoding))) == rows
    assert pairs(saved("\n".join(map(json.dumps, records)).encode(encoding), "faq.jsonl")) == rows


@given(st.binary(max_size=30) | CELLS.map(str.encode), st.sampled_from(["faq.csv", "faq.jsonl", "faq.json"]))
def test_damage_gives_entries_or_a_clear_error(saved, damage, name):
    path = saved((CLEAN.encode() if name == "faq.csv" else b"") + damage, name)
    try:
        assert pairs(path)[:2] == PAIRS
    except Track1Error as error:
        assert str(error).startswith(f"{path}: ")


TERMS = """# cars
ABS = anti-lock brakes
ABS light = brake warning
card => debit card
sat nav = GPS
GPS\tnavigation
C++ = cpp
D = drive
车 ＝ 汽车
手刹 = EPB
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Is abs on? Tabs, ABSOLUTE", "Is anti-lock brakes on? Tabs, ABSOLUTE"),
        ("the ABS  Light", "the brake warning"),
        ("a card, a Debit Card", "a debit card, a debit card"),
        ("my sat nav's map", "my navigation's map"),
        ("I'd use D", "I'd use drive"),
        ("c++17", "cpp 17"),
        ("我的车ＡＢＳ坏了，汽车手刹呢", "我的汽车anti-lock brakes坏了，汽车EPB呢"),
    ],
)
def test_rewriting(saved, text, expected):
    assert read_paraphrases(saved(TERMS.encode("utf-16"), "terms.txt")).rewrite(text) == expected


def test_pairs_do_not_depend_on_the_order_of_lines(saved):
    for content in ("b = a = c\nc = d", "c = d\r\n\r\na=c\r\nb = c"):
        assert read_paraphrases(saved(content, "terms.txt")).pairs == (("a", "d"), ("b", "d"), ("c", "d"))
    assert (Paraphrases().pairs, Paraphrases().rewrite(" As  is ")) == ((), " As  is ")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("just words", "expected `term ="),
        ("x =", "expected `term ="),
        ("A = c", "'A' already means 'b' (line 1)"),
        ("b = a", "rewrites a term back"),
        ("x, y = z", "may be a list"),
        ("x = " + "y" * 201, "a term is longer"),
    ],
)
def test_a_doubtful_paraphrase_is_refused(saved, line, cause):
    with pytest.raises(Track1Error, match=re.escape(f"terms.txt: line 2: {cause}")):
        read_paraphrases(saved(f"a = b\n{line}", "terms.txt"))


PHRASES = st.lists(st.sampled_from(["a ", "B ", "b ", "车", "+"]), min_size=1, max_size=3).map("".join).map(str.strip)


@given(st.dictionaries(PHRASES, PHRASES, max_size=5), st.lists(PHRASES, max_size=6).map(" ".join))
def test_rewriting_twice_changes_nothing(rules, text):
    paraphrases = Paraphrases(rules.items())
    once = paraphrases.rewrite(text)
    assert paraphrases.rewrite(once) == once
