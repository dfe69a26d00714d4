"""All that a pupil may do in a class. Each action looks the ticket up again, so a removal takes effect at once."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from explorer.classroom.shared.polls import Poll, Stage
from explorer.classroom.shared.pupils import Bookmark, Pupil, read_name
from explorer.classroom.shared.state import Role, with_lock
from explorer.classroom.shared.tables import FRIENDS_TABLE, Event, Seat, new_table
from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import RULES, Progress, QuizResult, new_identity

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
        """Take a new place, or one that has this very name and no device. Any other is for the teacher to give."""
        live, name = self.live, read_name(typed)
        known = next((pupil for pupil in live.pupils.values() if parsing.fold(pupil.name) == parsing.fold(name)), None)
        if not live.info.running:
            raise InvalidInput("class-code")
        if live.info.friends and known:
            raise InvalidInput("friend-name-taken", name=name)
        if live.info.friends and not self.table(FRIENDS_TABLE).free():
            raise InvalidInput("table-full")
        if known and (known.key or known.name.casefold() != name.casefold() or not live.info.joining_allowed):
            if len(known.requests) >= REQUESTS:
                raise InvalidInput("name-taken", name=name)
            live.save_pupil(replace(known, requests=(*known.requests, self.key)))
        elif known:
            live.save_pupil(replace(known, key=self.key))
        elif not live.info.joining_allowed:
            raise InvalidInput("class-locked")
        elif len(live.pupils) >= limits.PUPILS:
            raise InvalidInput("class-holds", limit=limits.PUPILS, what="pupils")
        else:
            live.save_info(last_id=live.info.last_id + 1)
            live.save_pupil(Pupil(live.info.last_id, name, self.key, Progress(identity=new_identity())))
            if live.info.friends:
                self.sit(FRIENDS_TABLE)

    @with_lock
    def cancel_request(self) -> None:
        self.live.drop_request(self.key)

    # Lessons. A browser can claim any lesson, so the class goes by its own copy.

    def _lesson(self, name: str, index: int) -> Lesson | None:
        lesson = self.live.lessons.get(name)
        return lesson if lesson and 0 <= index < len(lesson.levels) else None

    def _me_at(self, name: str, index: int) -> Pupil:
        return replace(self._me(), bookmark=Bookmark(self.live.info.tasks, name, index))

    def _save(self, pupil: Pupil) -> None:
        if pupil != self.pupil:
            self.live.save_pupil(pupil)

    @with_lock
    def open_level(self, name: str, index: int) -> None:
        if self._lesson(name, index):
            self._save(self._me_at(name, index))

    @with_lock
    def solve(self, name: str, index: int) -> None:
        if lesson := self._lesson(name, index):
            self._save(self._me_at(name, index).with_solution(lesson, index))

    @with_lock
    def take_hint(self, name: str, index: int) -> None:
        if lesson := self._lesson(name, index):
            self._save(self._me_at(name, index).with_help(lesson, index))

    @with_lock
    def miss(self, name: str, index: int, rule: str) -> None:
        """In a level; or, with a lesson that the class does not have, in practice or a quiz."""
        rule = rule if rule in RULES else ""
        if lesson := self._lesson(name, index):
            self._save(self._me_at(name, index).with_mistake(lesson, index, rule))
        else:
            self._save(self._me().with_missed_rule(rule))

    @with_lock
    def answer_quiz(self, name: str, result: QuizResult) -> None:
        """Add the scores that the class does not have yet, if the quiz is one of its own."""
        if (quiz := self.live.quizzes.get(name)) and sorted(result.rules) == sorted(quiz.order("")):
            self._save(self._me().with_quiz(name, result))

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
            self.live.save_table(new_table(table.id, table.game.rules, list(table.seats.values())))

    @with_lock
    def leave_game(self) -> None:
        """The computer takes the seat."""
        if self.live.info.friends and (me := self.pupil):
            self.live.remove_pupil(me.id)
