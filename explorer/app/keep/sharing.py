"""What is to be shared, and where its link will open."""

from collections.abc import Sequence

from traitlets import Int, Unicode

from explorer.app.game_models import GameModels
from explorer.app.page_id import PageId
from explorer.app.play.session import any_seed
from explorer.engine.game import Game
from explorer.lessons.courses import PROBABILITY, PROBABILITY_CODE, stages
from explorer.lessons.levels import Lesson, Level
from explorer.lessons.quiz import make_quiz
from explorer.ui.model import Model, Value, batched
from explorer.ui.stored import SHARED, TUPLE, stored

POSITION, GAME, COURSE, HOME, OWN_LESSON = "position", "game", "lesson", "home", "own"
QUIZ = "quiz"
_SUBJECTS = {PageId.HOME: HOME, PageId.LEARN: COURSE, PageId.LESSON: OWN_LESSON, PageId.PLAY: GAME}


class Sharing(Model):
    """The form on the Share page."""

    # One of the above, and for a course its stage, if any.
    subject = stored("subject", Value[tuple[str, str]]((HOME, "")), TUPLE)
    # One that is being edited, in place of the one in Play.
    position = stored("position", Value[Game | None](None), SHARED)
    # A teacher's that is being played, in place of the one being made.
    lesson = stored("lesson", Value[Lesson | None](None), SHARED)
    quiz = stored("quiz", Unicode())  # the code of one that is made already
    quiz_seed = stored("quiz_seed", Int(0))  # for one on a stage
    host = stored("host", Unicode())
    base = stored("base", Unicode())

    @batched()
    def offer(self, page_id: PageId, models: GameModels) -> None:
        """Begin with what that page shows."""
        subject = _SUBJECTS.get(page_id, POSITION)
        self.position = models.position.game if page_id is PageId.POSITION else None
        self.lesson = None
        if page_id is PageId.LEARN and (learner := models.learner):
            if learner.lesson.name == PROBABILITY_CODE:
                subject = PROBABILITY
            elif not learner.level.stage:
                subject, self.lesson = OWN_LESSON, learner.lesson
        self.subject = subject, ""

    def offer_quiz(self, code: str, own_levels: Sequence[Level], models: GameModels) -> None:
        self.quiz_seed = any_seed()
        self.quiz = code or (make_quiz(own_levels, self.quiz_seed).code() if own_levels else "")
        on_stage = not self.quiz and models.spec.teaching.course
        self.subject = QUIZ, stages(models.spec.name)[0] if on_stage else ""

    @batched()
    def offer_stage(self, stage: str, quiz: bool = False) -> None:
        """A stage of the course, or a new quiz on it."""
        self.position, self.lesson, self.quiz, self.quiz_seed = None, None, "", any_seed()
        self.subject = QUIZ if quiz else COURSE, stage
