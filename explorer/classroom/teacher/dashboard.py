"""The teacher's Class page: start or reopen a class, and run it. It is made to be projected."""

from datetime import date

from explorer.app.learn.progress_page import name_field
from explorer.app.page import AppContext, Page, Widgets
from explorer.classroom.forms import GRID, INVITE, MANAGE, QUIZ, TABLES, ClassCopy, TeacherForm
from explorer.classroom.parts import (
    are_you_sure,
    damaged,
    download_backup,
    download_results,
    invitation,
    names_button,
    names_delay,
    not_saved,
    pause_button,
)
from explorer.classroom.shared.export import class_results
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.classroom.teacher.results import LiveResults
from explorer.classroom.teacher.tables_view import TablesView
from explorer.draw import Html, join, tag
from explorer.draw.classes import lesson_title, long_date
from explorer.draw.paper.sheets import pupil_pages
from explorer.lessons import PROBABILITY, course, entrances, stages
from explorer.ui import Controls, do, fields


def start_link(context: AppContext, ui: Controls) -> Html:
    """On Binder or a hub, where a class needs its server started."""
    return tag("a.button.primary", ui.say("start-class"), href=f"{context.address.class_start}?lang={ui.lang}")


def starting(context: AppContext, ui: Controls) -> Html | None:
    offered = context.visitor or context.address.class_start
    return tag("div.starting", tag("h2", ui.say("live-class")), _offer(context, ui)) if offered else None


def _offer(context: AppContext, ui: Controls) -> Html:
    as_teacher = context.as_teacher
    if not context.visitor:
        return join(tag("p", ui.say("start-about")), tag("p", start_link(context, ui)))
    if not as_teacher.is_teacher:
        return tag("p.note", ui.say("bad-not-teacher"))
    kept, copies = as_teacher.registry.classes(), as_teacher.copies_to_offer()
    return join(
        not_saved(context, ui),
        tag("p", ui.say("start-about")),
        fields(
            ui.entry(ui.say("class-title"), *as_teacher.form.bind(TeacherForm.title)),
            ui.button(ui.say("start-class"), as_teacher.start, "primary", data_enter=""),
            ui.upload("open-backup", as_teacher.restore),
        ),
        tag("h3", ui.say("kept-classes")) if kept or copies else None,
        (_copy(context, ui, copy) for copy in copies),
        ((_kept(context, ui, live), damaged(ui, live)) for live in kept),
        tag("p.small", ui.say("classes-kept")) if not context.address.forgets else None,
    )


def _label(ui: Controls, title: str, pupils: int, met: float) -> Html:
    day = long_date(date.fromtimestamp(met), ui.lang)
    return tag("span", tag("b", title.strip()), f" · {ui.say('class-size', n=pupils)} · {day}")


def _row(context: AppContext, ui: Controls, code: str, label: Html, *buttons: Html) -> Html:
    teacher_form = context.workspace.teacher_form
    if teacher_form.to_confirm == code:
        told = tag("p", label), tag("p", ui.say("delete-class-sure"))
        return are_you_sure(ui, teacher_form, told, do(context.as_teacher.delete, code))
    delete = ui.action("delete-class", teacher_form.setting(TeacherForm.to_confirm, code))
    return tag("div.row.kept", label, buttons, delete)


def _kept(context: AppContext, ui: Controls, live: LiveClass) -> Html:
    label = _label(ui, f"{live.info.title} {live.code}", len(live.pupils), live.info.met)
    reopen = ui.action("reopen-class", do(context.as_teacher.reopen, live.code), "primary")
    export = ui.action("export-csv", do(download_results, context, live))
    backup = ui.action("save-backup", do(download_backup, context, live))
    return _row(context, ui, live.code, label, reopen, export, backup)


def _copy(context: AppContext, ui: Controls, copy: ClassCopy) -> Html:
    label = _label(ui, copy.title or copy.code, copy.pupils, copy.met)
    reopen = ui.action("reopen-copy", do(context.as_teacher.restore_copy, copy), "primary")
    export = ui.action("save-backup", do(context.download, "class-backup.json", copy.backup))
    return _row(context, ui, copy.code, label, reopen, export)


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
    return chosen, ui.select(ui.say("send-what"), options, chosen, as_teacher.form.bind(TeacherForm.sending)[1])


class Dashboard(Page):
    WIDE = True

    def build(self) -> Widgets:
        self.form = self.workspace.teacher_form
        assert self.as_teacher.live
        self.live = self.as_teacher.live
        # The list of stages is a panel apart, so that pupils' news never repaints it while it is open.
        return [self.panel(self.controls), self.panel(self.draw)]

    def outdated(self) -> bool:
        return self.as_teacher.live is not self.live

    def delay(self) -> int:
        return names_delay(self.form)

    def controls(self, ui: Controls) -> Html | None:
        view = self.form.view
        if view == MANAGE:
            return None
        chosen, choice = lesson_choice(self.as_teacher, ui)
        send = fields(choice, ui.action("send-all", do(self.as_teacher.send, chosen), "primary"))
        pause = pause_button(self.context, ui, self.live)
        return tag(
            "div.class-controls",
            send if view in (INVITE, GRID) else None,
            tag("div.row", None if view == INVITE else names_button(ui, self.form), pause),
        )

    def draw(self, ui: Controls) -> object:
        view = self.form.view
        if view in (GRID, QUIZ):
            results = LiveResults(self.as_teacher, self.live, ui)
            return results.skills() if view == GRID else results.quiz()
        if view == TABLES:
            return TablesView(self.as_teacher, self.live, ui).draw()
        return self.manage(ui) if view == MANAGE else self.invite(ui)

    def invite(self, ui: Controls) -> Html:
        address, link, qr = invitation(self.context, ui, {"class": self.live.code})
        here, addresses = self.live.screens.of_pupils(), self.as_teacher.addresses()
        others, is_open = addresses[1:], self.live.info.joining_allowed
        lock = ui.action("lock-class" if is_open else "unlock-class", do(self.as_teacher.allow_joining, not is_open))
        chips = (
            ui.button(one.name, self.form.setting(TeacherForm.pupil, one.id), "name" if one.id in here else "name away")
            for one in self.live.by_name()
        )
        steps = tag(
            "div",
            tag("p", ui.say("invite-address")),
            tag("p.address", address.removeprefix("http://").removesuffix("/")),
            tag("p", ui.say("invite-code")),
            tag("p.class-code", self.live.code),
            None if addresses else tag("p.alert", ui.say("no-network")),
            tag("div.row.small", lock, None if is_open else ui.say("class-is-locked")),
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
        form, as_teacher = self.form, self.as_teacher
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
        name = name_field(ui, "pupil-without-device", *self.form.bind(TeacherForm.new_name))
        return join(
            tag("div.class-actions", ((button, tag("p", ui.say(about))) for button, about in rows)),
            fields(name, ui.button(ui.say("add-pupil"), self.as_teacher.add_pupil, data_enter="")),
            tag("p.small", ui.say("class-size", n=len(live.pupils))),
        )

    def print_pages(self) -> None:
        results = class_results(self.live, self.live.by_name(), self.lang)
        self.context.download("pupils.html", pupil_pages(results, self.live.info.title))

    def end(self) -> None:
        """Binder keeps nothing, and may next open at an address where this browser's copy is out of reach."""
        if self.context.address.forgets and self.live.pupils:
            download_backup(self.context, self.live)
        self.as_teacher.end()
