# For a GPU: bigger base models, and every weight trained.
encoder:
  backbone: {base: sentence-transformers/all-mpnet-base-v2, rank: null}
  schedule: {learning_rate: 2.0e-5}
detector:
  backbone: {base: openai-community/gpt2, rank: null}
  schedule: {learning_rate: 5.0e-5, epochs: 2}
  max_turns: 1000000
domains:
  backbone: {base: sentence-transformers/all-MiniLM-L12-v2, rank: null}
  schedule: {learning_rate: 1.0e-4, epochs: 2}
ranker:
  backbone: {base: FacebookAI/roberta-base, rank: null}
  schedule: {learning_rate: 2.0e-5}
  repeats: 4
generator:
  backbone: {base: openai-community/gpt2, rank: null}
  schedule: {learning_rate: 1.0e-4, epochs: 2}
reviews:
  backbone: {base: sentence-transformers/all-mpnet-base-v2, rank: null}
  schedule: {learning_rate: 5.0e-5}
