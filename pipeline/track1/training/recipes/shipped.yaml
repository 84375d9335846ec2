# The recipe of the shipped model. Every other config gives only what differs from it.
written: true
spoken_share: 0.25
bf16: true
trackers: []
encoder:
  backbone: {base: sentence-transformers/all-MiniLM-L6-v2, rank: 16}
  schedule: {batch_size: 4, learning_rate: 5.0e-4}
  repeats: 3
detector:
  backbone: {base: distilbert/distilgpt2, rank: 8}
  schedule: {batch_size: 64, learning_rate: 1.0e-3}
  max_turns: 24000
  focal_gamma: 0
domains:
  backbone: {base: sentence-transformers/all-MiniLM-L6-v2, rank: 8}
  schedule: {batch_size: 32, learning_rate: 1.0e-3}
  synthesised: 9000
ranker:
  backbone: {base: cross-encoder/ms-marco-MiniLM-L6-v2, rank: 32}
  schedule: {batch_size: 16, learning_rate: 7.0e-4}
  negatives: mix
  negative_count: 4
  repeats: 1
  pseudo_labels: 2000
generator:
  backbone: {base: distilbert/distilgpt2, rank: 32}
  schedule: {batch_size: 16, learning_rate: 1.0e-3}
  restated: 5000
  swaps: 1
  reweighting: none
reviews:
  backbone: {base: sentence-transformers/all-MiniLM-L6-v2, rank: 32}
  schedule: {batch_size: 1, learning_rate: 1.0e-3}
  repeats: 9
  teacher: {base: google/flan-t5-base, revision: 7bcac572ce56db69c1ea7c8af255c5d7c9672fc2}
  taught: 12000
