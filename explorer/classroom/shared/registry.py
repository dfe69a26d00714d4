"""All the classes of one server, and who is let into them."""

import math
import re
import secrets
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Lock

from explorer.classroom.shared.export import Backup
from explorer.classroom.shared.polls import Stage
from explorer.classroom.shared.pupils import digest, read_name
from explorer.classroom.shared.roles import PupilRole, TeacherRole
from explorer.classroom.shared.state import ClassInfo, LiveClass
from explorer.classroom.shared.store import Store
from explorer.engine import InvalidInput, Rules, limits, parsing

FORGIVEN = 600  # seconds with no wrong code


class WrongCodes:
    """Slows down whoever keeps giving wrong codes. After so many `free` ones, each doubles the wait."""

    def __init__(self, free: int, longest: int) -> None:
        self.free, self.longest = free, longest  # the longest wait, in seconds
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


LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 5  # no vowel, so no word; no digit, so no second keyboard
FRIENDS_GAMES = 10


def read_code(typed: str) -> str:
    return re.sub(r"[\W_]", "", typed[:100]).upper()


class ClassRegistry:
    def __init__(self, folder: Path) -> None:
        self.store, self._lock = Store(folder), Lock()
        self._classes = {code: LiveClass(code, self.store) for code in self.store.codes()}
        # A whole room can share one address, so its limit is the gentler.
        self._page_limit, self._sender_limit = WrongCodes(free=3, longest=30), WrongCodes(free=20, longest=3)
        self.tend()

    def close(self) -> None:
        """Call this when the server stops. See `Store.close`."""
        self.store.close()

    def tend(self) -> None:
        """Call this every second or so. It ends what was abandoned, and makes the main file a whole backup again.

        It also writes what the disk refused, and tells the teachers once that is done.
        """
        for live in self._classes.values():
            if live.info.running and live.abandoned:
                TeacherRole(live.load()).end()
        failing = bool(self.store.write_error)
        self.store.checkpoint()
        for live in self._classes.values() if failing and not self.store.write_error else ():
            live.screens.notify()

    def in_session(self) -> bool:
        """Whether other devices may need this server."""
        return any(live.in_session for live in self._classes.values())

    # For a teacher. `TeacherConnection.registry` guards these.

    def classes(self) -> list[LiveClass]:
        return [live for live in self._latest_first() if not live.info.friends]

    def _latest_first(self) -> list[LiveClass]:
        return sorted(self._classes.values(), key=lambda live: -live.info.met)

    def teacher(self, code: str) -> TeacherRole | None:
        live = self._classes.get(code)
        return TeacherRole(live.load()) if live else None

    def start(self, title: str) -> TeacherRole:
        return self._add(ClassInfo(parsing.text(title, limits.NAME), time.time()))

    def restore(self, backup: Backup) -> TeacherRole:
        """As a new class, so that it overwrites none."""
        live = self._add(replace(backup.info, running=False, paused=False, friends=False, met=time.time())).live
        with live.lock:
            for poll in backup.polls:
                live.save_poll(replace(poll, stage=Stage.OVER))
            for pupil in backup.pupils:
                live.save_pupil(pupil)
        return TeacherRole(live)

    def start_game(self, rules: Rules) -> str:
        """Make a table of free seats with no class around it, and return its code. Only the latest few are kept."""
        for live in [live for live in self._latest_first() if live.info.friends][FRIENDS_GAMES - 1 :]:
            self.delete(live.code)
        host = self._add(ClassInfo(met=time.time(), friends=True))
        host.invite(rules)
        return host.live.code

    def _add(self, info: ClassInfo) -> TeacherRole:
        with self._lock:
            if not info.friends and len(self.classes()) >= limits.CLASSES:
                raise InvalidInput("many-classes", limit=limits.CLASSES)
            while (code := "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))) in self._classes:
                pass
            self._classes = self._classes | {code: LiveClass(code, self.store, info).load()}
            self.store.put("classes", code, 0, info.data())
        return TeacherRole(self._classes[code])

    def delete(self, code: str) -> None:
        if teacher := self.teacher(code):
            with self._lock, teacher.live.lock:
                teacher.end()
                self.store.drop_class(code)
                self._classes = {other: live for other, live in self._classes.items() if other != code}
            teacher.live.screens.notify_all()

    # For anyone.

    def pupil(self, code: str, ticket: str) -> PupilRole | None:
        """A wrong code and a wrong ticket look the same, so this is no way to try codes."""
        live = self._classes.get(code)
        role = PupilRole(live.load(), digest(ticket)) if live and ticket else None
        return role if role and (role.pupil or role.waiting or role.known) else None

    def has_pupil(self, identity: str) -> bool:
        """Whether progress with this identity belongs to a pupil of any class."""
        return any(one.progress.identity == identity for live in self.classes() for one in live.load().pupils.values())

    def join(self, code: str, name: str, ticket: str, page: object, sender: str) -> None:
        name = read_name(name)
        self._page_limit.admit(page)
        self._sender_limit.admit(sender)
        live = self._classes.get(code)
        if not live or not live.info.running:
            self._page_limit.note(page)
            self._sender_limit.note(sender)
            raise InvalidInput("class-code")
        PupilRole(live.load(), digest(ticket)).join(name)


@dataclass(frozen=True)
class Visitor:
    registry: ClassRegistry
    teacher: bool  # whether the browser showed the teacher's secret
    sender: str  # its network address, by which wrong codes are counted
    addresses: Callable[[], list[str]]  # opens the server to the room if need be, and says where pupils find it
