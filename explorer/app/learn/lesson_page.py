"""A level on screen, with the response to the pupil's try: in a lesson, in endless practice and in a quiz."""

from dataclasses import dataclass

from explorer.app.explore.exploration import LEVEL, Original
from explorer.app.learn.learner import MOST_HINTS, SOLVED, TRYING, WRONG, Learner, unsolved
from explorer.app.learn.progress_page import skill_rows
from explorer.app.page import Page, Widgets, under_way
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.draw import Html, chances, game_log, join, tag
from explorer.draw import levels as shown
from explorer.draw.classes import quiz_score, standing_badge
from explorer.draw.html import chip, confetti, plain_refusal
from explorer.draw.rulebook import plain_entry
from explorer.engine import Game, Refusal, Rules, spec_of
from explorer.files.records import Saved
from explorer.lessons import CHANCE, MOVING, PROBABILITY, course, every_skill
from explorer.lessons.courses import PROBABILITY_CODE, SECURE
from explorer.ui import Action, Controls, do, fields, live


@dataclass
class LessonView:
    model: Learner
    onward: Action  # what Next does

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
            onward = tag("p", ui.action("next", self.onward, "primary"))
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
            ui.action("next", self.onward, "primary"),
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
            label = ui.say("send-marks", n=len(learner.marks)) if learner.ONE_TRY else ui.say("check")
            actions.append(ui.button(label, learner.check_marks, "primary"))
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


def rule_options(ui: Controls, rules: Rules) -> list[tuple[str, str]]:
    return [(f"{rule} {ui.say(f'title-{rule}', game=rules.game)}", rule) for rule in rules.in_force()]


class Course(Page):
    HANDS_ON = True

    @classmethod
    def suits(cls, rules: Rules) -> bool:
        return bool(spec_of(rules).teaching.course)

    def open(self) -> None:
        playable = self.models.learner or self.suits(self.game.rules)  # a teacher's lesson needs no course
        self.widgets = self.build() if playable else [self.note("page-lacking")]

    def build(self) -> Widgets:
        self.on_board = self.learner = self.models.learner or self.models.resume_course()
        heading = self.panel(lambda ui: tag("div", self.heading(ui), data_in_view=self.learner.index))
        level = self.panel(LessonView(self.learner, self.go_on).draw, self.learner)
        return [heading, level, self.panel(self.stages), self.panel(self.to_explore), self.text_view(self.learner)]

    def outdated(self) -> bool:
        return self.models.learner is not None and self.on_board is not self.models.learner

    def position_shown(self) -> Game | None:
        return self.models.learner.session.game if self.models.learner else super().position_shown()

    def to_explore(self, ui: Controls) -> Html | None:
        """Only once it is solved, and where the user has Explore: it would give the answer."""
        offered = self.learner.state == SOLVED and (not self.workspace.pupil or self.as_pupil.admitted)
        copy = do(self.workspace.explore, Original(LEVEL, Saved(self.learner.level.game)))
        return tag("p", ui.action("explore-level", copy, "link")) if offered else None

    def level(self, index: int) -> None:
        self.workspace.teach(self.learner.lesson, index)

    def go_on(self) -> None:
        if (index := self.learner.following()) is None:
            self.workspace.go(PageId.PROGRESS)
        else:
            self.level(index)

    def dots(self, ui: Controls, stage: str) -> list[Html]:
        return [self.dot(ui, n) for n, level in enumerate(self.learner.lesson.levels) if level.stage == stage]

    def dot(self, ui: Controls, n: int) -> Html:
        learner = self.learner
        done = learner.progress.has(learner.lesson, learner.lesson.levels[n])
        return ui.button(
            "✓" if done else n + 1,
            do(self.level, n),
            "level solved" if done else "level",
            aria_label=ui.say("level-done" if done else "level-number", n=n + 1),
            aria_current="step" if n == learner.index else None,
        )

    def heading(self, ui: Controls) -> Html:
        lesson, stage, unsolved = self.learner.lesson, self.learner.level.stage, self.learner.unsolved()
        title = ui.say(f"stage-{stage}", game=self.game.name) if stage else lesson.title or ui.say("page-lesson")
        solved = len(lesson.levels) - len(unsolved)
        whole = not any(lesson.levels[n].stage == stage for n in unsolved)
        count = ui.say("solved-count", n=solved, total=len(lesson.levels))
        bar = tag("progress", value=solved, max=len(lesson.levels), aria_label=count)
        return join(
            tag("div.row", tag("h3", title), self.dots(ui, stage)),
            tag("p.small.solved-count", bar, " ", count),
            tag("p.medal.hurray", "★ ", ui.say("stage-done"), confetti()) if whole else None,
        )

    def stages(self, ui: Controls) -> Html | None:
        names = {level.stage: level.game.name for level in self.learner.lesson.levels}
        if "" in names:
            free = not self.workspace.pupil or self.as_pupil.admitted
            may_leave = self.suits(self.game.rules) and free
            return tag("p", ui.action("back-to-course", self.models.resume_course)) if may_leave else None
        rows = (tag("div.row", self.dots(ui, s), " ", ui.say(f"stage-{s}", game=names[s])) for s in names)
        if self.learner.lesson.name != PROBABILITY_CODE:
            other = ui.action("to-probability", self.take_probability)
        else:
            other = ui.action("to-rules-course", self.models.resume_course)
        every = tag("details.stages", tag("summary", ui.say("all-stages")), rows)
        return join(every, None if self.workspace.pupil else tag("p", other))

    def take_probability(self) -> None:
        lesson = course(PROBABILITY)
        self.workspace.teach(lesson, min(unsolved(lesson, self.workspace.progress), default=0))


