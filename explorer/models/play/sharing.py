"""What is to be shared, and where its link will open."""

from traitlets import Int, Unicode

from explorer.engine.game import Game
from explorer.models.model import Model, Value

POSITION, GAME, COURSE, HOME, OWN_LESSON = "position", "game", "lesson", "home", "own"
QUIZ = "quiz"


class Sharing(Model):
    subject = Value[tuple[str, str]]((HOME, ""))  # one of the above, and for a course its stage, if any
    position = Value[Game | None](None)  # one that is being edited, in place of the table's
    quiz = Unicode()  # the code of one that is made already
    quiz_seed = Int(0)  # for one on a stage
    host = Unicode()
    base = Unicode()
