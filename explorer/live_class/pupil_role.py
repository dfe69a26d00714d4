"""All that a pupil may do in a class. Each action looks the ticket up again, so a removal takes effect at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import RULES
from explorer.live_class.polls import Stage
from explorer.live_class.pupils import Bookmark, Pupil, read_name
from explorer.live_class.roles import Role, with_lock
from explorer.live_class.tables import Event, Seat

REQUESTS = 3  # devices that may wait for one pupil's place


@dataclass(frozen=True)
class PupilRole(Role):
    key: str

    @property
    def pupil(self) -> Pupil | None:
        return self.live.pupil_with_key(self.key)

    @property
    def waiting(self) -> bool:
        return self.key in self.live.requests

    def _me(self) -> Pupil:
        if not (pupil := self.pupil) or not self.live.info.running:
            raise InvalidInput("not-in-class")
        return pupil

    @with_lock
    def join(self, typed: str) -> None:
        """Anyone can type a classmate's name, so a place that a device already has is for the teacher to give."""
        live, name = self.live, read_name(typed)
        known = next((pupil for pupil in live.pupils.values() if parsing.fold(pupil.name) == parsing.fold(name)), None)
        if not live.info.running:
            raise InvalidInput("class-code")
        if known and (known.key or not live.info.joining_allowed):
            if list(live.requests.values()).count(known.id) >= REQUESTS:
                raise InvalidInput("name-taken", name=name)
            live.requests = live.requests | {self.key: known.id}
            live.screens.notify()
        elif known:
            live.save_pupil(replace(known, key=self.key))
        elif not live.info.joining_allowed:
            raise InvalidInput("class-locked")
        elif len(live.pupils) >= limits.PUPILS:
            raise InvalidInput("class-holds", limit=limits.PUPILS, what="pupils")
        else:
            live.save_info(last_id=live.info.last_id + 1)
            live.save_pupil(Pupil(live.info.last_id, name, self.key))

    @with_lock
    def cancel_request(self) -> None:
        self.live.requests = {key: pupil for key, pupil in self.live.requests.items() if key != self.key}
        self.live.screens.notify()

    # Lessons. A browser can claim any lesson, so the class goes by its own copy.

    def _lesson(self, name: str, index: int) -> Lesson | None:
        lesson = self.live.lessons.get(name)
        return lesson if lesson and 0 <= index < len(lesson.levels) else None

    @with_lock
    def open_level(self, name: str, index: int) -> None:
        me, bookmark = self._me(), Bookmark(self.live.info.tasks, name, index)
        if self._lesson(name, index) and bookmark != me.bookmark:
            self.live.save_pupil(replace(me, bookmark=bookmark))

    @with_lock
    def solve(self, name: str, index: int) -> None:
        if lesson := self._lesson(name, index):
            self.live.save_pupil(self._me().solving(lesson, index))

    @with_lock
    def miss(self, name: str, index: int, rule: str) -> None:
        lesson, rule = self._lesson(name, index), rule if rule in RULES else ""
        self.live.save_pupil(self._me().failing(lesson, index, rule) if lesson else self._me().missing(rule))

    @with_lock
    def answer(self, number: int, given: Sequence[str]) -> None:
        me, poll = self._me(), self.live.poll
        if not poll or poll.id != number or poll.stage is not Stage.OPEN:
            raise InvalidInput("poll-closed")
        self.live.save_pupil(replace(me, answers={**me.answers, number: poll.read(given)}))

    # Tables.

    @with_lock
    def sit(self, number: int) -> None:
        """The computer takes any seat that is left for this one."""
        me, table = self._me(), self.table(number)
        if table.colour_of(me.id):
            return
        if not (free := table.free()):
            raise InvalidInput("table-full")
        for left in self.live.tables.values():
            if colour := left.colour_of(me.id):
                self.live.save_table(left.with_seat(colour, Seat(computer=True)))
        self.live.save_table(table.with_seat(free[0], Seat(me.id)))
        self.live.screens.notify_all()

    @with_lock
    def hand_over(self, number: int, computer: bool) -> None:
        me, table = self._me(), self.table(number)
        if not (colour := table.colour_of(me.id)):
            raise InvalidInput("no-table")
        self.live.save_table(table.with_seat(colour, Seat(me.id, computer)))

    @with_lock
    def play(self, number: int, length: int, event: Event) -> None:
        """`length` says which moment was on screen: a click made before the last change is dropped."""
        me, table = self._me(), self.table(number)
        if self.live.info.paused or self.live.poll:
            raise InvalidInput("not-your-turn")
        if length == table.game.length:
            self.live.save_table(table.after(me.id, event))
