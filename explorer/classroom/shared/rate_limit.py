"""Slows down whoever keeps giving wrong codes."""

import math
import time
from collections.abc import Hashable
from threading import Lock

from explorer.engine.errors import InvalidInput

FORGIVEN = 600  # seconds with no wrong code


class RateLimit:
    """After so many `free` mistakes, each doubles the wait, up to the `longest` in seconds."""

    def __init__(self, free: int, longest: int) -> None:
        self.free, self.longest = free, longest
        self._wrong: dict[Hashable, tuple[int, float]] = {}  # how many, and when the last was
        self._lock = Lock()

    def admit(self, who: Hashable) -> None:
        """A right code waits too: or a guesser would need no patience."""
        count, last = self._wrong.get(who, (0, 0))
        wait = min(self.longest, 2 ** min(count - self.free + 1, 10)) - (time.monotonic() - last)
        if count >= self.free and wait > 0:
            raise InvalidInput("wait", n=math.ceil(wait))

    def note(self, who: Hashable) -> None:
        with self._lock:
            now = time.monotonic()
            recent = {other: wrong for other, wrong in self._wrong.items() if now - wrong[1] < FORGIVEN}
            self._wrong = recent | {who: (recent.get(who, (0, 0))[0] + 1, now)}
