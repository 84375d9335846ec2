"""System A: the GPT-2 baseline of DSTC9 Track 1, and its improvement with TextCNN, BM25 and a pointer network."""
