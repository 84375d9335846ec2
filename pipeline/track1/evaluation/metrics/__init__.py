"""One module a metric. Each is imported when its stage is scored, as the text metrics' libraries load slowly."""

import os

# Without a home folder, importing NLTK fails to find a place for downloads. This is its only switch for having none.
if os.path.expanduser("~") == "~":  # noqa: PTH111 (Path raises instead)
    os.environ.setdefault("APPENGINE_RUNTIME", "")
