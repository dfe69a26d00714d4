"""Make a level of the moment on show, or put a question about it to the class."""

from explorer.analysis.experiment import EVENTS
from explorer.app.explore.page import ExplorePage
from explorer.app.explore.question import QuestionTab
from explorer.app.page_id import PageId
from explorer.classroom.shared import polls
from explorer.draw import Html, tag
from explorer.engine import DieOrCard
from explorer.lessons import CHANCE, own
from explorer.ui import Controls, do, fields, live


class QuestionPage(ExplorePage):
    def tab(self) -> QuestionTab:
        return self.models.exploration.question

    def onward(self, ui: Controls) -> None:
        return None

    def using(self, ui: Controls) -> Html:
        question = self.tab()
        options: list[tuple[str, DieOrCard | None]] = [(ui.say("any-means"), None)]
        options += [(ui.say("card-name", rank=str(using)), using) for using in question.dice_or_cards()]
        return ui.select(ui.say("using"), options, question.using, question.bind(QuestionTab.chosen)[1])

    def event(self, ui: Controls) -> Html:
        return ui.select(ui.say("chance-of"), ui.named("event", EVENTS), *self.tab().bind(QuestionTab.event))


class LevelPage(QuestionPage):
    def source(self, ui: Controls) -> Html:
        lesson, editing = self.workspace.lesson, self.tab().editing
        if not editing:
            return super().source(ui)
        title = lesson.title or ui.say("share-own")
        return tag("p.source", tag("b", ui.say("editing-level", n=lesson.place_of(editing) + 1, title=title)))

    def draw(self, ui: Controls) -> object:
        question, levels = self.tab(), len(self.workspace.lesson.levels)
        lesson = ui.action("page-lesson", self.going(PageId.LESSON))
        added = tag("p.yes", ui.say("level-added", n=levels), " ", lesson, data_in_view=levels)
        return (
            fields(
                ui.select(ui.say("question"), ui.named("kind", own.OWN_KINDS), *question.bind(QuestionTab.kind)),
                self.event(ui) if question.kind == CHANCE else self.using(ui),
            ),
            tag("p.small", ui.say("level-about")),
            ui.entry(ui.say("caption"), *question.bind(QuestionTab.caption), rows=2),
            fields(
                ui.action("save-level", self.save, "primary") if question.editing else None,
                ui.action("add-level", self.add, "" if question.editing else "primary"),
                ui.action("cancel", self.cancel),
            ),
            live(added if question.added else None),
        )

    def add(self) -> None:
        question = self.tab()
        question.added = False
        self.workspace.lesson.add(question.level())
        question.added, question.editing = True, None

    def save(self) -> None:
        if editing := self.tab().editing:
            self.workspace.lesson.replace_level(editing, self.tab().level())
            self.cancel()

    def cancel(self) -> None:
        if self.tab().editing:
            self.exploration.leave_level(self.workspace.own_game())
            self.workspace.go(PageId.LESSON)
        else:
            self.workspace.go(PageId.COACH)


class AskPage(QuestionPage):
    def draw(self, ui: Controls) -> object:
        as_teacher = self.as_teacher
        if not as_teacher.live:
            return tag("p.note", ui.say("nothing-asked"))
        return (
            (ui.action(f"ask-{kind}", do(as_teacher.ask, kind), "block primary") for kind in polls.KINDS),
            tag("p.small", ui.say("compose-about")),
            fields(self.using(ui), self.event(ui)),
            tag("p", ui.action("cancel", as_teacher.stop_asking)),
        )
