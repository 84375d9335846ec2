import json
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from track1.errors import Track1Error
from track1.formats import files
from track1.formats.knowledge import read_knowledge
from track1.formats.labels import Label, SnippetRef, canonical_id, read_labels, write_labels
from track1.formats.logs import MAX_TEXT_CHARS, MAX_TURNS, Turn, read_logs
from track1.formats.schemas import schema_files

SCHEMAS = Path(__file__).parent.parent / "data_schemas"


def read_snippets(path):
    return read_knowledge(path).snippets


# Each reader, with a small file that uses all of its fields.
VALID = {
    read_logs: [[{"speaker": "U", "text": "Café?", "nbest": [{"hyp": "cafe", "score": -1.5}]}]],
    read_labels: [
        {"target": True, "knowledge": [{"domain": "d", "entity_id": "*", "doc_id": 3}], "response": "Sí", "source": "s"}
    ],
    read_snippets: {
        "d": {"1": {"name": "Elm", "aliases": ["E"], "city": "Köln", "docs": {"3": {"title": "Q", "body": "A"}}}}
    },
}
each_reader = pytest.mark.parametrize("reader", VALID, ids=lambda reader: reader.__name__)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("formats") / "file.json"

    def save(content):
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    return save


def test_the_published_schemas_equal_the_export():
    published = {path.name: json.loads(path.read_text()) for path in SCHEMAS.glob("*.json")}
    assert published == schema_files(), "run: python -m track1.formats.schemas data_schemas"


@pytest.mark.parametrize(
    ("name", "schema"),
    [
        ("knowledge.json", "knowledge"),
        ("demo/logs.json", "logs"),
        ("demo/labels.json", "labels"),
        ("demo/labels.json", "output"),
    ],
)
def test_the_schemas_accept_the_sample(sample_root, name, schema):
    validator = jsonschema.Draft202012Validator(schema_files()[f"{schema}_schema.json"])
    assert validator.is_valid(files.read_json(sample_root / name))
    assert not validator.is_valid([[]])


@each_reader
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(saved, reader, encoding):
    expected = reader(saved(VALID[reader]))
    text = json.dumps(VALID[reader], ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert reader(saved(text.encode(encoding))) == expected


@each_reader
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b"[\n[", "line 2, column 2: .* cut short"),
        (b"```json\n[]", "found '```json"),
        (b'["caf\xe9"]', "byte 5: not UTF-8"),
        (b'{"1": {}, "1": {}}', "the key '1' appears twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b"1" * 5000, "digits"),
        (b"null", "at the top level"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_broken_files_are_named_with_the_cause(saved, reader, content, cause):
    with pytest.raises(Track1Error, match=f"file.json: .*{cause}"):
        reader(saved(content))


def test_limits(saved, monkeypatch):
    turn = {"speaker": "u", "text": "x" * MAX_TEXT_CHARS}
    assert read_logs(saved([[turn]])) == [[Turn("U", turn["text"])]]
    with pytest.raises(Track1Error, match=f"at most {MAX_TEXT_CHARS} characters"):
        read_logs(saved([[turn | {"text": turn["text"] + "x"}]]))
    with pytest.raises(Track1Error, match=f"at most {MAX_TURNS} items"):
        read_logs(saved([[turn | {"text": "x"}] * (MAX_TURNS + 1)]))
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 10)
    with pytest.raises(Track1Error, match="larger than the limit"):
        read_logs(saved([[turn]]))


def test_a_knowledge_base_needs_an_answer(saved):
    with pytest.raises(Track1Error, match="holds no snippet"):
        read_knowledge(saved({"d": {}}))
    with pytest.raises(Track1Error, match="body: the text is empty"):
        read_knowledge(saved({"d": {"*": {"docs": {"0": {"title": "Q", "body": " "}}}}}))


@pytest.mark.parametrize(("written", "read"), [("3", 3), (3, 3), (3.0, 3), ("03", "03"), ("*", "*"), ("٣", "٣")])
def test_spellings_of_an_id(written, read):
    assert repr(canonical_id(written)) == repr(read)


@pytest.mark.parametrize("written", [True, 3.5, float("nan"), None])
def test_values_that_are_no_id(written):
    with pytest.raises(ValueError, match="an id must be"):
        canonical_id(written)


def test_a_failed_write_leaves_the_earlier_file(tmp_path):
    path = tmp_path / "out.json"
    path.write_text("earlier")
    with pytest.raises(Track1Error, match="No space left"), files.replacing(path) as scratch:
        scratch.write_text("half")
        raise OSError(28, "No space left on device")
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(path, "earlier")]


ids = st.integers(-(10**6), 10**6) | st.text(max_size=4)
labels = st.builds(
    Label,
    target=st.booleans(),
    knowledge=st.none() | st.lists(st.builds(SnippetRef, st.text(max_size=4), ids, ids), max_size=3).map(tuple),
    response=st.none() | st.text(),
    source=st.none() | st.text(max_size=4),
)


@given(st.lists(labels, max_size=4))
def test_labels_survive_writing_and_reading(saved, written):
    path = saved(b"")
    write_labels(path, written)
    assert path.read_bytes().isascii()
    assert read_labels(path) == written


@given(st.text(), ids, ids)
def test_a_label_finds_the_snippet_whose_keys_spell_its_ids(saved, title, entity_id, doc_id):
    base = read_knowledge(saved({"d": {str(entity_id): {"docs": {str(doc_id): {"title": title, "body": "A"}}}}}))
    assert base[SnippetRef("d", entity_id, doc_id)].title == title


def with_one_part_replaced(value, new):
    """Every copy of `value` in which one node, or one key, is `new`."""
    yield new
    if isinstance(value, list):
        yield from ([changed, *value[1:]] for changed in with_one_part_replaced(value[0], new))
    elif isinstance(value, dict):
        for key, child in value.items():
            yield from (value | {key: changed} for changed in with_one_part_replaced(child, new))
            yield {(str(new) if name == key else name): each for name, each in value.items()}


def assert_read_or_refused(reader, path):
    try:
        value = reader(path)
    except Track1Error as error:
        assert str(error).startswith(f"{path}: ")
        assert len(str(error).splitlines()) == 1
    else:
        assert isinstance(value, list)


scalars = st.none() | st.booleans() | st.integers() | st.just(10**400) | st.floats()
texts = st.text(st.characters() | st.sampled_from("\ud83d\n\0"), max_size=5)
json_values = st.recursive(scalars | texts, lambda inner: st.lists(inner) | st.dictionaries(texts, inner), max_leaves=4)


@each_reader
@given(new=json_values)
def test_fuzzed_values(saved, reader, new):
    for changed in with_one_part_replaced(VALID[reader], new):
        assert_read_or_refused(reader, saved(changed))


@each_reader
@settings(max_examples=150)
@given(start=st.integers(0, 120), removed=st.integers(0, 3) | st.just(200), inserted=st.binary(max_size=4))
def test_fuzzed_bytes(saved, reader, start, removed, inserted):
    content = json.dumps(VALID[reader]).encode()
    assert_read_or_refused(reader, saved(content[:start] + inserted + content[start + removed :]))


@each_reader
def test_no_lone_surrogate_gets_through(saved, reader):
    causes = []
    for changed in with_one_part_replaced(VALID[reader], "cut \ud83d"):
        try:
            assert "ud83d" not in repr(reader(saved(changed)))
        except Track1Error as error:
            causes.append(str(error))
    assert any("half of a surrogate pair" in cause for cause in causes)
