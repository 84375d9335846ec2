"""Scores, the submission check, comparisons and reports."""
