"""Ask the class: make a question of the position, then show the answers, then the truth."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from explorer.analysis.experiment import EVENTS
from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.classroom.shared import polls
from explorer.classroom.shared.polls import Poll, Stage
from explorer.classroom.shared.pupils import Answer
from explorer.classroom.teacher.question import Question
from explorer.draw import chances, html
from explorer.draw import levels as shown
from explorer.draw.html import Html, join, tag
from explorer.draw.scene import Scene
from explorer.engine.moves import DieOrCard, Move, Refusal
from explorer.lessons.levels import CHANCE, Goal, Level
from explorer.text import square_name
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, live
from explorer.ui.model import BoardModel, batched
from explorer.web.lazy_packages import arrived

if TYPE_CHECKING:
    from explorer.classroom.teacher.tally_figure import TallyFigure

MOST_BARS = 8
LOOK_AGAIN = 300  # milliseconds


class Composing(Page):
    def build(self) -> Widgets:
        self.question = self.workspace.teacher_form.question
        if not self.context.as_teacher.live or not self.question.game:
            return [self.note("nothing-asked")]
        self.on_board = self.question
        return super().build()

    def draw(self, ui: Controls) -> object:
        question, as_teacher = self.question, self.context.as_teacher
        game = question.position
        dice_or_cards: list[tuple[str, DieOrCard | None]] = [(ui.say("any-means"), None)]
        dice_or_cards += [(ui.say("card-name", rank=str(using)), using) for using in question.dice_or_cards()]
        return (
            tag("h2", ui.say("ask-class")),
            tag("p", html.player(game.turn, ui.lang), " ", html.dice_or_cards(game, ui.lang)),
            (ui.action(f"ask-{kind}", do(as_teacher.ask, kind), "block primary") for kind in polls.KINDS),
            tag("p.small", ui.say("compose-about")),
            fields(
                ui.select(ui.say("using"), dice_or_cards, *question.bind(Question.using)),
                ui.select(ui.say("chance-of"), ui.named("event", EVENTS), *question.bind(Question.event)),
            ),
            tag("p", ui.action("cancel", as_teacher.stop_asking)),
        )


class _Asked(BoardModel):
    def __init__(self, poll: Poll) -> None:
        super().__init__()
        self.poll = poll

    def scene(self, lang: str) -> Scene:
        scene = shown.answer_scene if self.poll.stage is Stage.REVEALED else shown.question_scene
        return scene(self.poll.level, lang)


class Tally(Page):
    """Answers to one question. A subclass says whose they are."""

    def poll(self) -> Poll | None:
        raise NotImplementedError

    def answers(self) -> Sequence[Answer]:
        raise NotImplementedError

    def summary(self, ui: Controls) -> object:
        raise NotImplementedError

    def show(self, stage: Stage) -> None:
        raise NotImplementedError

    def build(self) -> Widgets:
        self.teacher_form, self.shown = self.workspace.teacher_form, self.poll()
        if not self.shown:
            return [self.note("nothing-asked")]
        self.asked: Poll = self.shown
        self.on_board = _Asked(self.asked)
        self.tick()
        return super().build()

    def delay(self) -> int:
        """On the static site Plotly comes late, and the usual board stands in."""
        return LOOK_AGAIN if self.shown and self.shown.kind == "mark" and not self.on_stage else 0

    def tick(self) -> None:
        if self.delay() and arrived("plotly"):
            self.on_stage = figure = self.context.figure("tally", self._new_figure)
            figure.on_click = self._clicked
            self._paint()

    def outdated(self) -> bool:
        return self.poll() != self.shown

    def _new_figure(self) -> "TallyFigure":
        from explorer.classroom.teacher.tally_figure import TallyFigure

        return TallyFigure(shown.question_scene(self.asked.level, self.lang))

    def _paint(self) -> None:
        poll, verdict = self.asked, self.verdict()
        refused = self.teacher_form.picked if isinstance(verdict, Refusal) else None
        scene = replace(shown.question_scene(poll.level, self.lang), refused=refused)
        counts = {} if poll.stage is Stage.OPEN else poll.tally(self.answers())
        truth = sorted(poll.truth) if poll.stage is Stage.REVEALED else ()
        self.context.figure("tally", self._new_figure).show(scene, counts, truth)

    def _clicked(self, square: str) -> None:
        with self.context.notices.acting():
            self.explain(square)

    def explain(self, square: str) -> None:
        """Not while answers are still coming."""
        if self.asked.stage is not Stage.OPEN and square != self.asked.level.goal.source:
            self.teacher_form.picked = square
            if self.on_stage:
                self._paint()

    def verdict(self) -> Move | Refusal | None:
        picked, level = self.teacher_form.picked, self.asked.level
        known = picked in level.game.rules.board.index and self.asked.kind == "mark"
        return level.verdict(picked) if picked and known and self.asked.stage is not Stage.OPEN else None

    def draw(self, ui: Controls) -> object:
        poll = self.asked
        onward = ui.action(f"poll-{poll.stage.name.lower()}", do(self.show, Stage(poll.stage + 1)), "primary")
        leave = ui.action("poll-drop", self.context.as_teacher.withdraw) if poll.stage is Stage.OPEN else None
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
        poll, verdict = self.asked, self.verdict()
        if isinstance(verdict, Move):
            return html.allowed(verdict, poll.level.game, ui.lang)
        if verdict:
            return html.refusal(verdict, ui.lang)
        picked = self.teacher_form.picked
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


class ClassTally(Tally):
    def poll(self) -> Poll | None:
        live_class = self.context.as_teacher.live
        return live_class.poll if live_class else None

    def answers(self) -> Sequence[Answer]:
        pupils = self.context.as_teacher.live.pupils.values() if self.context.as_teacher.live else ()
        return [pupil.answers[self.asked.id] for pupil in pupils if self.asked.id in pupil.answers]

    def summary(self, ui: Controls) -> object:
        answers, live_class = self.answers(), self.context.as_teacher.live
        total = max(len(answers), len(live_class.screens.of_pupils()) if live_class else 0)
        if self.asked.stage is Stage.REVEALED:
            credits = list(map(self.asked.credit, answers))
            right, partly = credits.count(1), sum(0 < credit < 1 for credit in credits)
            more = tag("span.small", " ", ui.say("partly-count", n=partly)) if partly else None
            return tag("p.count", ui.say("right-count", n=right, total=len(answers)), more)
        told = ui.say("answered-count", n=len(answers), total=total)
        bar = tag("progress.progress", value=len(answers), max=total or 1, aria_label=told)
        return tag("p.count", told), bar if self.asked.stage is Stage.OPEN else None

    def show(self, stage: Stage) -> None:
        self.context.as_teacher.show(stage)


class GuessTally(Tally):
    """With no class, the teacher has clicked the guesses in."""

    def poll(self) -> Poll | None:
        session = self.session
        if not session.guesses or not session.selected:
            return None
        level = Level(session.game, Goal("mark", session.selected, using=session.using))
        return Poll(0, level, Stage.REVEALED if session.revealed else Stage.TALLIED)

    def answers(self) -> Sequence[Answer]:
        return [(square,) for square in self.session.guesses]

    def summary(self, ui: Controls) -> object:
        guesses = self.session.guesses
        if self.asked.stage is Stage.REVEALED:
            return tag("p.count", ui.say("right-count", n=sum(map(self.asked.is_true, guesses)), total=len(guesses)))
        return tag("p.count", ui.say("guess-count", n=len(guesses)))

    @batched()
    def show(self, stage: Stage) -> None:
        self.session.revealed, self.teacher_form.picked = True, None
        if stage is Stage.OVER:
            self.workspace.go(PageId.PLAY)
