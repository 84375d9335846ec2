"""The tables and the plot of docs/baselines.md."""
