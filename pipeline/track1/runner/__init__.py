"""The stages' protocols, and the one function that runs them."""
