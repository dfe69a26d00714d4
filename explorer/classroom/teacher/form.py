"""What the teacher has chosen on the pages of a live class. The class itself is on the server."""

from traitlets import Bool, Int, Unicode

from explorer.classroom.teacher.question import Question
from explorer.ui.model import Model, Value

INVITE, GRID, QUIZ, TABLES, MANAGE = VIEWS = "invite", "grid", "quiz", "tables", "manage"


class TeacherForm(Model):
    title = Unicode()  # of a class not yet started
    code = Unicode()  # of the class on show
    view = Unicode(INVITE)
    hide_names = Bool(False)
    sending = Unicode()  # see `TeacherConnection.send`
    stage = Unicode()  # of today's plan; by default, the first
    lesson = Unicode()  # in the grid; by default, the last one sent
    quiz = Unicode()  # whose results are on show; by default, the last one sent
    players = Int(2)  # at each new table
    pupil = Int(0)  # whose board is open
    table = Int(0)  # or else the table that is watched
    new_name = Unicode()
    to_confirm = Unicode()  # what the teacher is asked to confirm the loss of
    picked = Value[str | None](None)  # the square of a tally that is being explained

    def __init__(self) -> None:
        super().__init__()
        self.question = self.own(Question())
