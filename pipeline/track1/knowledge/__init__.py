"""The indexed knowledge base: entity names, BM25 and encodings."""
