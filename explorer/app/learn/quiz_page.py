"""A pupil's quiz: one question at a time, then how it went."""

from explorer.app.learn.learner import SOLVED, TRYING, Learner
from explorer.app.learn.lesson_panel import LessonView
from explorer.app.learn.progress_page import skill_rows
from explorer.app.page import Page, Widgets, under_way
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.app.play.turn import TextView
from explorer.draw import levels as shown
from explorer.draw.html import Html, join, plain_refusal, tag
from explorer.engine.game import Game
from explorer.lessons.levels import CHANCE
from explorer.lessons.progress import FULL_SCORE
from explorer.ui.controls import Controls, fields, live
from explorer.ui.jobs import Job


class QuizQuestionView(LessonView):
    """A level's view without Hint and Try again. The answer is shown after the one try."""

    def draw(self, ui: Controls) -> object:
        response = self._asking(ui) if self.model.state == TRYING else self._answered(ui)
        return live(self._question(ui)), live(response, kind="status")

    def _asking(self, ui: Controls) -> Html:
        learner, kind = self.model, self.model.level.goal.kind
        if kind == CHANCE:
            typed = ui.entry(ui.say("your-chance-as"), *learner.bind(Learner.typed))
            return fields(typed, ui.action("check", learner.check_chance, "primary"), kind="answer")
        if kind == "mark":
            return tag("div.row", ui.action("check", learner.check_marks, "primary"))
        if not learner.moving:
            return self._options(ui)
        may_pass = turn.may_pass(learner.session)
        skip = ui.button(ui.say("skip", game=learner.level.game.name), learner.skip) if may_pass else None
        return join(self._progress(ui), tag("div.row", skip))

    def _answered(self, ui: Controls) -> Html:
        learner, level = self.model, self.model.level
        answer, onward = shown.answer(level, ui.lang, ids=False), tag("p", ui.action("next", self._onward, "primary"))
        if learner.state == SOLVED:
            return join(tag("div.yes", tag("b", "✓ ", ui.say("right")), self._played(ui) or answer), onward)
        marking = level.goal.kind == "mark"
        told = shown.marks_verdict(level, learner.marks, ui.lang) if marking else tag("b", "✗ ", ui.say("wrong"))
        why = plain_refusal(learner.refusal, ui.lang) if learner.refusal else None
        return join(tag("div.alert", told, answer), onward, why)


class QuizPage(Page):
    HANDS_ON = True
    learner: Learner | None = None

    def build(self) -> Widgets:
        self.attempt = attempt = self.workspace.quiz
        self.code = attempt.code
        if not attempt.code:
            return [self.note("no-quiz")]
        attempt.follow()
        self.learner = learner = attempt.learner
        if not learner:
            return [self.panel(self.draw)]
        self.on_board, lang, notices = learner, self.lang, self.context.notices
        return [
            self.panel(self.heading),
            QuizQuestionView(learner, lang=lang, notices=notices, onward=attempt.go_on),
            TextView(learner, lang=lang, notices=notices),
        ]

    def outdated(self) -> bool:
        attempt = self.workspace.quiz
        return self.code != attempt.code or self.learner is not attempt.learner or bool(self.code and attempt.outdated)

    def jobs(self) -> list[Job]:
        return [self.workspace.quiz.job]

    def position_shown(self) -> Game | None:
        return self.learner.level.game if self.learner else None

    def heading(self, ui: Controls) -> Html:
        told = ui.say("quiz-question", n=self.attempt.index + 1, total=len(self.attempt.result.rules))
        return tag("p.small", tag("b", told), " ", ui.say("one-try"), data_in_view=self.attempt.index)

    def draw(self, ui: Controls) -> object:
        if not self.attempt.finished:
            return self.heading(ui), under_way(ui, self.attempt.job, self.attempt.go_on)
        result = self.attempt.result
        right = ui.say("quiz-score", n=result.scores.count(FULL_SCORE), total=len(result.scores))
        hand_in = tag("p.note", ui.say("hand-in"), " ", ui.action("page-progress", self.going(PageId.PROGRESS)))
        return (
            tag("h2", ui.say("quiz-finished"), " ", right),
            None if self.context.as_pupil.admitted else hand_in,
            skill_rows(self.workspace, ui, self.attempt.quiz.skills, self.attempt.quiz.rules),
        )
