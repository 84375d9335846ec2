"""Everything that a model learns from: labelled splits, plain dialogues, and the package's model-written text."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from track1.errors import Track1Error
from track1.formats.files import MAX_FILE_BYTES, parse_json, read_json, validate
from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
from track1.formats.logs import Dialogue, Turn
from track1.formats.split import Split

WRITTEN = Path(__file__).parent / "written"


@dataclass(frozen=True, slots=True)
class Example:
    """A turn with whichever labels its source has."""

    dialogue: Dialogue
    target: bool
    domain: str | None = None
    snippet: Snippet | None = None
    response: str | None = None
    snippets: tuple[Snippet, ...] = ()  # the whole set, of which `snippet` is the first

    @property
    def text(self) -> str:
        return self.dialogue[-1].text


@dataclass(frozen=True)
class Corpus:
    own_knowledge: KnowledgeBase  # the data root's
    knowledge: KnowledgeBase  # with the written text's
    examples: list[Example]
    written: list[Example]
    validation: list[Example]
    dialogues: Sequence[Dialogue]
    files: list[Path]


def read_corpus(splits: Sequence[Split], validation: Split | None, dialogues: Path | None, written: bool) -> Corpus:
    labelled = [*splits, *([validation] if validation else [])]
    files = [*(split.logs_path, split.labels_path, _domains_path(split)) for split in labelled]
    own = splits[0].knowledge
    texts = list(written_examples()) if written else []
    return Corpus(
        own,
        KnowledgeBase([*own.snippets, *dict.fromkeys(each.snippet for each in texts if each.snippet)]),
        [*_examples(split) for split in splits],
        texts,
        _examples(validation) if validation else [],
        _read_dialogues(dialogues) if dialogues else [],
        [path for path in (splits[0].knowledge_path, *files, dialogues) if path and path.exists()],
    )


def _domains_path(split: Split) -> Path:
    return split.labels_path.with_name("domains.json")


def _examples(split: Split) -> list[Example]:
    examples = []
    for dialogue, label, domain in zip(split.logs, split.labels, _domains(split), strict=True):
        snippets = tuple(split.knowledge[ref] for ref in label.knowledge or () if label.target)
        first = snippets[0] if snippets else None
        examples.append(
            Example(dialogue, label.target, first.entity.domain if first else domain, first, label.response, snippets)
        )
    return examples


def _domains(split: Split) -> list[str | None]:
    path = _domains_path(split)
    if not path.exists():
        return [None] * len(split.logs)
    domains = validate(TypeAdapter(list[str | None]), read_json(path), path)
    if len(domains) != len(split.logs):
        raise Track1Error(f"{path}: has {len(domains)} entries, but {split.logs_path} has {len(split.logs)} dialogues")
    for position, domain in enumerate(domains):
        if domain is not None and domain not in split.knowledge.domains:
            raise Track1Error(f"{path}: at [{position}]: the domain {domain!r} is not in {split.knowledge_path}")
    return domains


def _read_dialogues(path: Path) -> list[list[Turn]]:
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise Track1Error(f"{path}: cannot be read: {getattr(error, 'strerror', None) or error}") from error
    if len(content) > MAX_FILE_BYTES:
        raise Track1Error(f"{path}: larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
    return validate(TypeAdapter(list[list[Turn]]), parse_json(content, path), path)


def written_examples() -> Iterator[Example]:
    documents = [yaml.load_all(path.read_bytes(), yaml.CBaseLoader) for path in sorted(WRITTEN.glob("*.yaml"))]
    for number, business in enumerate(each for file in documents for each in file if each):
        entity = Entity(business["domain"], f"written-{number}", business["entity"])
        for doc_id, entry in enumerate(business["snippets"]):
            snippet = Snippet(entity, doc_id, entry["title"], entry["body"])
            for question, answer in entry["asks"].items():
                yield Example([Turn("U", question)], True, entity.domain, snippet, answer)
        for text in business["ordinary"]:
            yield Example([Turn("U", text)], False, entity.domain)
