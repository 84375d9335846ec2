"""For searches that ask the models the same again and again."""

from collections.abc import Callable, Sequence
from typing import Any


def remember(owner: Any, method: str, join: Callable[[list[Any]], Any]) -> None:
    """From now on, each item of a batch is computed once."""
    compute, known = getattr(owner, method), dict[str, Any]()

    def remembering(items: Sequence[Any], **options: Any) -> Any:
        by_key = {repr((item, options)): item for item in items}
        if new := [key for key in by_key if key not in known]:
            known.update(zip(new, compute([by_key[key] for key in new], **options), strict=True))
        return join([known[repr((item, options))] for item in items])

    setattr(owner, method, remembering)
