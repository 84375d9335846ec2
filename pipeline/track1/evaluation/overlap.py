"""Which instances of a split belong to conversations that a model was trained on."""

import hashlib
from collections.abc import Iterator, Sequence, Set
from pathlib import Path

from pydantic import TypeAdapter

from track1.errors import Track1Error
from track1.formats.files import read_json, validate
from track1.formats.logs import Dialogue

SEEN_FILE = "seen.json"

# Fewer turns recur across conversations ("Anything else?" "Is there wifi?"). More would miss a copy of the
# conversation that lacks an earlier exchange.
HASHED_TURNS = 3

_HASHES = TypeAdapter(frozenset[str])

type History = tuple[str, ...]


def turn_hash(dialogue: Dialogue) -> str:
    """Names the dialogue's last turn by its text and the exchange before it, whatever their case and spacing."""
    return _hash(_normalised(dialogue[-HASHED_TURNS:]))


def read_seen(model: Path) -> frozenset[str]:
    path = model / SEEN_FILE
    if not model.is_dir():
        raise Track1Error(f"{model}: no such model folder")
    return validate(_HASHES, read_json(path), path)


def seen_positions(logs: Sequence[Dialogue], seen: Set[str]) -> set[int]:
    """The instances that hold a seen turn, and the earlier instances of their conversations, in any file order."""
    histories = [_normalised(dialogue) for dialogue in logs]
    holding = {history for history in set(histories) if _holds_seen_turn(history, seen)}
    leading_up = {*_openings(history) for history in holding} - holding
    # An opening that also starts an unseen conversation is generic ("I need a hotel."), and stays.
    unseen = set(histories) - holding - leading_up
    generic = {opening for history in unseen for opening in _openings(history) if opening in leading_up}
    left_out = holding | (leading_up - generic)
    return {position for position, history in enumerate(histories) if history in left_out}


def _holds_seen_turn(history: History, seen: Set[str]) -> bool:
    # A first turn has no context, and so cannot tell one conversation from another.
    return any(_hash(history[max(end - HASHED_TURNS, 0) : end]) in seen for end in range(2, len(history) + 1))


def _openings(history: History) -> Iterator[History]:
    return (history[:end] for end in range(1, len(history)))


def _normalised(dialogue: Dialogue) -> History:
    return tuple(f"{turn.speaker} {' '.join(turn.text.casefold().split())}" for turn in dialogue)


def _hash(turns: History) -> str:
    return hashlib.blake2b("\n".join(turns).encode(errors="surrogatepass"), digest_size=8).hexdigest()
