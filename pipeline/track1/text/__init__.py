"""Words and sentences. Nothing here imports torch."""
