"""One class's state, shared by its users' threads. Teacher and pupils change it only through their roles."""

import json
import time
from collections.abc import Callable, Mapping, Sized
from dataclasses import dataclass, field, replace
from functools import cached_property, partial, wraps
from threading import RLock
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from explorer.analysis.strategies import computer_turn
from explorer.classroom.shared.polls import Poll, Stage, read_poll
from explorer.classroom.shared.pupils import Answer, Pupil, read_pupil
from explorer.classroom.shared.screens import Pool, Screens
from explorer.classroom.shared.store import RowKind, Store
from explorer.classroom.shared.tables import FRIENDS_TABLE, GameTable, Match, Seat, read_table
from explorer.engine import InvalidInput, limits, parsing
from explorer.lessons import Lesson, Progress, Quiz, new_identity, own, read_quiz
from explorer.lessons.courses import every_course
from explorer.lessons.how_to_play import GENTLE
from explorer.text import say

T = TypeVar("T")
QUIET, FRIENDS_QUIET = 3600, 1200  # seconds with nothing done, after which a period or a game among friends is over
REMATCH = 300  # seconds for which friends who have finished may still want the server
Taught = tuple[tuple[int, str], ...]
"""What was taught, in order: the period, and a course's entrance, a lesson's name, "quiz", or "" for anything else."""


@dataclass(frozen=True)
class ClassInfo:
    """A class's settings, and what the teacher has sent to it."""

    title: str = ""
    met: float = 0.0  # when anyone last did anything, to the minute, in seconds since 1970
    running: bool = True
    joining_allowed: bool = True  # whether a new name needs no word from the teacher
    paused: bool = False
    task: Mapping[str, str] = field(default_factory=dict)  # what was last sent to everyone, as a link asks for it
    tasks: int = 0  # how many were sent
    lesson: str = ""  # the name of the last lesson or course among them
    lessons: Mapping[str, Any] = field(default_factory=dict)  # the teacher's own, as their files hold them
    last_id: int = 0  # pupils are never given the number of one who was removed
    last_table: int = 0
    last_table_before_task: int = 0  # the tables up to this one are older than the task
    quizzes: tuple[str, ...] = ()  # the code of each that was sent
    friends: bool = False  # no class, but one game among friends, at FRIENDS_TABLE
    period: int = 1
    taught: Taught = ()
    league: tuple[tuple[Match, ...], ...] = ()  # its rounds
    # Devices, each by its key.
    devices: tuple[str, ...] = ()  # those that have been in the class
    requests: Mapping[str, str] = field(default_factory=dict)  # those that wait to be let in, and under which name
    undone: Mapping[str, int] = field(default_factory=dict)  # those that took this pupil's place by mistake

    @property
    def matches(self) -> tuple[Match, ...]:
        """Those of the league's latest round."""
        return self.league[-1] if self.league else ()

    def data(self) -> dict[str, object]:
        return {_STORED_AS.get(name, name): value for name, value in vars(self).items()}


_STORED_AS = {"joining_allowed": "door_open"}


def read_info(data: Mapping[str, Any]) -> ClassInfo:
    names, usual = {stored: name for name, stored in _STORED_AS.items()}, vars(ClassInfo())
    values = {names.get(stored, stored): value for stored, value in data.items()}
    info = ClassInfo(**{name: type(usual[name])(value) for name, value in values.items()})
    last_sent = [(1, info.task.get("lesson", info.lesson))] if info.lesson else []  # all that version 2 tells
    taught = tuple((int(period), str(what)) for period, what in data.get("taught", last_sent))
    return replace(info, taught=taught, league=tuple(tuple(Match(*match) for match in one) for one in info.league))


def check_room(held: Sized, limit: int, what: str) -> None:
    """Refuse to add one more, if the class holds as many as it may."""
    if len(held) >= limit:
        raise InvalidInput("class-holds", limit=limit, what=what)


class DamagedRow(NamedTuple):
    """Something stored that cannot be read. It stays in the file, and the class opens without it."""

    kind: str  # a RowKind, "lessons" or "quizzes"
    number: int


