"""Systems B, C and D and the floors. Each is a `stages.Ranking`, so it serves for snippets and for next turns."""
