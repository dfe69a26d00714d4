"""One level of a lesson: its question, and the response to the pupil's try."""

from explorer.app.learn.learner import MOST_HINTS, SOLVED, TRYING, WRONG, Learner
from explorer.app.play import turn
from explorer.draw import chances, game_log
from explorer.draw import levels as shown
from explorer.draw.html import Html, chip, confetti, join, plain_refusal, tag
from explorer.draw.rulebook import plain_entry
from explorer.engine.moves import Refusal
from explorer.lessons.levels import CHANCE, MOVING
from explorer.ui.controls import Action, Controls, do, fields, live
from explorer.ui.model import Notices
from explorer.ui.panel import Panel


class LessonView(Panel[Learner]):
    """`onward` is what Next does; by default, it goes on through the lesson."""

    def __init__(
        self, model: Learner, *, lang: str = "en", notices: Notices | None = None, onward: Action | None = None
    ) -> None:
        self._onward = onward or model.go_on
        super().__init__(model, lang=lang, notices=notices)

    def draw(self, ui: Controls) -> object:
        if self.model.level.goal.kind == CHANCE:
            return live(self._question(ui)), self._chance(ui)
        response = self._solved(ui) if self.model.state == SOLVED else self._unsolved(ui)
        by_buttons = self.model.level.goal.kind in ("rule", "quiz")  # a phone then gives the board less room
        return live(self._question(ui), kind="by-buttons" * by_buttons), live(response, kind="status")

    def _question(self, ui: Controls) -> Html:
        learner, level = self.model, self.model.level
        in_hand = learner.moving or learner.probing
        return join(
            tag("p", level.story(ui.lang)),
            shown.task(level, ui.lang),
            tag("div.row", chip(learner.session.game.turn), turn.dice_or_cards(ui, learner)) if in_hand else None,
            shown.given(level, ui.lang, not in_hand),
        )

    def _chance(self, ui: Controls) -> Html:
        """A wrong answer can be corrected in place. The first hint is the method, and the second the lit table."""
        learner, experiment = self.model, self.model.level.experiment
        remark = tag("p", chances.remark(learner.verdict, experiment, ui.lang)) if learner.verdict else None
        if learner.state == SOLVED:
            told = self._hurray(ui, remark, chances.worked(experiment, ui.lang))
            onward = tag("p", ui.action("next", self._onward, "primary"))
            news = tag("div", told, self._ending(ui), onward, data_in_view=SOLVED)
            return join(tag("div"), live(news, chances.lit_outcomes(experiment, ui.lang)))
        lit = experiment.lit if learner.hints >= MOST_HINTS else None
        method = tag("p.note", chances.method(experiment, ui.lang))
        table = chances.outcomes(experiment.ways, ui.lang, lit, experiment.held)
        return join(
            self._chance_field(ui),
            live(
                tag("div.alert", tag("b", "✗ ", ui.say("wrong")), remark, data_in_view=remark) if remark else None,
                tag("div", method, table, data_in_view=learner.hints) if learner.hints else None,
            ),
        )

    def _chance_field(self, ui: Controls) -> Html:
        typed = ui.entry(ui.say("your-chance-as"), *self.model.bind(Learner.typed))
        return fields(typed, ui.action("check", self.model.check_chance, "primary"), self._hint(ui), kind="answer")

    def _hint(self, ui: Controls) -> Html | None:
        return None if self.model.ONE_TRY or self.model.hints >= MOST_HINTS else ui.action("hint", self.model.hint)

    def _hurray(self, ui: Controls, *why: Html | None) -> Html:
        return tag("div.yes.hurray", tag("b", "✓ ", ui.say("right")), confetti(), why)

    def _played(self, ui: Controls) -> Html | None:
        game = self.model.session.game
        return None if game is self.model.level.game else tag("p", game_log.last_turns(game, ui.lang, ids=False))

    def _solved(self, ui: Controls) -> Html:
        level = self.model.level
        return join(
            self._hurray(ui, self._played(ui) or shown.answer(level, ui.lang, ids=False)),
            self._ending(ui),
            ui.action("next", self._onward, "primary"),
            plain_entry(level.game.rules, level.rule, ui.lang),
        )

    def _ending(self, ui: Controls) -> Html | None:
        learner, lesson = self.model, self.model.lesson
        if learner.finished:
            done = ui.say("course-done" if learner.level.stage else "lesson-done")
            return tag("p.note", tag("b", done), " ", ui.say("hand-in"))
        if lesson.name and learner.index + 1 == len(lesson.levels):
            return tag("p.note", ui.say("levels-left", n=len(learner.unsolved())))
        return None

    def _unsolved(self, ui: Controls) -> Html:
        learner = self.model
        if learner.state == WRONG:
            told = tag("div.alert", shown.not_right(learner.level, learner.marks, ui.lang), self._mistake(ui))
        else:
            told = self._progress(ui) if learner.moving else self._options(ui)
        rule = self._hints(ui) if learner.hints or self._rule_unnamed() else None
        return join(told, tag("div.row", self._actions(ui), self._hint(ui)), rule)

    def _rule_unnamed(self) -> bool:
        """Whether a mistake was put down to the level's rule, and no refusal on show cites it."""
        learner, level = self.model, self.model.level
        if learner.state != WRONG or learner.refusal:
            return False
        verdict = level.verdict() if level.goal.kind in ("judge", "rule") else None
        return not (isinstance(verdict, Refusal) and level.rule in verdict.rules)

    def _mistake(self, ui: Controls) -> Html:
        learner = self.model
        if learner.refusal:
            return plain_refusal(learner.refusal, ui.lang)
        if learner.level.goal.kind == "mark":
            return tag("p", ui.say("marks-missing", n=learner.level.count_marks(learner.marks).missing))
        if played := self._played(ui):
            return join(played, tag("p", ui.say("goal-missed")))
        return shown.answer(learner.level, ui.lang, ids=False)

    def _progress(self, ui: Controls) -> Html:
        game, told, played = self.model.session.game, turn.feedback(ui, self.model), self._played(ui)
        if told or not played:
            return told
        return join(played, tag("p.note", ui.say("prompt-second", game=game.name, n=abs(game.state.rest))))

    def _options(self, ui: Controls) -> Html:
        learner, level = self.model, self.model.level
        kind = "block" if level.goal.kind == "rule" else ""
        labels = {option: shown.option_label(level, option, ui.lang, ids=False) for option in level.options()}
        buttons = (ui.button(label, do(learner.answer, option), kind) for option, label in labels.items())
        return join(
            tag("div.row.rule-options" if kind else "div.row", buttons),
            turn.feedback(ui, learner) if learner.probing else None,
        )

    def _actions(self, ui: Controls) -> list[Html]:
        learner, actions = self.model, []
        game, marking = learner.session.game, learner.level.goal.kind == "mark"
        if marking:
            actions.append(ui.action("check", learner.check_marks, "primary"))
        if learner.moving and turn.may_pass(learner.session):
            actions.append(ui.button(ui.say("skip", game=game.name), learner.skip))
        if not learner.ONE_TRY and (learner.state != TRYING or game is not learner.level.game or learner.marks):
            actions.append(ui.action("retry", learner.retry, "" if learner.state == TRYING or marking else "primary"))
        return actions

    def _hints(self, ui: Controls) -> Html:
        level = self.model.level
        gives_away = self.model.hints >= MOST_HINTS and level.goal.kind in MOVING
        solution = shown.answer(level, ui.lang, ids=False) if gives_away else None
        return tag("div.note", plain_entry(level.game.rules, level.rule, ui.lang), solution)
