"""What the user means now, and what the stages find for it."""
