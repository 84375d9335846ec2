"""A split of a data root, in the challenge's layout: DIR/knowledge.json and DIR/NAME/{logs,labels}.json."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from track1.errors import Track1Error
from track1.formats.knowledge import KnowledgeBase, read_knowledge
from track1.formats.labels import Label, read_labels
from track1.formats.logs import Turn, read_logs


@dataclass
class Split:
    """Each file is read, and checked against the others, when it is first asked for."""

    dataroot: Path
    name: str

    @property
    def knowledge_path(self) -> Path:
        return self.dataroot / "knowledge.json"

    @property
    def logs_path(self) -> Path:
        return self.dataroot / self.name / "logs.json"

    @property
    def labels_path(self) -> Path:
        return self.dataroot / self.name / "labels.json"

    @property
    def paths(self) -> tuple[Path, ...]:
        return self.knowledge_path, self.logs_path, self.labels_path

    @cached_property
    def knowledge(self) -> KnowledgeBase:
        return read_knowledge(self.knowledge_path)

    @cached_property
    def logs(self) -> list[list[Turn]]:
        return read_logs(self.logs_path)

    @cached_property
    def labels(self) -> list[Label]:
        return self.read_aligned(self.labels_path)

    def read_aligned(self, path: Path) -> list[Label]:
        """Read labels or outputs that must have one entry for each dialogue, and cite only snippets that exist."""
        count = len(self.logs)
        labels = read_labels(path)
        if len(labels) != count:
            raise Track1Error(f"{path}: has {len(labels)} entries, but {self.logs_path} has {count} dialogues")
        for position, label in enumerate(labels):
            for rank, ref in enumerate(label.knowledge or ()):
                place = f"{path}: at [{position}].knowledge[{rank}]"
                if self.knowledge.has_reviews and not ref.doc_type:
                    raise Track1Error(f"{place}: `doc_type` is missing, and {self.knowledge_path} holds reviews")
                if ref not in self.knowledge:
                    raise Track1Error(f"{place}: snippet {ref} is not in {self.knowledge_path}")
        return labels


def require_field(labels: Sequence[Label], field: str, path: Path) -> None:
    """Every knowledge-seeking entry must hold `field`."""
    for position, label in enumerate(labels):
        if label.target and getattr(label, field) in (None, ()):
            raise Track1Error(f"{path}: at [{position}]: target is true, but `{field}` is missing or empty")