class LiveClass:
    """Hold `lock` to change it. Each part is replaced whole, so a page can read it with no lock."""

    def __init__(self, code: str, store: Store, info: ClassInfo | None = None) -> None:
        """With no `info`, the class is read from the store."""
        self.code, self.store = code, store
        self.lock, self.screens, self.pool = RLock(), Screens(), Pool()
        self.damaged: set[DamagedRow] = set()
        self.marks: dict[int, Answer] = {}  # what each pupil has marked for the open poll, sent or not
        self.changed_at: dict[int, float] = {}  # when each table last changed
        self.info = info or self._stored_info()

    def _stored_info(self) -> ClassInfo:
        """The settings are row 0. If it is damaged it is kept under another id, and the class gets new settings."""
        rows = self.store.rows("classes", self.code)
        if len(rows) > 1:
            self.damaged.add(DamagedRow("classes", 0))
        if info := self._parse("classes", 0, lambda: read_info(json.loads(rows[0]))):
            return info
        self.store.put("classes", self.code, max(rows, default=0) + 1, rows.get(0, b""))
        last_id, last_table = (max(self.store.rows(kind, self.code), default=0) for kind in ("pupils", "tables"))
        info = ClassInfo(met=time.time(), running=False, last_id=last_id, last_table=last_table)
        self.store.put("classes", self.code, 0, info.data())
        return info

    def _parse(self, kind: str, number: int, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except Exception:  # a row may have been damaged in any way
            self.damaged = self.damaged | {DamagedRow(kind, number)}
            return None

    def _read_rows(self, kind: RowKind, read: Callable[[int, Any], T]) -> dict[int, T]:
        rows = self.store.rows(kind, self.code)

        def read_row(number: int) -> T:
            return read(number, json.loads(rows[number]))

        found = {n: self._parse(kind, n, partial(read_row, n)) for n in rows}
        return {n: row for n, row in found.items() if row is not None}

    # Last year's classes are not read until they are opened.

    @cached_property
    def pupils(self) -> dict[int, Pupil]:
        return self._read_rows("pupils", read_pupil)

    @cached_property
    def polls(self) -> dict[int, Poll]:
        return self._read_rows("polls", read_poll)

    @cached_property
    def tables(self) -> dict[int, GameTable]:
        return self._read_rows("tables", read_table)

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        """Our courses and the teacher's own lessons, by name."""
        stored = enumerate(self.info.lessons.values(), 1)
        own_lessons = [self._parse("lessons", n, partial(own.read_lesson, data)) for n, data in stored]
        return {lesson.name: lesson for lesson in (*every_course(), *own_lessons) if lesson}

    @cached_property
    def quizzes(self) -> dict[str, Quiz]:
        """By name, in the order that they were sent."""
        read = [self._parse("quizzes", n, partial(read_quiz, code)) for n, code in enumerate(self.info.quizzes, 1)]
        return {quiz.name: quiz for quiz in read if quiz}

    def load(self) -> "LiveClass":
        """Read every part. Call it before any change, so that a slow first reading cannot overwrite that."""
        with self.lock:
            _ = self.pupils, self.polls, self.tables, self.lessons, self.quizzes
        return self

    @property
    def poll(self) -> Poll | None:
        """The poll that is on everyone's screen."""
        last = next(reversed(self.polls.values()), None)
        return last if last and last.stage is not Stage.OVER else None

    def next_poll_id(self) -> int:
        return 1 + max([0, *self.polls, *(row.number for row in self.damaged if row.kind == "polls")])

    def table_of(self, pupil: int) -> GameTable | None:
        """The newest table at which this pupil has a seat."""
        return next((table for table in reversed(self.tables.values()) if table.colour_of(pupil)), None)

    def awarded(self, table: GameTable) -> bool:
        """Whether the teacher has stopped this game by giving the win. It goes on if that is taken back."""
        decided = any(match.table == table.id and match.winner is not None for match in self.info.matches)
        return decided and not table.game.winners

    def pupil_named(self, name: str) -> Pupil | None:
        return next((one for one in self.pupils.values() if parsing.fold(one.name) == parsing.fold(name)), None)

    def name_of(self, player: int, lang: str) -> str:
        """The computer has the place of a pupil who was removed."""
        return self.pupils[player].name if player in self.pupils else say("seat-computer", lang)

    def by_name(self) -> list[Pupil]:
        return sorted(self.pupils.values(), key=lambda pupil: parsing.fold(pupil.name))

    @property
    def abandoned(self) -> bool:
        return time.time() - self.info.met > (FRIENDS_QUIET if self.info.friends else QUIET)

    @property
    def in_session(self) -> bool:
        """Whether other devices may need the server for it."""
        if not self.info.running or self.abandoned:
            return False
        if self.info.friends and all(table.game.winners for table in self.tables.values()):
            return any(time.monotonic() - at < REMATCH for at in self.changed_at.values())
        return True

    def note_activity(self) -> None:
        if self.info.running and not self.abandoned and time.time() - self.info.met > 60:
            with self.lock:
                self.save_info()

    def save_info(self, **changes: Any) -> None:
        self.info = replace(replace(self.info, met=time.time()), **changes)
        self.store.put("classes", self.code, 0, self.info.data())

    def add_pupil(self, name: str) -> Pupil:
        check_room(self.pupils, limits.PUPILS, "pupils")
        if self.info.friends and not self.tables[FRIENDS_TABLE].free():
            raise InvalidInput("table-full")
        self.save_info(last_id=self.info.last_id + 1)
        self.save_pupil(pupil := Pupil(self.info.last_id, name, progress=Progress(identity=new_identity())))
        return pupil

    def let_in(self, key: str, name: str) -> None:
        """Give this device the place that has this name, or a new one. A device that had the place loses it."""
        known = self.pupil_named(name)
        pupil = known or self.add_pupil(name)
        self.drop_request(key)
        self.note_devices(key)
        self.save_pupil(replace(pupil, key=key, before=pupil.work() if known else None))
        if self.info.friends:
            table = self.tables[FRIENDS_TABLE]
            for colour in [kept] if (kept := table.colour_of(pupil.id)) else table.free()[:1]:
                self.save_table(table.with_seat(colour, Seat(pupil.id)))
        self.screens.notify([pupil.id, None])

    def note_devices(self, *keys: str) -> None:
        others = [key for key in self.info.devices if key not in keys]
        self.save_info(devices=(*others, *keys)[-limits.DEVICES :])

    def save_pupil(self, pupil: Pupil) -> None:
        self.store.put("pupils", self.code, pupil.id, pupil.data())
        self.pupils = self.pupils | {pupil.id: pupil}
        self.screens.notify()
        self.screens.notify_tabs(pupil.id)

    def save_poll(self, poll: Poll) -> None:
        self.store.put("polls", self.code, poll.id, poll.data())
        self.polls = self.polls | {poll.id: poll}
        self.screens.notify_all()

    def save_table(self, table: GameTable) -> None:
        self.store.put("tables", self.code, table.id, table.data())
        self.tables = self.tables | {table.id: table}
        self.changed_at[table.id] = time.monotonic()
        self.screens.notify(table.pupils())
        self.note_activity()
        for match in self.info.matches if table.game.winners else ():
            if match.table == table.id and match.winner is None:
                self.set_winner(match.first, match.players[table.game.players.index(table.game.winners[0])])

    def set_winner(self, player: int, winner: int | None) -> None:
        """Of this player's match in the league's latest round."""
        *earlier, latest = self.info.league
        matches = tuple(match._replace(winner=winner) if player in match.players else match for match in latest)
        self.save_info(league=(*earlier, matches))
        self.screens.notify([one for match in matches if player in match.players for one in match.players])

    def remove_pupil(self, number: int) -> None:
        """Erase a pupil and their answers. The computer takes their seat."""
        for table in self.tables.values():
            if colour := table.colour_of(number):
                self.save_table(table.with_seat(colour, Seat(computer=True)))
        if number in self.pupils and not self.info.friends:  # it may have been a stranger's device
            self.save_info(devices=tuple(key for key in self.info.devices if key != self.pupils[number].key))
        self.store.drop("pupils", self.code, number)
        self.pupils = {n: pupil for n, pupil in self.pupils.items() if n != number}
        self.screens.notify_all()

    def drop_request(self, key: str) -> None:
        if key in self.info.requests:
            self.save_info(requests={other: name for other, name in self.info.requests.items() if other != key})
            self.screens.notify([None])

    def drop_tables(self, *numbers: int) -> None:
        self.store.drop("tables", self.code, *numbers)
        self.tables = {n: table for n, table in self.tables.items() if n not in numbers}


PACE = 0.9  # seconds between two turns of the computer's, however many pages ask for one
R = TypeVar("R", bound="Role")
P = ParamSpec("P")


def with_lock(method: Callable[Concatenate[R, P], T]) -> Callable[Concatenate[R, P], T]:
    """Nobody else changes the class meanwhile."""

    @wraps(method)
    def locked(role: R, /, *arguments: P.args, **keywords: P.kwargs) -> T:
        with role.live.lock:
            return method(role, *arguments, **keywords)

    return locked


@dataclass(frozen=True)
class Role:
    live: LiveClass

    def table(self, number: int) -> GameTable:
        if number not in self.live.tables:
            raise InvalidInput("no-table")
        return self.live.tables[number]

    def play_for_computer(self, number: int) -> None:
        """It thinks while others carry on, and its turn counts only if the table has not changed by then."""
        live, table = self.live, self.live.tables.get(number)
        if not table or not table.computer_to_play or live.info.paused or live.poll or live.awarded(table):
            return
        if time.monotonic() - live.changed_at.get(number, 0) < PACE:
            return
        live.changed_at[number] = time.monotonic()
        game = computer_turn(table.game, "coach" if live.info.friends else GENTLE)
        with live.lock:
            if live.tables.get(number) is table and live.info.running and not live.awarded(table):
                live.save_table(replace(table, game=game))
