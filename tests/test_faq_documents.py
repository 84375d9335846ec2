"""FAQs as they are published: workbooks, Markdown, web pages and other bots' exports."""

import csv
import io
import json
import zipfile
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from track1 import Entity, KnowledgeBase, Snippet, Track1Error
from track1.formats import faq_exports, faq_page, faq_workbook
from track1.formats.faq import load_knowledge
from track1.formats.faq_table import as_csv

WANTED = [("Do you ship?", "Yes, see rates (https://example.org/r)."), ("Is it £5?", "Either:\n\n- £5\n- £7")]
FIRST, SECOND = '<p>Yes, see <a href="https://example.org/r">rates</a>.</p>', "<p>Either:</p><ul><li>£5<li>£7</ul>"
PAIRS = [("Do you ship?", FIRST), ("Is it £5?", SECOND)]
LINKED = [{"@type": "Question", "name": asked, "acceptedAnswer": {"text": told}} for asked, told in PAIRS]
ITEM = (
    '<div itemscope itemtype="https://schema.org/Question"><b itemprop="name">{}</b>'
    '<div itemprop="acceptedAnswer" itemscope><div itemprop="text">{}</div></div></div>'
)
MARKDOWN = (
    "---\ntitle: Help\n---\n# FAQ\n\nWelcome.\n\n## Orders\n\n### Do you ship?\n\n"
    "Yes, see [rates](https://example.org/r).\n\n### Is it **£5**?\n\nEither:\n\n* £5\n* £7\n"
)


def each_pair(template):
    return "".join(template.format(*pair) for pair in PAIRS)


def page(body):
    furniture = "<nav><h2>Lost?</h2>Menu</nav><header><h1>Shop</h1></header><script>track()</script>"
    body += '<div class="cookie-notice"><h2>Accept?</h2>Cookies</div><div id="cookieBar">OK</div>'
    return f"<html><body>{furniture}{body}<footer><h2>Need more?</h2>© Shop</footer></body></html>"


