"""A pupil's membership of a live class, and their unsent answer. The class itself is on the server."""

from dataclasses import replace
from typing import NamedTuple

from traitlets import Bool, Int, Unicode

from explorer.classroom.shared.polls import Poll, Stage
from explorer.classroom.shared.pupils import Answer
from explorer.classroom.shared.registry import read_code
from explorer.draw.levels import answer_scene, question_scene
from explorer.draw.scene import Scene
from explorer.lessons.levels import Level
from explorer.ui.model import BoardModel, Model, Value, batched
from explorer.ui.stored import SET, stored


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

    @batched()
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
    invited = stored("invited", Int(0))  # to this table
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

    @batched()
    def invite(self, code: str, table: int, with_friends: bool = False) -> None:
        """Follow a link to a class, and perhaps to one of its tables."""
        self.announce(Invited())
        self.code, self.joined, self.invited, self.with_friends = code, read_code(code), table, with_friends
