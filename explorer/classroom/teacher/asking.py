"""Ask the class: the answers to a question come in unseen, are shown, and then the truth is."""

from collections.abc import Sequence
from dataclasses import replace

from explorer.app.page import Page, Widgets
from explorer.classroom.shared.polls import Stage
from explorer.classroom.shared.pupils import Answer
from explorer.draw import Html, Scene, chances, html, join, tag
from explorer.draw import levels as shown
from explorer.engine import Move, Refusal
from explorer.lessons import CHANCE
from explorer.text import square_name
from explorer.ui import BoardModel, Controls, do, live

MOST_BARS = 8


class _Tallied(BoardModel):
    """How many chose each square, and at last the right ones. A click asks about a square."""

    def __init__(self, page: "ClassTally") -> None:
        super().__init__()
        self.page = page

    def scene(self, lang: str) -> Scene:
        page, poll = self.page, self.page.asked
        scene = (shown.answer_scene if poll.stage is Stage.REVEALED else shown.question_scene)(poll.level, lang)
        if poll.kind != "mark" or poll.stage is Stage.OPEN:
            return scene
        refused = page.form.picked if isinstance(page.ruling(), Refusal) else None
        return replace(scene, heat=chances.counts(poll.tally(page.answers()), lang), refused=refused)

    def click(self, square: str) -> None:
        self.page.explain(square)


class ClassTally(Page):
    """The class's answers to one question."""

    HANDS_ON = True

    def build(self) -> Widgets:
        self.form = self.workspace.teacher_form
        live_class = self.as_teacher.live
        assert live_class and live_class.poll
        self.live, self.asked, self.on_board = live_class, live_class.poll, _Tallied(self)
        return super().build()

    def outdated(self) -> bool:
        return self.as_teacher.live is not self.live or self.live.poll != self.asked

    def answers(self) -> Sequence[Answer]:
        return [one.answers[self.asked.id] for one in self.live.pupils.values() if self.asked.id in one.answers]

    def explain(self, square: str) -> None:
        """Not while answers are still coming."""
        if self.asked.stage is not Stage.OPEN and square != self.asked.level.goal.source:
            self.form.picked = square
            self.on_board.touch()

    def ruling(self) -> Move | Refusal | None:
        picked, level = self.form.picked, self.asked.level
        known = picked in level.game.rules.board.index and self.asked.kind == "mark"
        return level.verdict(picked) if picked and known and self.asked.stage is not Stage.OPEN else None

    def draw(self, ui: Controls) -> object:
        poll = self.asked
        onward = ui.action(
            f"poll-{poll.stage.name.lower()}", do(self.as_teacher.show, Stage(poll.stage + 1)), "primary"
        )
        leave = ui.action("poll-drop", self.as_teacher.withdraw) if poll.stage is Stage.OPEN else None
        return (
            tag("h2", poll.level.task(ui.lang)),
            shown.given(poll.level, ui.lang),
            live(self.summary(ui)),
            tag("div.row", onward, leave),
            live(self.explanation(ui) if poll.kind == "mark" else None),
            None if poll.stage is Stage.OPEN else self.bars(ui),
            live(None if poll.kind == "mark" else self.explanation(ui)),
        )

    def explanation(self, ui: Controls) -> Html | None:
        poll, verdict = self.asked, self.ruling()
        if isinstance(verdict, Move):
            return html.allowed(verdict, poll.level.game, ui.lang)
        if verdict:
            return html.refusal(verdict, ui.lang)
        picked = self.form.picked
        if picked and poll.kind == CHANCE and poll.stage is Stage.REVEALED and picked in poll.tally(self.answers()):
            remark = chances.remark(poll.verdict(picked), poll.level.experiment, ui.lang)
            return join(tag("p.note", tag("b", picked), " ", remark), shown.answer(poll.level, ui.lang))
        hint = tag("p.small", ui.say("click-tally")) if poll.kind == "mark" and poll.stage is not Stage.OPEN else None
        return join(shown.answer(poll.level, ui.lang) if poll.stage is Stage.REVEALED else None, hint)

    def bars(self, ui: Controls) -> Html:
        poll, counts = self.asked, self.asked.tally(self.answers())
        popular = [choice for choice, _ in counts.most_common()]
        if poll.kind == "mark" and poll.stage is Stage.REVEALED:  # the right squares are framed on the board
            popular = [square for square in popular if not poll.is_true(square)]
        choices = poll.options or popular[:MOST_BARS]
        return tag("div.bars", (self.bar(ui, one, counts[one], max(counts.values(), default=1)) for one in choices))

    def bar(self, ui: Controls, choice: str, count: int, most: int) -> Html:
        poll = self.asked
        label = shown.option_label(poll.level, choice, ui.lang) if poll.options else square_name(choice, ui.lang)
        right = poll.is_true(choice)
        sign, kind = ("", "") if poll.stage is not Stage.REVEALED else ("✓ ", "right") if right else ("✗ ", "wrong")
        content, style = (tag("span", sign, label), tag("b", count)), f"--share: {count / most:.0%}"
        if not poll.options:
            return ui.button(content, do(self.explain, choice), f"bar {kind}", style=style)
        return tag(".".join(["div", "bar", *kind.split()]), content, style=style)

    def summary(self, ui: Controls) -> object:
        answers = self.answers()
        total = max(len(answers), len(self.live.screens.of_pupils()))
        if self.asked.stage is Stage.REVEALED:
            credits = list(map(self.asked.credit, answers))
            right, partly = credits.count(1), sum(0 < credit < 1 for credit in credits)
            more = tag("span.small", " ", ui.say("partly-count", n=partly)) if partly else None
            return tag("p.count", ui.say("right-count", n=right, total=len(answers)), more)
        told = ui.say("answered-count", n=len(answers), total=total)
        bar = tag("progress.progress", value=len(answers), max=total or 1, aria_label=told)
        return tag("p.count", told), bar if self.asked.stage is Stage.OPEN else None
