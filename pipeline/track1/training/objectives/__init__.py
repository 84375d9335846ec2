"""For each part of a model: the rows that it learns from, and its loss."""
