"""What a class has only for the moment, and never stores: its open pages, and the throws that they pool."""

from collections import Counter
from collections.abc import Callable, Collection
from threading import Lock
from typing import NamedTuple

from explorer.draw import Scene
from explorer.engine import limits

Notify = Callable[[], object]
"""Tells one page that there is news. It is called on another user's thread, so the page must fetch the news itself."""


class Screen(NamedTuple):
    """What one open page shows."""

    pupil: int | None = None  # none for a teacher, or for someone who waits to be let in
    teacher: bool = False
    page_id: str = ""
    scene: Scene | None = None
    neighbours: Collection[int] = ()  # at the same table, who see whether this pupil is here
    experiment: str = ""  # whose pooled throws it shows
    watching: int = 0  # on a teacher's page, the pupil whose board is open


class Screens:
    def __init__(self) -> None:
        self._open: dict[Notify, Screen] = {}  # replaced at each change, so that it can be read with no lock
        self._lock = Lock()

    def show(self, notify: Notify, screen: Screen) -> bool:
        """Whether that is a change."""
        with self._lock:
            if screen == (before := self._open.get(notify)):
                return False
            self._open = {other: shown for other, shown in self._open.items() if other != notify} | {notify: screen}
        if screen.teacher and screen.pupil is None:
            return True
        if not before or before.pupil != screen.pupil:
            self.notify(screen.neighbours)
        elif before.page_id != screen.page_id or any(other.watching == screen.pupil for other in self._open.values()):
            self.notify()  # a mere click is news only to a teacher who is looking at that board
        return True

    def close(self, notify: Notify) -> None:
        with self._lock:
            gone = self._open.get(notify, Screen())
            self._open = {other: screen for other, screen in self._open.items() if other != notify}
        self.notify(gone.neighbours)

    def of_pupils(self) -> dict[int, Screen]:
        """For each pupil who is connected, the tab that changed last."""
        return {screen.pupil: screen for screen in self._open.values() if screen.pupil is not None}

    def tabs_of(self, pupil: int) -> dict[Notify, Screen]:
        return {notify: screen for notify, screen in self._open.items() if screen.pupil == pupil}

    def notify_tabs(self, pupil: int) -> None:
        """If this pupil has several tabs open, tell them all of what was done in one."""
        if len(tabs := self.tabs_of(pupil)) > 1:
            for notify in tabs:
                notify()

    def notify(self, pupils: Collection[int | None] = (), experiment: str | None = None) -> None:
        """Tell every teacher's page that there is news, these pupils' pages, and those that show this experiment.

        None is for the devices that have no place.
        """
        for notify, screen in self._open.items():
            if screen.teacher or screen.pupil in pupils or screen.experiment == experiment:
                notify()

    def notify_all(self) -> None:
        for notify in self._open:
            notify()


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
