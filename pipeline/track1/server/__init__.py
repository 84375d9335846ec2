"""The HTTP server. Only `app` and `run` need the `server` extra."""
