"""What is to be shared, and where its link will open."""

from traitlets import Unicode

from explorer.app.learn.learner import Learner
from explorer.app.page_id import PageId
from explorer.app.play.timeline import SAVED
from explorer.files.records import Saved
from explorer.lessons import PROBABILITY, Lesson
from explorer.lessons.courses import PROBABILITY_CODE
from explorer.ui import SHARED, TUPLE, Model, Value, stored

POSITION, GAME, COURSE, HOME, OWN_LESSON = "position", "game", "lesson", "home", "own"
QUIZ = "quiz"
_SUBJECTS = {PageId.HOME: HOME, PageId.LEARN: COURSE, PageId.LESSON: OWN_LESSON, PageId.PLAY: GAME}


class Sharing(Model):
    """The form on the Share page."""

    # One of the above, and for a course its stage, if any.
    subject = stored("subject", Value[tuple[str, str]]((HOME, "")), TUPLE)
    game = stored("game", Value[Saved | None](None), SAVED)  # that the page was about
    # A teacher's that is being played, in place of the one being made.
    lesson = stored("lesson", Value[Lesson | None](None), SHARED)
    quiz = stored("quiz", Unicode())  # its code
    host = stored("host", Unicode())
    base = stored("base", Unicode())

    def offer(self, page_id: PageId, learner: Learner | None, game: Saved) -> None:
        """Begin with what that page shows."""
        subject = _SUBJECTS.get(page_id, POSITION)
        self.game = game
        self.lesson = None
        if page_id is PageId.LEARN and learner:
            if learner.lesson.name == PROBABILITY_CODE:
                subject = PROBABILITY
            elif not learner.level.stage:
                subject, self.lesson = OWN_LESSON, learner.lesson
        self.subject = subject, ""

    def offer_lesson(self, entrance: str, own: Lesson | None) -> None:
        """A teacher's lesson, or else a course's stage."""
        self.game, self.lesson = None, own
        subject = OWN_LESSON if own else PROBABILITY if entrance == PROBABILITY else COURSE
        self.subject = subject, entrance.rpartition("-")[2] if subject == COURSE else ""
