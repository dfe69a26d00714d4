"""The teacher's page while a class is running. It is made to be projected."""

from explorer.app.learn.who import name_field
from explorer.app.page import Page, Widgets
from explorer.classroom.parts import (
    are_you_sure,
    damaged,
    download_backup,
    download_results,
    invitation,
    names_button,
    names_delay,
)
from explorer.classroom.shared.spreadsheet import class_results
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.classroom.teacher.form import GRID, INVITE, MANAGE, QUIZ, TABLES, TeacherForm
from explorer.classroom.teacher.results import LiveResults
from explorer.classroom.teacher.tables_view import TablesView
from explorer.draw.classes import lesson_title
from explorer.draw.html import Html, join, tag
from explorer.draw.paper.pupil_pages import pupil_pages
from explorer.lessons.courses import PROBABILITY, course, entrances, stages
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields
from explorer.ui.model import batched


def lesson_label(as_teacher: TeacherConnection, ui: Controls, name: str) -> str:
    if name == PROBABILITY:
        return ui.say("course-probability")
    if name in entrances():
        game, index = entrances()[name]
        stage = course(game).levels[index].stage
        return f"{ui.say('game', game=game)} {stages(game).index(stage) + 1}. {ui.say(f'stage-{stage}', game=game)}"
    known = as_teacher.last_class
    return lesson_title(known.lessons[name], ui.lang) if known and name in known.lessons else ui.say("share-own")


def lesson_choice(as_teacher: TeacherConnection, ui: Controls, only: str = "") -> tuple[str, Html]:
    """What would be sent, and the list to choose it from: every course's stages, or `only` one's."""
    names = [name for name in as_teacher.lessons() if not only or entrances().get(name, (only,))[0] == only]
    chosen, options = as_teacher.usual_lesson(names), [(lesson_label(as_teacher, ui, name), name) for name in names]
    return chosen, ui.select(ui.say("send-what"), options, chosen, as_teacher.teacher_form.bind(TeacherForm.sending)[1])


