"""Knowledge-grounded task dialogue: detection, selection and generation."""

# Lazy, so that `track1 --help` and `track1 check` never load torch.
lazy from track1.answer import Answer, ScoredSnippet, Status
lazy from track1.errors import Track1Error
lazy from track1.formats.knowledge import Entity, KnowledgeBase, Snippet
lazy from track1.formats.logs import Turn
lazy from track1.pipeline import Pipeline

__all__ = ["Answer", "Entity", "KnowledgeBase", "Pipeline", "ScoredSnippet", "Snippet", "Status", "Track1Error", "Turn"]
