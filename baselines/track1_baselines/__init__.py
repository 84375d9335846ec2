"""Comparison systems and the benchmark."""
