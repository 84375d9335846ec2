"""The one error that track1 raises for a problem that the user can mend."""


class Track1Error(Exception):
    """Bad input or a missing resource. The message names the file, the place and the cause."""
