"""What a browser keeps of a live class, for a pupil and for a teacher. The class itself is on the server."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from traitlets import Bool, Float, Int, Unicode

from explorer.classroom.shared.export import backup_text
from explorer.classroom.shared.polls import Poll, Stage
from explorer.classroom.shared.pupils import Answer
from explorer.classroom.shared.registry import read_code
from explorer.classroom.shared.state import LiveClass, Taught
from explorer.draw import Scene
from explorer.draw.levels import answer_scene, question_scene
from explorer.lessons import Level
from explorer.ui import TUPLE, BoardModel, Model, Value, many, stored
from explorer.ui.model import SET, simple


class MarksChanged(NamedTuple):
    poll: int
    marks: frozenset[str]


class PollAnswer(BoardModel):
    """A pupil's answer to the class's question, until it is sent."""

    about = stored("about", Unicode())  # the class and the question
    marks = stored("marks", Value[frozenset[str]](frozenset()), SET)
    typed = stored("typed", Unicode())
    poll: Poll
    _followed = False  # what a browser hands back has no question in it

    def follow(self, code: str, poll: Poll, sent: Answer | None) -> None:
        self._followed = True
        self.poll, about = poll, f"{code}/{poll.id}"
        if about != self.about or poll.stage is not Stage.OPEN:
            self.about, self.marks, self.typed = about, frozenset(sent or () if poll.kind == "mark" else ()), ""
        self.touch()

    def is_for(self, code: str, poll: Poll) -> bool:
        return self._followed and self.about == f"{code}/{poll.id}"

    def moment(self) -> object:
        return self.about

    @property
    def level(self) -> Level:
        return self.poll.level

    def click(self, square: str) -> None:
        if self.poll.kind == "mark" and self.poll.stage is Stage.OPEN:
            self.marks ^= {square} - {self.level.goal.source}
            self.announce(MarksChanged(self.poll.id, self.marks))

    def scene(self, lang: str) -> Scene:
        if self.poll.stage is not Stage.REVEALED:
            return replace(question_scene(self.level, lang), marks=self.marks)
        scene = answer_scene(self.level, lang)
        if not (nearest := self.poll.nearest_miss(self.marks)):
            return replace(scene, marks=self.marks)
        return replace(scene, marks=self.marks & self.poll.truth, refused=nearest[0], refusal=nearest[1])


class Invited:
    """A class's link has been followed, perhaps by the next pupil."""


class Enrolment(Model):
    # Typed, or from a link.
    code = stored("code", Unicode())
    name = stored("name", Unicode())
    with_friends = stored("with_friends", Bool(False))  # the code is for a game among friends, and not a class
    brings = stored("brings", Bool(True))  # whether the work on this device that has no name is this pupil's

    ticket = stored("ticket", Unicode())  # this device's secret, by which every class knows it
    joined = stored("joined", Unicode())  # the code of the class that it last turned to
    period = stored("period", Int(0))  # of that class, when we last looked
    present = stored("present", Bool(False))  # whether we had a place in a running class when we last looked
    # How many things the teacher had sent when we last looked; -1 until this device has a place.
    followed = stored("followed", Int(-1))
    table = stored("table", Int(0))  # the last one that we were taken to
    round = stored("round", Int(0))  # of the league, when we last looked
    asking = stored("asking", Bool(False))  # after a lesson's link, until the pupil says who they are
    found_as = stored("found_as", Unicode())  # the name that the device had then

    def __init__(self) -> None:
        super().__init__()
        self.poll_answer = self.own(PollAnswer())
        self.had_place = False  # or asked for one, since the pupil last gave one up

    def invite(self, code: str, with_friends: bool = False) -> None:
        """Follow a link to a class, or to a game among friends."""
        self.announce(Invited())
        self.code, self.joined, self.with_friends = code, read_code(code), with_friends


INVITE, GRID, QUIZ, TABLES, MANAGE = VIEWS = "invite", "grid", "quiz", "tables", "manage"
OWN_LESSON = "own"  # the one being written
AS_IN_PLAY = "play"
NAMES_SHOWN = 60  # seconds
MOST_COPIES = 5


class TeacherForm(Model):
    title = stored("title", Unicode())  # of a class not yet started
    code = stored("code", Unicode())  # of the class on show
    view = stored("view", Unicode(INVITE))
    projected = stored("projected", Bool(False))  # whether the class has been shown this screen
    names_until = Float(0)  # when names beside results are hidden again
    topic = stored("topic", Unicode())  # of the plan, if it is not the game's own period
    sending = stored("sending", Unicode())  # see `TeacherConnection.send`
    game = stored("skills_of", Unicode())  # whose skills are on show; by default, the one last taught
    skills = stored("skills", Value[tuple[str, ...] | None](None), TUPLE)  # for the next quiz; by default, those taught
    quiz = stored("quiz", Unicode())  # whose results are on show; by default, the last one sent
    # With no live class.
    quiz_seed = stored("quiz_seed", Int(0))
    taught = stored("taught", Value[Taught](()), TUPLE)  # as a class keeps it, with a day's number for each period
    # The tables.
    league_game = stored("league_game", Unicode())  # see `TeacherConnection.league_games`
    on_paper = stored("on_paper", Bool(False))
    standings = Bool(False)  # whether they are on show
    entered = Value[dict[int, bool]]({})  # the pupils who were ticked or unticked for the league
    players = stored("players", Int(2))  # at each new table
    pupil = stored("pupil", Int(0))  # whose board is open
    table = stored("table", Int(0))  # or else the table that is watched
    new_name = Unicode()
    to_confirm = Unicode()  # what the teacher is asked to confirm the loss of
    picked = stored("picked", Value[str | None](None))  # the square of a tally that is being explained

    @property
    def names_shown(self) -> bool:
        return time.time() < self.names_until

    def confirm(self, erase: Callable[[], object]) -> None:
        self.to_confirm = ""
        erase()

    def show_names(self, shown: bool) -> None:
        self.names_until = time.time() + NAMES_SHOWN if shown else 0


class ClassCopy(NamedTuple):
    code: str
    title: str
    pupils: int
    met: float  # as in `ClassInfo`
    backup: str


class ClassCopies(Model):
    # The latest first.
    copies = stored("copies", Value[tuple[ClassCopy, ...]](()), many(simple(list, lambda data: ClassCopy(*data))))

    def update(self, live: LiveClass) -> None:
        others = [copy for copy in self.copies if copy.code != live.code]
        copy = ClassCopy(live.code, live.info.title, len(live.pupils), live.info.met, backup_text(live))
        self.copies = (copy, *others)[:MOST_COPIES] if live.pupils else tuple(others)

    def remove(self, code: str) -> None:
        self.copies = tuple(copy for copy in self.copies if copy.code != code)
