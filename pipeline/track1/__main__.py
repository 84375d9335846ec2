"""`python -m track1`, which is how `accelerate launch -m track1` starts it."""

from track1.cli.main import main

main()
