"""The question that closes a response."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from track1.formats.logs import Dialogue

SHARES = (0,) * 5 + (1,) * 5 + (2,)  # places among the general closings, which stand most typical first

_OFFER = re.compile(r"\b(?:book|reserv\w*)\b[^.?!]{0,200}\?", re.IGNORECASE)


def offers_booking(text: str) -> bool:
    return bool(_OFFER.search(text[-1000:]))


def has_open_offer(dialogue: Dialogue) -> bool:
    """Did the user's question interrupt the system's offer to book?"""
    return len(dialogue) > 1 and dialogue[-2].speaker == "S" and offers_booking(dialogue[-2].text)


@dataclass(frozen=True)
class Closings:
    general: Sequence[str]
    offer: str | None = None  # repeats an open offer, so it is said only where a booking is possible

    def choose(self, dialogue: Dialogue, seed: int) -> str:
        if self.offer and has_open_offer(dialogue):
            return self.offer
        return self.general[SHARES[seed // 64 % len(SHARES)] % len(self.general)] if self.general else ""
