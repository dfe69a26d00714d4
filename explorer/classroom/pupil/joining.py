"""A pupil's way into a class, and the class's own page once inside."""

from explorer.app.page import Page, Widgets
from explorer.app.page_id import PageId
from explorer.classroom.pupil.enrolment import Enrolment
from explorer.classroom.shared.pupil_role import PupilRole
from explorer.classroom.shared.pupils import request_number
from explorer.draw.html import Html, join, tag
from explorer.engine.spec import featured
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields, live


class Join(Page):
    WIDE = True

    def build(self) -> Widgets:
        self.as_pupil = self.context.as_pupil
        return super().build()

    def outdated(self) -> bool:
        return False

    def draw(self, ui: Controls) -> object:
        if not self.context.visitor:
            return tag("p.note", ui.say("no-class-here"))
        role = self.as_pupil.role
        if not role:
            return tag("div.lobby", self.form(ui))
        leave = ui.action("leave-class" if role.pupil else "cancel", self.as_pupil.leave)
        return tag("div.lobby", live(self.welcome(ui, role)), tag("p.small", leave))

    def form(self, ui: Controls) -> Html:
        enrolment = self.workspace.enrolment
        why_out = "request-refused" if enrolment.followed < 0 else "place-lost"
        return join(
            tag("h1", ui.say("page-join")),
            tag("p.note", ui.say(why_out)) if enrolment.ticket else None,
            ui.entry(ui.say("class-code"), *enrolment.bind(Enrolment.code)),
            ui.entry(ui.say("your-name"), *enrolment.bind(Enrolment.name)),
            fields(ui.button(ui.say("join"), self.as_pupil.join, "primary", data_enter="")),
            tag("p.small", ui.say("join-about")),
        )

    def welcome(self, ui: Controls, role: PupilRole) -> Html:
        if not (pupil := role.pupil):
            return join(
                tag("h1", ui.say("request-number", n=request_number(role.key))),
                tag("p", ui.say("request-about", name=self.workspace.enrolment.name.strip())),
            )
        hello = tag("h1", ui.say("hello", name=pupil.name))
        if not role.live.info.running:
            return join(hello, tag("p", ui.say("class-over")))
        games = [
            ui.action(f"game-{name}", do(self.workspace.switch, name), pressed=name == self.game.name)
            for name in featured()
        ]
        return join(hello, tag("p", ui.say("class-wait")), self.ways(ui, role, pupil.id), tag("div.row", games))

    def ways(self, ui: Controls, role: PupilRole, me: int) -> Html:
        free = [table for table in role.live.tables.values() if table.free() and not table.colour_of(me)]
        quiz = self.as_pupil.unfinished_quiz() not in ("", role.live.info.task.get("quiz"))
        return tag(
            "div.row",
            ui.action("to-quiz", self.as_pupil.back_to_quiz, "primary") if quiz else None,
            ui.action("back-to-task", self.as_pupil.back_to_task, "primary") if role.live.info.task else None,
            ui.action("page-table", self.going(PageId.TABLE), "primary") if self.as_pupil.table_session else None,
            (ui.button(ui.say("sit-at", n=table.id), do(self.as_pupil.sit, table.id), "primary") for table in free),
            (ui.action(f"page-{to}", self.going(to)) for to in (PageId.LEARN, PageId.PRACTICE, PageId.PROGRESS)),
        )


class Paused(Page):
    """The board behind it shows a still position, so that nothing can be played meanwhile."""

    def draw(self, ui: Controls) -> object:
        return tag("div.lobby.pause", tag("h1", ui.say("paused")), tag("p", ui.say("paused-about")), role="status")