DOCUMENTS = {
    "ld.html": page(f'<script type="application/ld+json">{json.dumps({"@graph": [{"mainEntity": LINKED}]})}</script>'),
    "microdata.html": page(each_pair(ITEM)),
    "details.html": page(each_pair("<details><summary>{}</summary>{}</details>")),
    "list.htm": page(f"<dl>{each_pair('<DT>{}</DT><DD>{}</DD>')}</dl>"),
    "headings.html": page(each_pair('<div><h2>{}</h2></div><div>{}<p><a href="#top">Back to top</a></p></div>')),
    "faq.MD": MARKDOWN,
    "pasted.md": MARKDOWN.replace("# ", "#\xa0"),
    "html.csv": "question,answer\n" + "".join(f'{q},"{a.replace('"', '""')}"\n' for q, a in PAIRS),
}


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return entries(tmp_path / name)

    return read


def entries(path):
    return [(each.title, each.body, *each.phrasings) for each in load_knowledge(path).snippets]


def xlsx(*sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(content := io.BytesIO())
    return content.getvalue()


def ods(rows):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    table = f'<table:table table:name="FAQ">{"".join(f"<table:table-row>{row}</table:table-row>" for row in rows)}'
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", f"<office:document {spaces}>{table}</table:table></office:document>")
    return content.getvalue()


def cell(*lines):
    return f"<table:table-cell>{''.join(f'<text:p>{line}</text:p>' for line in lines)}</table:table-cell>"


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_a_document_gives_its_entries_and_no_furniture(read, name, encoding, ending):
    assert read(name, DOCUMENTS[name].replace("\n", ending).encode(encoding)) == WANTED


def test_a_page_is_read_in_the_encoding_that_it_declares(read):
    assert read("a.html", f'<meta charset="windows-1252">{DOCUMENTS["details.html"]}'.encode("cp1252")) == WANTED


@pytest.mark.parametrize(("name", "count"), [("sample.xlsx", 9), ("faq.md", 16), ("faq.html", 20)])
def test_real_files(shared_data, name, count):
    found = entries(shared_data / "faq_files" / name)
    assert len(found) == count and all("?" in asked and "</" not in told for asked, told in found)


def test_code_and_lower_headings_belong_to_the_answer(read):
    text = "## How do I start?\n\n```\n# why?\nrun <name>\n```\n\n### Note\n\nOnce.\n"
    assert read("a.md", text) == [("How do I start?", "```\n# why?\nrun <name>\n```\n\nNote\nOnce.")]


def test_numbered_lists_keep_their_numbers(read):
    text = "# How?\n3. a\n   1. x\n   1. y\n4. b\n"
    assert read("a.md", text) == [("How?", "3. a\n   1. x\n   2. y\n4. b")]


def test_text_that_only_speaks_of_tags_stays(read):
    answers = ["Type <name> if a < b.", "Use `<b>bold</b>`."]
    assert [a for _, a in read("a.json", json.dumps([{"question": "Q", "answer": a} for a in answers]))] == answers


def test_a_folder_is_one_base(tmp_path):
    files = {"README.md": "# About\nNotes.", "a.md": MARKDOWN, "b/c.csv": "question,answer\nQ?,A.", ".git/x.md": "# ?"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert entries(tmp_path) == [*WANTED, ("Q?", "A.")]


def test_a_workbook_as_people_keep_it(read):
    def change(book):
        book.worksheets[2]["C6"].number_format = '"£"#,##0.00'
        book.worksheets[3].sheet_state = "hidden"

    rows = [["Our FAQ"], [], [None, " QUESTION", "Answer "], [None, *PAIRS[0]], [], [None, "Fee?", 1200.5]]
    sheets = [["Notes"]], [*rows, [None, "When?", date(2027, 1, 5)]], [["question", "answer"], ["Old?", "Old."]]
    assert read("a.xlsx", xlsx(*sheets, change=change)) == [WANTED[0], ("Fee?", "£1,200.50"), ("When?", "2027-01-05")]


def test_an_opendocument_workbook(read):
    gap = '<table:table-cell table:number-columns-repeated="2"/>'
    rows = [cell("FAQ"), gap + cell("Question") + cell("Answer"), "", gap + cell("Q?") + cell("a<text:s/>b", "c")]
    assert read("a.ods", ods(rows)) == [("Q?", "a b\nc")]


def test_qna_makers_exports(read):
    rows = [
        ["Question", "Answer", "QnaId"],
        ["Q?", r"One\n\n**Two**", 1],
        ["Q2?", r"One\n\n**Two**", 1],
        ["R?", "B", 2],
    ]
    qna = "> note\n# ? Q?\n- Q2?\n\n**Filters:**\n- a = b\n\n```markdown\nOne\n\n**Two**\n```\n## ? R?\n```\nB\n```\n"
    files = {"a.tsv": "\n".join("\t".join(map(str, row)) for row in rows), "a.xlsx": xlsx(rows), "a.qna": qna}
    for name, content in files.items():
        assert read(name, content) == [("Q?", "One\n\nTwo", "Q2?"), ("R?", "B")]


def test_rasas_retrieval_intents(tmp_path):
    nlu = "nlu:\n- intent: greet\n  examples: |\n    - hi\n- intent: faq/hours\n  examples: |\n"
    (tmp_path / "nlu.yml").write_text(f"{nlu}    - When do you open?\n    - Open on [Sunday](day)?\n")
    with pytest.raises(Track1Error, match="intent 'faq/hours': has no text under utter_faq/hours"):
        load_knowledge(tmp_path / "nlu.yml")
    (tmp_path / "domain.yml").write_text("responses:\n  utter_faq/hours:\n  - text: Daily at 9.\n")
    assert entries(tmp_path) == [("When do you open?", "Daily at 9.", "Open on Sunday?")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xlsx", lambda: xlsx([["question", "answer"], ["Q?"]]), "sheet 'Sheet1', row 2: 'Q?' has no answer"),
        ("a.xlsx", lambda: xlsx([["Q?", "A."]]), "row 1: may be an entry, but has no header"),
        ("a.ods", lambda: ods([" " * faq_workbook.MAX_UNPACKED_BYTES]), "unpacks to more than the limit of 32 MiB"),
        ("a.md", lambda: "Only prose.", "holds no entry: expected questions as headings"),
        ("a.md", lambda: "# Q?\n# R?\nA.", "entry 1: 'Q?' has no answer"),
        ("a.html", lambda: "<b>" * (faq_page.MAX_TAGS + 1), "more than the limit of 150,000 tags"),
        ("a.html", lambda: "<h2>Q?</h2>" + "<div>" * 2000 + "A.", "nested too deeply"),
        ("a.qna", lambda: "# ? Q?\n```\nA.", "line 1: the answer's closing ``` is missing"),
        ("a.yml", lambda: " " * (faq_exports.MAX_RASA_BYTES + 1), "larger than the limit of 2 MiB"),
        ("a.yml", lambda: "a: &a [1]\nb: *a", "the alias *a is not read"),
        ("a.csv", lambda: "title\n" * 51 + "question,answer\nQ?,A.", "At most 50 lines may stand above the header"),
    ],
)
def test_a_bad_file_gets_its_cause(read, name, content, cause):
    with pytest.raises(Track1Error) as raised:
        read(name, content())
    assert name in str(raised.value) and cause in str(raised.value)


TEXTS = st.text("a1=+-@'\",; \n\t", min_size=1, max_size=8).map(str.strip).filter(bool)


@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=4))
def test_a_written_table_runs_no_formula_and_reads_back(tmp_path_factory, pairs):
    text = as_csv(KnowledgeBase(Snippet(Entity("general", "*"), n, *pair) for n, pair in enumerate(pairs)))
    assert not [each for row in csv.reader(io.StringIO(text)) for each in row if each.startswith(tuple("=+-@\t"))]
    (path := tmp_path_factory.getbasetemp() / "written.csv").write_text(text, newline="")
    assert entries(path) == pairs


def test_the_command_shows_and_writes_what_was_read(track1, tmp_path):
    (source := tmp_path / "faq.md").write_text(MARKDOWN)
    assert "2. Is it £5?\n   | Either:" in track1("knowledge", source).out
    track1("knowledge", source, "--csv", tmp_path / "out.csv")
    assert entries(tmp_path / "out.csv") == WANTED
    with pytest.raises(Track1Error):
        track1("knowledge", source, "--csv", source)
    assert source.read_text() == MARKDOWN
