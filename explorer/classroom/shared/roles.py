"""All that a pupil, and all that a teacher, may do in a class."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from explorer.classroom.shared.polls import Poll, Stage
from explorer.classroom.shared.pupils import Bookmark, Pupil, read_name, read_pupil
from explorer.classroom.shared.state import Role, check_room, with_lock
from explorer.classroom.shared.tables import (
    COMPUTER,
    FRIENDS_TABLE,
    Event,
    GameTable,
    Match,
    Seat,
    new_table,
    pairings,
    random_seating,
)
from explorer.engine import Game, InvalidInput, Rules, limits, parsing
from explorer.files import codes, positions, records
from explorer.lessons import Lesson, Level, Progress, Quiz, course, entrances, own, topic_of

REQUESTS = 3  # devices that may wait for one pupil's place


@dataclass(frozen=True)
class PupilRole(Role):
    """Each action looks the ticket up again, so a removal takes effect at once."""

    key: str

    @property
    def pupil(self) -> Pupil | None:
        return next((pupil for pupil in self.live.pupils.values() if pupil.key == self.key), None)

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
    def hand_over(self, number: int, computer: bool) -> None:
        me, table = self._me(), self.table(number)
        if not (colour := table.colour_of(me.id)):
            raise InvalidInput("no-table")
        self.live.save_table(table.with_seat(colour, Seat(me.id, computer)))

    @with_lock
    def play(self, number: int, length: int, event: Event) -> None:
        """`length` is that of the game on screen: a click made before the last change is dropped."""
        me, table = self._me(), self.table(number)
        if self.live.info.paused or self.live.poll or self.live.awarded(table):
            raise InvalidInput("not-your-turn")
        if length == table.game.length:
            self.live.save_table(table.after(me.id, event))

    # In a game among friends, which has no teacher to do these.

    @with_lock
    def rematch(self) -> None:
        self._me()
        if self.live.info.friends and (table := self.table(FRIENDS_TABLE)).game.winners:
            rules = table.game.rules
            seats = {now: table.seats[before] for before, now in positions.rematch_colours(rules).items()}
            self.live.save_table(new_table(table.id, rules, [seats[colour] for colour in rules.players]))


class TeacherRole(Role):
    """Only a page that showed the teacher's secret is given this role."""

    def _announce(self, **changes: object) -> None:
        self.live.save_info(**changes)
        self.live.screens.notify_all()

    @with_lock
    def begin_period(self) -> None:
        """No device has a place until it says who is at it, and nobody new gets in without the teacher."""
        live, info = self.live, self.live.info
        if info.running and not live.abandoned:
            return
        live.note_devices(*(pupil.key for pupil in live.pupils.values() if pupil.key))
        for pupil in live.pupils.values():
            live.save_pupil(replace(pupil, key="", before=None))
        self._announce(
            running=True,
            period=info.period + 1,
            joining_allowed=info.joining_allowed and not live.pupils,
            requests={},
            task={},
            last_table_before_task=0 if info.friends else info.last_table,
        )

    @with_lock
    def end(self) -> None:
        met = self.live.info.met
        self.close_poll()
        self._announce(running=False, paused=False, requests={}, met=met)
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
        if (other := self.live.pupil_named(name)) and other.id != number:
            raise InvalidInput("name-taken", name=name)
        if number in pupils:
            self.live.save_pupil(replace(pupils[number], name=name))
            self.live.screens.notify([number])

    @with_lock
    def remove(self, number: int) -> None:
        self.live.remove_pupil(number)

    @with_lock
    def add(self, typed: str) -> None:
        """For a pupil with no device, who plays on paper."""
        if self.live.pupil_named(name := read_name(typed)):
            raise InvalidInput("name-taken", name=name)
        self.live.add_pupil(name)

    @with_lock
    def answer_requests(self, let_in: bool, *keys: str) -> None:
        for key in keys:
            if let_in and (name := self.live.info.requests.get(key)):
                self.live.let_in(key, name)
            self.live.drop_request(key)

    @with_lock
    def undo_arrival(self, number: int) -> None:
        """Someone else took this name. Free the place, with the work as they found it."""
        live, pupil = self.live, self.live.pupils.get(number)
        if pupil and pupil.before is not None:
            live.save_info(undone={**live.info.undone, pupil.key: number})
            live.marks = {other: marks for other, marks in live.marks.items() if other != number}
            live.save_pupil(read_pupil(number, {**pupil.before, "name": pupil.name}))
            live.screens.notify([number, None])

    @with_lock
    def let_in_instead(self, key: str) -> None:
        """The device that has the name is someone else's, so its work is undone first."""
        if (name := self.live.info.requests.get(key)) and (pupil := self.live.pupil_named(name)):
            self.undo_arrival(pupil.id)
        self.answer_requests(True, key)

    # Sending everyone something.

    @with_lock
    def note_taught(self, what: str = "") -> None:
        info = self.live.info
        if (info.period, what) not in (info.taught[-1:] if what else info.taught):
            self.live.save_info(taught=(*info.taught, (info.period, what)))

    def _send(self, task: Mapping[str, str], taught: str = "", **more: object) -> None:
        self.close_poll()
        self.note_taught(taught)
        info = self.live.info
        self._announce(task=task, tasks=info.tasks + 1, last_table_before_task=info.last_table, paused=False, **more)

    @with_lock
    def send_course(self, entrance: str) -> None:
        name, _ = entrances()[parsing.one_of(entrance, entrances())]
        self._send({"lesson": entrance}, entrance, lesson=course(name).name)

    @with_lock
    def send_lesson(self, lesson: Lesson) -> None:
        check_room(self.live.info.lessons.keys() - {lesson.name}, limits.CLASS_LESSONS, "lessons")
        data = own.lesson_data(lesson)
        lessons = {**self.live.info.lessons, lesson.name: data}
        self.live.lessons = self.live.lessons | {lesson.name: lesson}

        def carry_over(progress: Progress) -> None:
            for one in self.live.lessons.values():
                if one is lesson or one.name in progress.done | progress.helped:
                    progress.carry_over(one)

        for pupil in self.live.pupils.values():
            self.live.save_pupil(pupil.with_progress(carry_over))
        self._send({"code": codes.pack(data)}, lesson.name, lesson=lesson.name, lessons=lessons)

    @with_lock
    def send_quiz(self, quiz: Quiz) -> None:
        check_room(self.live.info.quizzes, limits.QUIZZES, "quizzes")
        self.live.quizzes = self.live.quizzes | {quiz.name: quiz}
        self._send({"quiz": quiz.code()}, "quiz", quizzes=(*self.live.info.quizzes, quiz.code()))

    @with_lock
    def send_practice(self, game: str, skill: str = "") -> None:
        """With no skill's key, each pupil practises their own shakiest."""
        self._send({"game": game, "practice": skill})

    @with_lock
    def send_position(self, game: Game, about: Mapping[str, str]) -> None:
        """`about` may name the page to open it on, and the event and square of an experiment."""
        self._send({"code": codes.pack(records.record(records.turn_so_far(game))), **about})

    # Polls.

    @with_lock
    def ask(self, level: Level) -> None:
        check_room(self.live.polls, limits.POLLS, "questions")
        self.close_poll()
        self.live.marks = {}
        self.live.save_poll(Poll(self.live.next_poll_id(), level))

    @with_lock
    def show(self, stage: Stage) -> None:
        """Move the poll on to a later stage. When it closes, its answers are collected and count toward skills."""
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
        if poll.id in answers:
            topic, right = topic_of(poll.level), poll.is_right(answers[poll.id])
            collected = collected.with_progress(lambda done: done.note_answer(topic, right, poll.level.game.name))
        if collected != pupil:
            self.live.save_pupil(collected)

    @with_lock
    def withdraw_poll(self) -> None:
        if (poll := self.live.poll) and poll.stage is Stage.OPEN:
            self.live.save_poll(replace(poll, stage=Stage.OVER, withdrawn=True))

    def close_poll(self) -> None:
        self.show(Stage.OVER)

    # Tables.

    def _new_table(self, rules: Rules, seats: list[Seat], starter: str = "") -> GameTable:
        check_room(self.live.tables, limits.TABLES, "tables")
        self.live.save_info(last_table=self.live.info.last_table + 1)
        self.live.save_table(table := new_table(self.live.info.last_table, rules, seats, starter))
        return table

    def unseated(self) -> list[int]:
        """The pupils who are connected, and in no game that is still going on."""
        live = self.live
        going_on = [table for table in live.tables.values() if not (table.game.winners or live.awarded(table))]
        busy = {pupil for table in going_on for pupil in table.pupils()}
        return sorted(live.screens.of_pupils().keys() & live.pupils.keys() - busy)

    @with_lock
    def pair(self, rules: Rules) -> None:
        if not (pupils := self.unseated()):
            raise InvalidInput("nobody-to-seat" if self.live.screens.of_pupils() else "nobody-here")
        for seats in random_seating(pupils, len(rules.players)):
            self._new_table(rules, seats)
        self._begin_games()

    def _begin_games(self, **changes: object) -> None:
        self.close_poll()
        self.note_taught()
        self._announce(paused=False, **changes)

    def next_round(self, rules: Rules, pupils: Collection[int], on_paper: bool) -> None:
        """The last round's tables close. Pairing a large class takes a moment, so the class is not held meanwhile."""
        live, rounds = self.live, self.live.info.league
        check_room(rounds, limits.ROUNDS, "rounds")
        if not pupils:
            raise InvalidInput("nobody-here")
        matches = pairings(rounds, pupils)
        with live.lock:
            if len(live.info.league) == len(rounds):  # or another of the teacher's pages was quicker
                live.drop_tables(*(match.table for match in live.info.matches))
                here = {pupil.id for pupil in live.pupils.values() if pupil.key}
                seated = []
                for match in matches:
                    on_screen = COMPUTER in match.players or not on_paper
                    playable = on_screen and {*match.players} - {COMPUTER} <= here
                    seated.append(self._seated(match, rules) if playable else match)
                self._begin_games(league=(*live.info.league, tuple(seated)))

    def _seated(self, match: Match, rules: Rules) -> Match:
        seats = [Seat(computer=True) if player == COMPUTER else Seat(player) for player in match.players]
        return match._replace(table=self._new_table(rules, seats, rules.players[match.players.index(match.starter)]).id)

    @with_lock
    def set_winner(self, rounds: int, player: int, winner: int | None) -> None:
        if rounds == len(self.live.info.league):
            self.live.set_winner(player, winner)

    @with_lock
    def clear_league(self) -> None:
        self._announce(league=())

    @with_lock
    def invite(self, rules: Rules) -> None:
        """Make a table of free seats, for a game among friends."""
        self._new_table(rules, [Seat() for _ in rules.players])

    @with_lock
    def hand_over(self, number: int, colour: str, computer: bool) -> None:
        table = self.table(number)
        self.live.save_table(table.with_seat(colour, table.seats[colour]._replace(computer=computer)))
        self.live.screens.notify_all()

    @with_lock
    def clear_tables(self) -> None:
        self.live.drop_tables(*self.live.tables)
        self.live.screens.notify_all()
