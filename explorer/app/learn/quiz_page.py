"""A pupil's quiz: one question at a time, then how it went."""

from explorer.app.learn.learner import SOLVED, TRYING, Learner
from explorer.app.learn.lesson_page import LessonView
from explorer.app.learn.progress_page import skill_rows
from explorer.app.page import Page, Widgets, under_way
from explorer.app.page_id import PageId
from explorer.draw import levels as shown
from explorer.draw.classes import quiz_score
from explorer.draw.html import Html, join, plain_refusal, tag
from explorer.engine.game import Game
from explorer.lessons.levels import CHANCE
from explorer.ui.controls import Controls, live


class QuizQuestionView(LessonView):
    """The answer is shown after the one try."""

    def draw(self, ui: Controls) -> object:
        response = self._asking(ui) if self.model.state == TRYING else self._answered(ui)
        return live(self._question(ui)), live(response, kind="status")

    def _asking(self, ui: Controls) -> Html:
        return self._chance_field(ui) if self.model.level.goal.kind == CHANCE else self._unsolved(ui)

    def _answered(self, ui: Controls) -> Html:
        learner, level = self.model, self.model.level
        answer, onward = shown.answer(level, ui.lang, ids=False), tag("p", ui.action("next", self.onward, "primary"))
        if learner.state == SOLVED:
            return join(tag("div.yes", tag("b", "✓ ", ui.say("right")), self._played(ui) or answer), onward)
        told = shown.not_right(level, learner.marks, ui.lang)
        why = plain_refusal(learner.refusal, ui.lang) if learner.refusal else None
        return join(tag("div.alert", told, answer), onward, why)


class QuizPage(Page):
    HANDS_ON = True
    learner: Learner | None = None

    def build(self) -> Widgets:
        self.attempt = attempt = self.workspace.quiz
        self.code, self.jobs = attempt.code, [attempt.job]
        if not attempt.code:
            return [self.note("no-quiz")]
        attempt.follow()
        self.learner = learner = attempt.learner
        if not learner:
            return [self.panel(self.draw)]
        self.on_board, question = learner, self.panel(QuizQuestionView(learner, attempt.go_on).draw, learner)
        return [self.panel(self.heading), question, self.text_view(learner)]

    def outdated(self) -> bool:
        attempt = self.workspace.quiz
        return self.code != attempt.code or self.learner is not attempt.learner or bool(self.code and attempt.outdated)

    def position_shown(self) -> Game | None:
        return self.learner.level.game if self.learner else None

    def heading(self, ui: Controls) -> Html:
        told = ui.say("quiz-question", n=self.attempt.index + 1, total=len(self.attempt.result.rules))
        return tag("p.small", tag("b", told), " ", ui.say("one-try"), data_in_view=self.attempt.index)

    def draw(self, ui: Controls) -> object:
        if not self.attempt.finished:
            return self.heading(ui), under_way(ui, self.attempt.job, self.attempt.go_on)
        hand_in = tag("p.note", ui.say("hand-in"), " ", ui.action("page-progress", self.going(PageId.PROGRESS)))
        return (
            tag("h2", ui.say("quiz-finished"), " ", quiz_score(self.attempt.result, ui.lang)),
            None if self.as_pupil.admitted else hand_in,
            skill_rows(self.workspace, ui, self.attempt.quiz.skills, self.attempt.quiz.rules),
        )
