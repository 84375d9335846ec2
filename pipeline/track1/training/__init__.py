"""Training data and the one loop that trains every model."""
