"""The error for a command whose optional libraries are not installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from track1.errors import Track1Error


@contextmanager
def needs_extra(extra: str, *modules: str) -> Iterator[None]:
    """A lazy import fails where its name is first used, so this goes around the use."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in modules:
            raise
        raise Track1Error(
            f"this command needs the `{extra}` extra (no {error.name}); "
            f"in track1's folder, run: pip install '.[{extra}]'"
        ) from error
