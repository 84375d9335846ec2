"""Cutting text into tokens, and embedding them."""
