"""Scores, the submission check, comparison and the report. Only `faithfulness` imports torch."""
