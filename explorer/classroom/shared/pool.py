"""A class's throws of each experiment, added together. They are for the moment, and are not stored."""

from collections import Counter
from threading import Lock
from typing import NamedTuple

from explorer.engine import limits


class Pooled(NamedTuple):
    """A whole class's tries of one experiment."""

    pupils: int
    tries: int
    successes: int


class Pool:
    def __init__(self) -> None:
        self._counts: dict[str, tuple[Counter[int], int]] = {}  # by experiment: each one's tries, and the successes
        self._lock = Lock()

    def add(self, experiment: str, thrower: int, tries: int, successes: int) -> None:
        with self._lock:
            each, before = self._counts.pop(experiment, (Counter(), 0))
            self._counts[experiment] = each + Counter({thrower: tries}), before + successes
            if len(self._counts) > limits.EXPERIMENTS:
                del self._counts[next(iter(self._counts))]

    def of(self, experiment: str) -> Pooled | None:
        with self._lock:
            each, successes = self._counts.get(experiment, (Counter(), 0))
        return Pooled(len(each), each.total(), successes) if each else None
