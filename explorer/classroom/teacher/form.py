"""What a teacher's browser keeps: the choices on the pages, and on Binder a backup of each recent class."""

import time
from collections.abc import Callable
from typing import NamedTuple

from traitlets import Bool, Float, Int, Unicode

from explorer.classroom.shared.export import backup_text
from explorer.classroom.shared.state import LiveClass, Taught
from explorer.ui.model import Model, Value, batched
from explorer.ui.stored import TUPLE, many, simple, stored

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

    @batched()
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
