"""Knowledge-grounded task dialogue: detection, selection and generation."""

import os

# Lazy, so that `track1 --help` and `track1 check` never load torch.
lazy from track1.dialogue.query import Query
lazy from track1.dialogue.results import Response, ScoredSnippet, Selection
lazy from track1.errors import Track1Error
lazy from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
lazy from track1.formats.logs import Turn
lazy from track1.pipeline import Pipeline
lazy from track1.runner.answer import Answer, Status

# OpenMP reads this when torch loads. By default a thread spins for milliseconds, on the core that its peer waits for.
if "OMP_WAIT_POLICY" not in os.environ:
    os.environ.setdefault("GOMP_SPINCOUNT", "300")

__all__ = [
    "Answer",
    "Entity",
    "KnowledgeBase",
    "Pipeline",
    "Query",
    "Response",
    "ScoredSnippet",
    "Selection",
    "Snippet",
    "Status",
    "Track1Error",
    "Turn",
]
