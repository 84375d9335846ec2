"""Knowledge-grounded task dialogue: detection, selection and generation."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from track1.answer import Answer, ScoredSnippet, Status
    from track1.errors import Track1Error
    from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
    from track1.formats.logs import Turn
    from track1.pipeline import Pipeline

__all__ = ["Answer", "Entity", "KnowledgeBase", "Pipeline", "ScoredSnippet", "Snippet", "Status", "Track1Error", "Turn"]

_MODULES = ("errors", "formats.logs", "formats.knowledge", "answer", "pipeline")  # the slowest to import is last


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `track1 --help` and `track1 check` never load torch."""
    if name in __all__:
        modules = (import_module(f"track1.{module}") for module in _MODULES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))
    raise AttributeError(f"module 'track1' has no attribute {name!r}")
