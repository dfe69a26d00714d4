"""What a teacher's browser keeps: the choices on the pages, and on Binder a backup of each recent class."""

from typing import NamedTuple

from traitlets import Bool, Int, Unicode

from explorer.classroom.shared import export
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.teacher.question import Question
from explorer.ui.model import Model, Value
from explorer.ui.stored import many, simple, stored

INVITE, GRID, QUIZ, TABLES, MANAGE = VIEWS = "invite", "grid", "quiz", "tables", "manage"


class TeacherForm(Model):
    title = stored("title", Unicode())  # of a class not yet started
    code = stored("code", Unicode())  # of the class on show
    view = stored("view", Unicode(INVITE))
    hide_names = stored("hide_names", Bool(False))
    sending = stored("sending", Unicode())  # see `TeacherConnection.send`
    stage = stored("stage", Unicode())  # of today's plan; by default, the first
    lesson = stored("lesson", Unicode())  # in the grid; by default, the last one sent
    quiz = stored("quiz", Unicode())  # whose results are on show; by default, the last one sent
    players = stored("players", Int(2))  # at each new table
    pupil = stored("pupil", Int(0))  # whose board is open
    table = stored("table", Int(0))  # or else the table that is watched
    new_name = Unicode()
    to_confirm = Unicode()  # what the teacher is asked to confirm the loss of
    picked = stored("picked", Value[str | None](None))  # the square of a tally that is being explained

    def __init__(self) -> None:
        super().__init__()
        self.question = self.own(Question())


MOST_COPIES = 5


class ClassCopy(NamedTuple):
    code: str
    title: str
    pupils: int
    met: float  # as in `ClassInfo`
    export: str


class ClassCopies(Model):
    # The latest first.
    copies = stored("copies", Value[tuple[ClassCopy, ...]](()), many(simple(list, lambda data: ClassCopy(*data))))

    def update(self, live: LiveClass, lang: str) -> None:
        others = [copy for copy in self.copies if copy.code != live.code]
        copy = ClassCopy(live.code, live.info.title, len(live.pupils), live.info.met, export.spreadsheet(live, lang))
        self.copies = (copy, *others)[:MOST_COPIES] if live.pupils else tuple(others)

    def remove(self, code: str) -> None:
        self.copies = tuple(copy for copy in self.copies if copy.code != code)
