"""All that a pupil may do in a class. Each action looks the ticket up again, so a removal takes effect at once."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from explorer.classroom.shared.polls import Poll, Stage
from explorer.classroom.shared.pupils import Bookmark, Pupil, read_name
from explorer.classroom.shared.state import Role, with_lock
from explorer.classroom.shared.tables import FRIENDS_TABLE, Event, Seat, new_table
from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.engine.seating import even_seats
from explorer.lessons.progress import Progress

REQUESTS = 3  # devices that may wait for one pupil's place


@dataclass(frozen=True)
class PupilRole(Role):
    key: str

    @property
    def pupil(self) -> Pupil | None:
        return self.live.pupil_with_key(self.key)

    @property
    def waiting(self) -> bool:
        return self.key in self.live.info.requests

    @property
    def known(self) -> bool:
        """Whether this device has been in the class."""
        return self.key in self.live.info.devices

    def not_yet_here(self) -> list[Pupil]:
        """The names that this device may see, and take with one tap."""
        may_see = self.known and self.live.info.running
        return [pupil for pupil in self.live.by_name() if not pupil.key] if may_see else []

    def _me(self) -> Pupil:
        if not (pupil := self.pupil) or not self.live.info.running:
            raise InvalidInput("not-in-class")
        return pupil

    @with_lock
    def join(self, typed: str) -> None:
        """Take a free place that this device may take, or a new one in an open class. Otherwise, wait to be let in."""
        live, name = self.live, read_name(typed)
        if not live.info.running:
            raise InvalidInput("class-code")
        self.leave()
        named = live.pupil_named(name)
        if named in self.not_yet_here() or (not named and live.info.joining_allowed):
            return live.let_in(self.key, name)
        if list(live.info.requests.values()).count(name) >= REQUESTS or len(live.info.requests) >= limits.PUPILS:
            raise InvalidInput("many-waiting")
        live.save_info(requests={**live.info.requests, self.key: name})
        live.screens.notify()

    @with_lock
    def leave(self) -> None:
        """The place stays, with its work, for its pupil to take again."""
        self.live.drop_request(self.key)
        if pupil := self.pupil:
            self.live.save_pupil(replace(pupil, key="", before=None))
            self.live.note_devices(self.key)
            self.live.screens.notify([None])

    @with_lock
    def take_undone(self) -> Pupil | None:
        """The pupil whose place this device took by mistake, so that its copy of their work is not to be trusted."""
        undone = dict(self.live.info.undone)
        if (number := undone.pop(self.key, None)) is None:
            return None
        self.live.save_info(undone=undone)
        return self.live.pupils.get(number)

    # Work. It counts only for the pupil whose identity it has: another tab may still show the last pupil's.

    def _save(self, pupil: Pupil) -> None:
        if pupil != self.pupil:
            self.live.save_pupil(pupil)

    @with_lock
    def bring(self, progress: Progress) -> None:
        """Add what was done outside the class."""
        if (me := self._me()).progress.identity == progress.identity:
            self._save(me.with_work_from_outside(progress))

    @with_lock
    def report(self, progress: Progress, name: str, index: int, broken: str | None = None) -> None:
        """Add what was just done at this level, in any lesson. A mistake gives the rule that was `broken`."""
        if (me := self._me()).progress.identity != progress.identity:
            return
        me, lesson = me.with_work(progress), self.live.lessons.get(name)
        if lesson and 0 <= index < len(lesson.levels):
            me = replace(me, bookmark=Bookmark(self.live.info.tasks, name, index))
            me = me if broken is None else me.with_mistake(lesson, index, broken)
        self._save(me)

    # Polls.

    def _open_poll(self, number: int) -> Poll | None:
        poll = self.live.poll
        return poll if poll and poll.id == number and poll.stage is Stage.OPEN else None

    @with_lock
    def mark(self, number: int, squares: Collection[str]) -> None:
        """Note the squares that are marked now. They are the answer when the poll closes, sent or not."""
        if poll := self._open_poll(number):
            self.live.marks = self.live.marks | {self._me().id: poll.read(list(squares))}
            self.live.screens.notify_tabs(self._me().id)

    @with_lock
    def answer(self, number: int, given: Sequence[str]) -> None:
        if not (poll := self._open_poll(number)):
            raise InvalidInput("poll-closed")
        self._save(replace(self._me(), answers={**self._me().answers, number: poll.read(given)}))
        if poll.kind == "mark":
            self.mark(number, given)

    # Tables.

    @with_lock
    def sit(self, number: int) -> None:
        """Take a free seat at this table. The computer takes over any seat that the pupil had elsewhere."""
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
        """`length` is that of the game on screen: a click made before the last change is dropped."""
        me, table = self._me(), self.table(number)
        if self.live.info.paused or self.live.poll:
            raise InvalidInput("not-your-turn")
        if length == table.game.length:
            self.live.save_table(table.after(me.id, event))

    # In a game among friends, which has no teacher to do these.

    @with_lock
    def rematch(self) -> None:
        self._me()
        if self.live.info.friends and (table := self.table(FRIENDS_TABLE)).game.winners:
            rules, seats = table.game.rules, list(table.seats.values())
            fair = even_seats(rules.board_spec, len(seats)) == rules.players  # or else everyone moves on one colour
            self.live.save_table(new_table(table.id, rules, seats if fair else seats[-1:] + seats[:-1]))