class PracticePage(Page):
    HANDS_ON = True
    learner: Learner | None = None

    def build(self) -> Widgets:
        self.practice = practice = self.models.practice
        practice.follow(self.game.rules)
        self.learner, self.jobs = practice.learner, [practice.job]
        if not (learner := practice.learner):
            return [self.panel(self.no_exercise)]
        self.on_board, level = learner, self.panel(LessonView(learner, practice.another).draw, learner)
        number = self.panel(lambda ui: tag("p.small", ui.say("exercise-number", seed=str(practice.seed))))
        return [self.panel(self.choice), level, number, self.text_view(learner)]

    def position_shown(self) -> Game | None:
        return self.practice.learner.session.game if self.practice.learner else super().position_shown()

    def outdated(self) -> bool:
        return super().outdated() or self.learner is not self.models.practice.learner

    def no_exercise(self, ui: Controls) -> Html:
        if self.practice.lacking:
            return tag("p.note", ui.say("page-lacking", game=self.game.name))
        return under_way(ui, self.practice.job, self.practice.find_first)

    def choice(self, ui: Controls) -> Html:
        practice, progress = self.practice, self.workspace.progress
        skill, shaky = practice.skill, progress.to_practise(practice.rules.game)
        options = [(one.title(ui.lang), one) for one in sorted(practice.skills, key=every_skill().index)]
        onward = None
        if shaky and progress.record(skill).standing == SECURE:
            label = ui.say("labelled", label=ui.say("practise-next"), value=shaky[0].title(ui.lang))
            onward = ui.button(label, do(practice.choose, shaky[0]))
        return join(
            fields(ui.select(ui.say("skill"), options, skill, practice.choose), ui.action("another", practice.another)),
            live(standing_badge(progress.record(skill), ui.lang), onward, kind="row"),
            under_way(ui, practice.job, practice.another) if practice.job.running else None,
        )


class QuizQuestionView(LessonView):
    """The answer is shown after the one try."""

    def draw(self, ui: Controls) -> object:
        asking = self._chance_field if self.model.level.goal.kind == CHANCE else self._unsolved
        response = asking(ui) if self.model.state == TRYING else self._answered(ui)
        return live(self._question(ui)), live(response, kind="status")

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