class Dashboard(Page):
    WIDE = True

    def build(self) -> Widgets:
        self.as_teacher, self.teacher_form = self.context.as_teacher, self.workspace.teacher_form
        assert self.as_teacher.live
        self.live = self.as_teacher.live
        # The list of stages is a panel apart, so that pupils' news never repaints it while it is open.
        return [self.panel(self.controls), self.panel(self.draw)]

    def outdated(self) -> bool:
        return self.as_teacher.live is not self.live

    def delay(self) -> int:
        return names_delay(self.teacher_form)

    def controls(self, ui: Controls) -> Html | None:
        view, paused = self.teacher_form.view, self.live.info.paused
        if view == MANAGE:
            return None
        chosen, choice = lesson_choice(self.as_teacher, ui)
        send = fields(choice, ui.action("send-all", do(self.as_teacher.send, chosen), "primary"))
        pause = ui.action("carry-on" if paused else "pause-all", do(self.as_teacher.pause, not paused), pressed=paused)
        return tag(
            "div.class-controls",
            send if view in (INVITE, GRID) else None,
            tag("div.row", None if view == INVITE else names_button(ui, self.teacher_form), pause),
        )

    def draw(self, ui: Controls) -> object:
        view = self.teacher_form.view
        if view in (GRID, QUIZ):
            results = LiveResults(self.as_teacher, self.live, ui)
            return results.skills() if view == GRID else results.quiz()
        if view == TABLES:
            return TablesView(self.as_teacher, self.live, ui).draw()
        return self.manage(ui) if view == MANAGE else self.invite(ui)

    def lock_button(self, ui: Controls) -> Html:
        joining_allowed = self.live.info.joining_allowed
        return ui.action(
            "lock-class" if joining_allowed else "unlock-class", do(self.as_teacher.allow_joining, not joining_allowed)
        )

    def invite(self, ui: Controls) -> Html:
        address, link, qr = invitation(self.context, ui, {"class": self.live.code})
        here, addresses = self.live.screens.of_pupils(), self.as_teacher.addresses()
        others = addresses[1:]
        chips = (
            ui.button(
                pupil.name,
                self.teacher_form.setting(TeacherForm.pupil, pupil.id),
                "name" + " away" * (pupil.id not in here),
            )
            for pupil in self.live.by_name()
        )
        steps = tag(
            "div",
            tag("p", ui.say("invite-address")),
            tag("p.address", address.removeprefix("http://").removesuffix("/")),
            tag("p", ui.say("invite-code")),
            tag("p.class-code", self.live.code),
            None if addresses else tag("p.alert", ui.say("no-network")),
            tag(
                "div.row.small",
                self.lock_button(ui),
                None if self.live.info.joining_allowed else ui.say("class-is-locked"),
            ),
        )
        return join(
            damaged(ui, self.live),
            tag("div.welcome", qr, steps),
            tag("div.row.arrivals", chips),
            tag("div", self.pupil(ui)),
            tag("p.small", ui.say("other-addresses", addresses=" ".join(others))) if others else None,
            tag("details", tag("summary", ui.say("friends-link")), ui.copyable("share-link", link)),
        )

    def pupil(self, ui: Controls) -> Html | None:
        """What can be done about the name that was clicked. It shows no result."""
        form, as_teacher = self.teacher_form, self.as_teacher
        if not (pupil := self.live.pupils.get(form.pupil)):
            return None
        remove, undo = f"remove {pupil.id}", f"undo {pupil.id}"
        if form.to_confirm == remove:
            return are_you_sure(ui, form, tag("p", ui.say("remove-pupil-sure")), do(as_teacher.remove, pupil.id))
        if form.to_confirm == undo:
            told = tag("p", ui.say("undo-arrival-sure", name=pupil.name))
            return are_you_sure(ui, form, told, do(as_teacher.undo_arrival, pupil.id))
        mistaken = ui.button(ui.say("undo-arrival", name=pupil.name), form.setting(TeacherForm.to_confirm, undo))
        controls = fields(
            None if pupil.before is None else mistaken,
            name_field(ui, "new-name", *form.bind(TeacherForm.new_name)),
            ui.button(ui.say("rename"), as_teacher.rename, data_enter=""),
            ui.action("remove-pupil", form.setting(TeacherForm.to_confirm, remove)),
            ui.action("correction-done", form.setting(TeacherForm.pupil, 0), "primary"),
        )
        return tag("div.correcting", tag("h3", pupil.name), controls, data_in_view=pupil.id)

    def manage(self, ui: Controls) -> Html:
        context, live = self.context, self.live
        rows = (
            (ui.action("export-csv", do(download_results, context, live)), "export-about"),
            (ui.action("pupil-pages", self.print_pages, on=bool(live.pupils)), "pupil-pages-about"),
            (ui.action("save-backup", do(download_backup, context, live)), "backup-about"),
            (ui.action("end-class", self.end, "primary"), "end-binder" if context.address.forgets else "end-about"),
        )
        name = name_field(ui, "pupil-without-device", *self.teacher_form.bind(TeacherForm.new_name))
        return join(
            tag("div.class-actions", ((button, tag("p", ui.say(about))) for button, about in rows)),
            fields(name, ui.button(ui.say("add-pupil"), self.as_teacher.add_pupil, data_enter="")),
            tag("p.small", ui.say("class-size", n=len(live.pupils))),
        )

    def print_pages(self) -> None:
        self.context.download("pupils.html", pupil_pages(class_results(self.live, self.live.by_name(), self.lang)))

    @batched()
    def end(self) -> None:
        """Binder keeps nothing, and may next open at an address where this browser's copy is out of reach."""
        if self.context.address.forgets and self.live.pupils:
            download_backup(self.context, self.live)
        self.as_teacher.end()
