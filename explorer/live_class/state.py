"""One class's state, shared by its users' threads. Teacher and pupils change it only through their roles."""

import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from threading import RLock
from typing import Any

from explorer.lessons import own
from explorer.lessons.courses import every_course
from explorer.lessons.levels import Lesson
from explorer.live_class.polls import Poll, Stage, read_poll
from explorer.live_class.pool import Pool
from explorer.live_class.pupils import Pupil, read_pupil
from explorer.live_class.screens import Screens
from explorer.live_class.store import Store
from explorer.live_class.tables import GameTable, read_table


@dataclass(frozen=True)
class ClassInfo:
    """What the teacher has decided."""

    title: str = ""
    met: float = 0  # when the teacher last did anything, in seconds since 1970
    running: bool = True
    joining_allowed: bool = True
    paused: bool = False
    task: Mapping[str, str] = field(default_factory=dict)  # what was last sent to everyone, as a link asks for it
    tasks: int = 0  # how many were sent
    lesson: str = ""  # the name of the last lesson or course among them
    lessons: Mapping[str, Any] = field(default_factory=dict)  # the teacher's own, as their files hold them
    last_id: int = 0  # pupils are never given the number of one who was removed
    last_table: int = 0

    def data(self) -> dict[str, object]:
        return {_STORED_AS.get(name, name): value for name, value in asdict(self).items()}


_STORED_AS = {"joining_allowed": "door_open"}


def read_info(data: Mapping[str, Any]) -> ClassInfo:
    names = {stored: name for name, stored in _STORED_AS.items()}
    return ClassInfo(**{names.get(stored, stored): value for stored, value in data.items()})


class LiveClass:
    """Hold `lock` to change it. Each part is stored, and then replaced whole, so a page reads it with no lock."""

    def __init__(self, code: str, store: Store, info: ClassInfo) -> None:
        self.code, self.store, self.info = code, store, info
        self.lock, self.screens, self.pool = RLock(), Screens(), Pool()
        self.requests: dict[str, int] = {}  # the key of each new device that asks for a place, and whose place
        self.paced: dict[int, float] = {}  # when each table last changed

    # Last year's classes are not read until they are opened.

    @cached_property
    def pupils(self) -> dict[int, Pupil]:
        return {n: read_pupil(n, data) for n, data in self.store.rows("pupils", self.code).items()}

    @cached_property
    def polls(self) -> dict[int, Poll]:
        return {n: read_poll(n, data) for n, data in self.store.rows("polls", self.code).items()}

    @cached_property
    def tables(self) -> dict[int, GameTable]:
        return {n: read_table(n, data) for n, data in self.store.rows("tables", self.code).items()}

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        """All that its pupils can be seen to work on, by name."""
        every = [*every_course(), *map(own.read_lesson, self.info.lessons.values())]
        return {lesson.name: lesson for lesson in every}

    def load(self) -> "LiveClass":
        """Before any change, so that a slow first reading cannot overwrite it."""
        with self.lock:
            _ = self.pupils, self.polls, self.tables, self.lessons
        return self

    @property
    def poll(self) -> Poll | None:
        """The question on everyone's screen."""
        last = next(reversed(self.polls.values()), None)
        return last if last and last.stage is not Stage.OVER else None

    def pupil_with_key(self, key: str) -> Pupil | None:
        return next((pupil for pupil in self.pupils.values() if pupil.key == key), None)

    def table_of(self, pupil: int) -> GameTable | None:
        return next((table for table in reversed(self.tables.values()) if table.colour_of(pupil)), None)

    def save_info(self, **changes: Any) -> None:
        info = replace(self.info, met=time.time(), **changes)
        self.store.put("classes", self.code, 0, info.data())
        self.info = info

    def save_pupil(self, pupil: Pupil) -> None:
        self.store.put("pupils", self.code, pupil.id, pupil.data())
        self.pupils = self.pupils | {pupil.id: pupil}
        self.screens.notify()

    def save_poll(self, poll: Poll) -> None:
        self.store.put("polls", self.code, poll.id, poll.data())
        self.polls = self.polls | {poll.id: poll}
        self.screens.notify_all()

    def save_table(self, table: GameTable) -> None:
        self.store.put("tables", self.code, table.id, table.data())
        self.tables = self.tables | {table.id: table}
        self.paced[table.id] = time.monotonic()
        self.screens.notify(table.pupils())

    def drop_pupil(self, number: int) -> None:
        self.store.drop("pupils", self.code, number)
        self.pupils = {n: pupil for n, pupil in self.pupils.items() if n != number}
        self.requests = {key: pupil for key, pupil in self.requests.items() if pupil != number}

    def drop_table(self, number: int) -> None:
        self.store.drop("tables", self.code, number)
        self.tables = {n: table for n, table in self.tables.items() if n != number}
