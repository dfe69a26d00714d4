"""All that a teacher may do to a class. Only a page that showed the teacher's secret is given this role."""

from collections.abc import Mapping
from dataclasses import replace

from explorer.classroom.shared.polls import Poll, Stage
from explorer.classroom.shared.pupils import Pupil, read_name
from explorer.classroom.shared.state import Role, with_lock
from explorer.classroom.shared.tables import GameTable, Seat, new_table, random_seating
from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.files import codes, records
from explorer.lessons import own
from explorer.lessons.courses import course, entrances
from explorer.lessons.levels import Lesson, Level
from explorer.lessons.quiz import Quiz


def lesson_task(lesson: Lesson) -> dict[str, str]:
    """The task that opens a teacher's own lesson."""
    return {"code": codes.pack(own.lesson_data(lesson))}


class TeacherRole(Role):
    def _announce(self, **changes: object) -> None:
        self.live.save_info(**changes)
        self.live.screens.notify_all()

    @with_lock
    def reopen(self) -> None:
        self._announce(running=True)

    @with_lock
    def end(self) -> None:
        self.close_poll()
        self._announce(running=False, paused=False)
        self.live.store.checkpoint()

    @with_lock
    def pause(self, paused: bool) -> None:
        self._announce(paused=paused)

    @with_lock
    def allow_joining(self, joining_allowed: bool) -> None:
        self._announce(joining_allowed=joining_allowed)

    # Pupils.

    @with_lock
    def rename(self, number: int, typed: str) -> None:
        name, pupils = read_name(typed), self.live.pupils
        if any(parsing.fold(other.name) == parsing.fold(name) for other in pupils.values() if other.id != number):
            raise InvalidInput("name-taken", name=name)
        if number in pupils:
            self.live.save_pupil(replace(pupils[number], name=name))
            self.live.screens.notify([number])

    @with_lock
    def remove(self, number: int) -> None:
        self.live.remove_pupil(number)

    @with_lock
    def answer_request(self, key: str, let_in: bool) -> None:
        """Let a waiting device in, which puts the pupil's last device out; or refuse it."""
        live, number = self.live, self.live.requests.get(key)
        if number is not None and let_in:
            live.save_pupil(replace(live.pupils[number], key=key, requests=()))
        live.drop_request(key)
        live.screens.notify_all()

    # Sending everyone something.

    def _send(self, task: Mapping[str, str], **more: object) -> None:
        self.close_poll()
        info = self.live.info
        self._announce(task=task, tasks=info.tasks + 1, last_table_before_task=info.last_table, paused=False, **more)

    @with_lock
    def send_course(self, entrance: str) -> None:
        name, _ = entrances()[parsing.one_of(entrance, entrances())]
        self._send({"lesson": entrance}, lesson=course(name).name)

    @with_lock
    def send_lesson(self, lesson: Lesson) -> None:
        data = own.lesson_data(lesson)
        lessons = {**self.live.info.lessons, lesson.name: data}
        if len(lessons) > limits.CLASS_LESSONS:
            raise InvalidInput("class-holds", limit=limits.CLASS_LESSONS, what="lessons")
        self.live.lessons = self.live.lessons | {lesson.name: lesson}
        self._send(lesson_task(lesson), lesson=lesson.name, lessons=lessons)

    @with_lock
    def send_quiz(self, quiz: Quiz) -> None:
        if len(self.live.info.quizzes) >= limits.QUIZZES:
            raise InvalidInput("class-holds", limit=limits.QUIZZES, what="quizzes")
        self.live.quizzes = self.live.quizzes | {quiz.name: quiz}
        self._send({"quiz": quiz.code()}, quizzes=(*self.live.info.quizzes, quiz.code()))

    @with_lock
    def send_practice(self, quiz: Quiz, topic: str) -> None:
        """Send exercises on one of a quiz's topics, with the quiz's board and rules."""
        self._send({"quiz": quiz.code(), "practice": parsing.one_of(topic, quiz.topics)})

    @with_lock
    def send_position(self, game: Game, about: Mapping[str, str]) -> None:
        """`about` may name the page to open it on, and the event and square of an experiment."""
        self._send({"code": codes.pack(records.record(records.turn_so_far(game))), **about})

    # Polls.

    @with_lock
    def ask(self, level: Level) -> None:
        if len(self.live.polls) >= limits.POLLS:
            raise InvalidInput("class-holds", limit=limits.POLLS, what="questions")
        self.close_poll()
        self.live.marks = {}
        self.live.save_poll(Poll(self.live.next_poll_id(), level))

    @with_lock
    def show(self, stage: Stage) -> None:
        """Move the poll on to a later stage. When it closes, its answers are collected and its mistakes count."""
        live, poll = self.live, self.live.poll
        if not poll or stage <= poll.stage:
            return
        if poll.stage is Stage.OPEN:
            for pupil in live.pupils.values():
                self._collect(poll, pupil)
        live.save_poll(replace(poll, stage=stage))

    def _collect(self, poll: Poll, pupil: Pupil) -> None:
        """What is marked now is the answer, sent or not. To unmark everything takes the answer back."""
        answers, marks = dict(pupil.answers), self.live.marks.get(pupil.id)
        if marks:
            answers[poll.id] = marks
        elif marks is not None and answers.get(poll.id):
            del answers[poll.id]
        collected = replace(pupil, answers=answers)
        if poll.id in answers and not poll.is_right(answers[poll.id]):
            collected = collected.with_missed_rule(poll.rule_missed(answers[poll.id]))
        if collected != pupil:
            self.live.save_pupil(collected)

    @with_lock
    def withdraw_poll(self) -> None:
        if (poll := self.live.poll) and poll.stage is Stage.OPEN:
            self.live.save_poll(replace(poll, stage=Stage.OVER, withdrawn=True))

    def close_poll(self) -> None:
        self.show(Stage.OVER)

    # Tables.

    def _new_table(self, rules: Rules, seats: list[Seat]) -> GameTable:
        if len(self.live.tables) >= limits.TABLES:
            raise InvalidInput("class-holds", limit=limits.TABLES, what="tables")
        self.live.save_info(last_table=self.live.info.last_table + 1)
        self.live.save_table(table := new_table(self.live.info.last_table, rules, seats))
        return table

    def unseated(self) -> list[int]:
        """The pupils who are connected, and in no game that is still going on."""
        live = self.live
        busy = {pupil for table in live.tables.values() if not table.game.winners for pupil in table.pupils()}
        return sorted(live.screens.of_pupils().keys() & live.pupils.keys() - busy)

    @with_lock
    def pair(self, rules: Rules) -> None:
        if not (pupils := self.unseated()):
            raise InvalidInput("nobody-to-seat" if self.live.screens.of_pupils() else "nobody-here")
        for seats in random_seating(pupils, len(rules.players)):
            self._new_table(rules, seats)
        self.close_poll()
        self._announce(paused=False)

    @with_lock
    def invite(self, rules: Rules) -> int:
        """Make a table of free seats, for whoever follows its link, and return its id."""
        table = self._new_table(rules, [Seat() for _ in rules.players])
        self.live.screens.notify_all()
        return table.id

    @with_lock
    def hand_over(self, number: int, colour: str, computer: bool) -> None:
        table = self.table(number)
        self.live.save_table(table.with_seat(colour, table.seats[colour]._replace(computer=computer)))
        self.live.screens.notify_all()

    @with_lock
    def clear_tables(self, *numbers: int) -> None:
        for number in numbers:
            self.live.drop_table(number)
        self.live.screens.notify_all()
