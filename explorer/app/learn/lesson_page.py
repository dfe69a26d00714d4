"""The lesson player, and endless practice."""

from explorer.app.explore.exploration import LEVEL, Original
from explorer.app.learn.learner import SOLVED, Learner, unsolved
from explorer.app.learn.lesson_panel import LessonView
from explorer.app.page import Page, Widgets, under_way
from explorer.app.page_id import PageId
from explorer.app.play.turn import TextView
from explorer.draw.classes import standing_badge
from explorer.draw.html import Html, confetti, join, tag
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.engine.spec import spec_of
from explorer.files.records import Saved
from explorer.lessons.courses import PROBABILITY, PROBABILITY_CODE, course
from explorer.lessons.skills import SECURE, every_skill
from explorer.ui.controls import Controls, do, fields, live
from explorer.ui.jobs import Job


def rule_options(ui: Controls, rules: Rules) -> list[tuple[str, str]]:
    return [(f"{rule} {ui.say(f'title-{rule}', game=rules.game)}", rule) for rule in rules.in_force()]


class Course(Page):
    @classmethod
    def suits(cls, rules: Rules) -> bool:
        return bool(spec_of(rules).teaching.course)

    def open(self) -> None:
        if self.models.learner:  # a teacher's lesson plays even in a game with no course
            self.widgets = self.build()
        else:
            super().open()

    def build(self) -> Widgets:
        self.on_board = self.learner = self.models.learner or self.models.resume_course()
        lang, notices = self.lang, self.context.notices
        return [
            self.panel(lambda ui: tag("div", self.heading(ui), data_in_view=self.learner.index)),
            LessonView(self.learner, lang=lang, notices=notices, onward=self.go_on),
            self.panel(self.stages),
            self.panel(self.to_explore),
            TextView(self.learner, lang=lang, notices=notices),
        ]

    def outdated(self) -> bool:
        return self.models.learner is not None and self.on_board is not self.models.learner

    def position_shown(self) -> Game | None:
        return self.models.learner.session.game if self.models.learner else super().position_shown()

    def to_explore(self, ui: Controls) -> Html | None:
        """Only once it is solved, and where the user has Explore: it would give the answer."""
        offered = self.learner.state == SOLVED and (not self.workspace.pupil or self.context.as_pupil.admitted)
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
            free = not self.workspace.pupil or self.context.as_pupil.admitted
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
    learner: Learner | None = None

    def build(self) -> Widgets:
        self.practice = practice = self.models.practice
        practice.follow(self.game.rules)
        self.learner = practice.learner
        if practice.learner is None:
            return [self.panel(self.no_exercise)]
        self.on_board, lang, notices = practice.learner, self.lang, self.context.notices
        return [
            self.panel(self.choice),
            LessonView(practice.learner, lang=lang, notices=notices, onward=practice.another),
            self.panel(lambda ui: tag("p.small", ui.say("exercise-number", seed=str(practice.seed)))),
            TextView(practice.learner, lang=lang, notices=notices),
        ]

    def position_shown(self) -> Game | None:
        return self.practice.learner.session.game if self.practice.learner else super().position_shown()

    def jobs(self) -> list[Job]:
        return [self.models.practice.job]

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
