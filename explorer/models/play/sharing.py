"""What is to be shared, and where its link will open."""

from traitlets import Unicode

from explorer.engine.game import Game
from explorer.models.model import Model, Value

POSITION, GAME, COURSE, HOME, OWN_LESSON = "position", "game", "lesson", "home", "own"


class Sharing(Model):
    subject = Value[tuple[str, str]]((HOME, ""))  # one of the above, and for a course its stage, if any
    position = Value[Game | None](None)  # one that is being edited, in place of the table's
    host = Unicode()
    base = Unicode()
