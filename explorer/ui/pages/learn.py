"""The lesson player, endless practice, and the pupil's progress code."""

from explorer.engine import limits, words
from explorer.engine.spec import GAMES
from explorer.lessons.courses import course
from explorer.lessons.levels import MOVING, Lesson
from explorer.lessons.practice import exercise
from explorer.lessons.progress import read_progress
from explorer.models.session import Session, any_seed
from explorer.ui import turn
from explorer.ui.learner import SOLVED, TRYING, Learner
from explorer.ui.page import Page, Widget
from explorer.view import levels as shown
from explorer.view import story
from explorer.view.html import Html, button, chip, join, refusal, tag
from explorer.view.rulebook import rule_entry
from explorer.view.scene import Scene


class Player(turn.TurnPage):
    """One level on the board."""

    learner: Learner

    @property
    def session(self) -> Session:
        return self.learner.session

    def scene(self) -> Scene:
        return self.learner.scene(self.lang)

    def moment(self) -> object:
        return self.learner, self.game

    def click(self, square: str) -> None:
        self.learner.click(square)

    def played(self) -> None:
        self.learner.review()

    def level_widgets(self) -> list[Widget]:
        return [self.panel(self.question, live=True), self.panel(self.response, "status", live=True)]

    def question(self) -> Html:
        level, lang = self.learner.level, self.lang
        moving = level.goal.kind in MOVING and self.learner.state == TRYING
        means = tag("div.row", chip(self.game.turn), turn.means(self.session, lang)) if moving else None
        return join(
            tag("p", level.story(lang)), tag("h2", level.task(lang)), means, shown.given(level, lang, not moving)
        )

    def response(self) -> Html:
        learner, level, lang = self.learner, self.learner.level, self.lang
        kind, rule = level.goal.kind, rule_entry(level.game.rules, level.rule, lang)
        played = tag("p", story.last_turns(self.game, lang)) if kind in MOVING and self.game is not level.game else None
        if learner.state == SOLVED:
            told = played or shown.answer(level, lang)
            return join(
                tag("div.yes", tag("b", "✓ ", self.say("right")), told),
                self.action("next", "next", kind="primary"),
                rule,
            )
        parts: list[object] = []
        if learner.state != TRYING:
            if kind == "mark":
                told = (
                    refusal(learner.refusal, lang)
                    if learner.refusal
                    else tag("p", self.say("marks-missing", n=learner.missing))
                )
            else:
                told = join(played, tag("p", self.say("goal-missed"))) if played else shown.answer(level, lang)
            parts.append(tag("div.alert", tag("b", "✗ ", self.say("wrong")), told))
        elif kind in MOVING:
            second = (
                join(played, tag("p.note", self.say("prompt-second", game=self.game.name, n=abs(self.game.table.rest))))
                if played
                else None
            )
            parts.append(turn.feedback(self.session, lang) or second)
        else:
            block = "block" if kind == "rule" else ""
            parts.append(
                tag(
                    "div.row",
                    (button(shown.option_label(level, o, lang), "answer", o, kind=block) for o in level.options()),
                )
            )
        actions = [self.action("check", "check", kind="primary")] if kind == "mark" else []
        if (
            kind in MOVING
            and learner.state == TRYING
            and self.session.may_skip
            and (self.session.using or not self.game.hand)
        ):
            actions.append(self.action(f"skip-{self.game.name}", "skip"))
        if learner.state != TRYING or played or learner.marks:
            actions.append(self.action("retry", "retry", kind="primary" * (learner.state != TRYING and kind != "mark")))
        actions += [self.action("hint", "hint")] if learner.hints < 2 else []
        solution = shown.answer(level, lang) if learner.hints > 1 and kind in MOVING else None
        return join(parts, tag("div.row", actions), tag("div.note", rule, solution) if learner.hints else None)

    def text_view(self, listing: bool = True) -> Html:
        return super().text_view(self.learner.level.goal.kind in MOVING and self.learner.state == TRYING)

    def do_answer(self, option: str) -> None:
        self.learner.answer(option)

    def do_check(self, _: str) -> None:
        self.learner.check_marks()

    def do_retry(self, _: str) -> None:
        self.learner.retry()

    def do_hint(self, _: str) -> None:
        self.learner.hints += 1


