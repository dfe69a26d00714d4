"""A pupil's way through a quiz. The scores are kept in their progress."""

from dataclasses import replace

from traitlets import Unicode

from explorer.app.learn.learner import SOLVED, TRYING, WRONG, Learner, LevelAttempt
from explorer.draw.levels import answer_scene
from explorer.draw.scene import Scene
from explorer.engine.moves import Refusal
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import FULL_SCORE, Progress, QuizResult
from explorer.lessons.quiz import Quiz, read_quiz
from explorer.ui.jobs import Job, Steps
from explorer.ui.model import Model, Value, batched
from explorer.ui.stored import stored


class OneTry(Learner):
    """A level with no lights, no hints and no second try."""

    @property
    def score(self) -> int:
        if self.level.goal.kind == "mark":
            return round(FULL_SCORE * self.level.count_marks(self.marks).credit)
        return FULL_SCORE if self.state == SOLVED else 0

    def _miss(self, refusal: Refusal | None) -> None:
        if refusal and self.moving and not self.session.refused:  # to pick up a piece that is stuck is no answer
            return
        self.state, self.refusal = WRONG, refusal
        super()._miss(refusal)

    def _light(self) -> None:
        pass

    def click(self, square: str) -> None:
        if self.state == TRYING:
            super().click(square)

    def scene(self, lang: str) -> Scene:
        if self.state != WRONG:
            return super().scene(lang)
        answer = answer_scene(self.level, lang)
        return replace(answer, marks=self.marks - {self.refused}, refused=self.refused) if self.marks else answer


class QuizAttempt(Model):
    code = stored("code", Unicode())  # of the quiz, as a link carries it
    learner = Value[OneTry | None](None)  # none until the question is found, and after the last

    def __init__(self, progress: Progress, job: Job) -> None:
        super().__init__()
        self.progress, self.job = progress, self.own(job)
        self.index = 0  # of the question on show
        self._quiz: Quiz | None = None
        self._opened_for = ("", "")  # the code and the pupil's identity

    @property
    def quiz(self) -> Quiz:
        if not self._quiz or self._opened_for[0] != self.code:
            self._quiz, self._opened_for = read_quiz(self.code), (self.code, "")
        return self._quiz

    @property
    def result(self) -> QuizResult:
        return self.progress.quizzes.get(self.quiz.name) or QuizResult(self.quiz.order(self.progress.identity))

    @property
    def finished(self) -> bool:
        return len(self.result.scores) >= len(self.result.rules)

    @property
    def outdated(self) -> bool:
        """Whether the quiz or the pupil has changed, or the question on show was answered in another tab."""
        waiting = not self.learner or self.learner.state == TRYING
        changed = self._opened_for != (self.code, self.progress.identity)
        return changed or (waiting and self.index != len(self.result.scores))

    def follow(self) -> None:
        if self.outdated or not (self.learner or self.job.running or self.finished):
            self.go_on()

    @batched()
    def go_on(self) -> None:
        """Show the first question that has no answer, or else the results."""
        self.index, self.learner = len(self.result.scores), None
        self._opened_for = self.code, self.progress.identity
        self.job.stop()
        self.touch()
        if not self.finished:
            self.job.begin(self._finding(self.result.rules))

    def _finding(self, topics: tuple[str, ...]) -> Steps:
        topic = topics[self.index]
        level = yield from self.quiz.question(self.progress.identity, topic, topics[: self.index].count(topic))
        self.learner = self.own(OneTry(Lesson("", (level,)), 0, self.progress))

    def announce(self, news: object) -> None:
        if isinstance(news, LevelAttempt) and self.learner and self.index == len((result := self.result).scores):
            self.progress.add_quiz(self.quiz.name, result._replace(scores=(*result.scores, self.learner.score)))
        super().announce(news)