class Course(Player):
    def enter(self) -> None:
        if not hasattr(self, "learner") or self.learner.level.game.name != self.app.game_name:
            self.do_course("")

    def start(self, lesson: Lesson, index: int) -> None:
        self.learner = Learner(lesson, index, self.app.progress)
        self.app.game_name = self.learner.level.game.name

    def unsolved(self, lesson: Lesson) -> list[int]:
        return [n for n, level in enumerate(lesson.levels) if not self.app.progress.has(lesson, level)]

    def build(self) -> list[Widget]:
        return [self.panel(self.heading), *self.level_widgets(), self.panel(lambda: [self.stages(), self.text_view()])]

    def dots(self, stage: str) -> Html:
        lesson, dots = self.learner.lesson, []
        for n, level in enumerate(lesson.levels):
            if level.stage == stage:
                done, here = self.app.progress.has(lesson, level), "step" if n == self.learner.index else None
                label = self.say("level-done" if done else "level-number", n=n + 1)
                dots.append(
                    button(
                        "✓" if done else n + 1,
                        "level",
                        n,
                        kind="level" + " solved" * done,
                        aria_label=label,
                        aria_current=here,
                    )
                )
        return join(dots)

    def heading(self) -> Html:
        lesson, stage = self.learner.lesson, self.learner.level.stage
        title = self.say(f"stage-{stage}") if stage else lesson.title or self.say("page-lesson")
        solved = len(lesson.levels) - len(self.unsolved(lesson))
        whole = not any(lesson.levels[n].stage == stage for n in self.unsolved(lesson))
        count = self.say("solved-count", n=solved, total=len(lesson.levels))
        bar = tag("progress", value=solved, max=len(lesson.levels), aria_label=count)
        return join(
            tag("div.row", tag("h3", title), self.dots(stage)),
            tag("p.small", bar, " ", count, " ", tag("b", self.say("stage-done")) if whole else None),
        )

    def stages(self) -> Html:
        names = dict.fromkeys(level.stage for level in self.learner.lesson.levels)
        if "" in names:
            return tag("p", self.action("back-to-course", "course"))
        rows = (tag("div.row", self.dots(stage), " ", self.say(f"stage-{stage}")) for stage in names)
        return tag("details.extra", tag("summary", self.say("all-stages")), rows, data_name="stages")

    def do_course(self, _: str) -> None:
        lesson = course(self.app.game_name)
        self.start(lesson, [*self.unsolved(lesson), 0][0])

    def do_level(self, n: str) -> None:
        self.start(self.learner.lesson, words.whole(n, 0, len(self.learner.lesson.levels) - 1))

    def do_next(self, _: str) -> None:
        lesson, index = self.learner.lesson, self.learner.index
        if self.learner.state != SOLVED:
            return
        if index + 1 < len(lesson.levels) or self.unsolved(lesson):
            self.start(lesson, index + 1 if index + 1 < len(lesson.levels) else self.unsolved(lesson)[0])
        else:
            self.app.go("progress")


class Practice(Player):
    rule, seed = "", 0

    def enter(self) -> None:
        rules = self.app.game.rules
        if getattr(self, "rules", None) is not rules:
            self.rules, self.seed = rules, any_seed()
            # The course's first level stays on the board if these rules give no exercise.
            self.learner = Learner(course(rules.game), 0, self.app.progress)
            self.choose(self.rule if self.rule in rules.in_force() else self.learner.level.rule)

    def choose(self, rule: str) -> None:
        self.rule = rule
        self.learner = Learner(Lesson("", (exercise(self.rules, rule, self.seed),)), 0, self.app.progress)

    def build(self) -> list[Widget]:
        rules = [(f"{rule} {self.say(f'title-{rule}')}", rule) for rule in self.rules.in_force()]
        top = self.row(
            self.select(self.say("rule"), rules, self.rule, self.choose),
            self.button("another", lambda: self.do_next("")),
        )
        return [
            top,
            *self.level_widgets(),
            self.panel(lambda: [tag("p.small", self.say("exercise-number", seed=str(self.seed))), self.text_view()]),
        ]

    def do_next(self, _: str) -> None:
        self.seed += 1
        self.choose(self.rule)


class MyProgress(Page):
    def build(self) -> list[Widget]:
        name = self.entry(self.say("name-optional"), self.app.progress.name, self.rename)
        code = self.entry(self.say("paste-progress"), "")
        return [
            self.panel(self.summary),
            name,
            self.panel(self.code),
            code,
            self.row(self.button("restore", lambda: self.open_progress(code.value))),
        ]

    def rename(self, name: str) -> None:
        self.app.progress.name = words.text(name, limits.NAME)

    def summary(self) -> Html:
        progress, lines = self.app.progress, []
        for game in GAMES:
            lesson = course(game)
            count = self.say(
                "solved-count", n=sum(progress.has(lesson, level) for level in lesson.levels), total=len(lesson.levels)
            )
            lines.append(tag("p", tag("b", self.say(f"game-{game}")), " ", count))
        missed = [button(rule, "practise", rule) for rule in self.game.rules.in_force() if rule in progress.missed]
        return join(lines, tag("div.row", self.say("to-practise"), missed) if missed else None)

    def code(self) -> Html:
        files = tag("div.row", self.action("download", "download"), self.upload("open-file", "progress"))
        return join(
            self.copyable("progress-code", self.app.progress.code()), tag("p.small", self.say("progress-about")), files
        )

    def do_practise(self, rule: str) -> None:
        self.app.go("practice")
        self.app.page_named("practice").choose(rule)

    def do_download(self, _: str) -> None:
        self.app.download("progress.txt", self.app.progress.code() + "\n")

    def open_progress(self, text: str) -> None:
        self.app.progress.merge(read_progress(" ".join(text.split())))
        self.app.stale = True
        self.app.page_named("learn").do_course("")
