"""Start a class, or open one that is kept. Where no class can be held, say why."""

from datetime import date

from babel.dates import format_date

from explorer.app.context import AppContext
from explorer.classroom.parts import are_you_sure, damaged, download_backup, download_results, not_saved
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.teacher.form import ClassCopy, TeacherForm
from explorer.draw.html import Html, join, tag
from explorer.ui.actions import do
from explorer.ui.controls import Controls, fields


def starting(context: AppContext, ui: Controls) -> Html:
    return tag("div.starting", tag("h2", ui.say("live-class")), _offer(context, ui))


def _offer(context: AppContext, ui: Controls) -> Html:
    as_teacher, visitor = context.as_teacher, context.visitor
    if visitor and not visitor.teacher:
        return tag("p.note", ui.say("bad-not-teacher"))
    if not visitor and context.address.class_start:
        link = tag("a.button.primary", ui.say("start-class"), href=f"{context.address.class_start}?lang={ui.lang}")
        return join(tag("p", ui.say("start-about")), tag("p", link))
    if not visitor:
        return tag("p.note", ui.say("no-class-here"))
    kept, copies = as_teacher.registry.classes(), as_teacher.copies_to_offer()
    return join(
        not_saved(context, ui),
        tag("p", ui.say("start-about")),
        fields(
            ui.entry(ui.say("class-title"), *as_teacher.teacher_form.bind(TeacherForm.title)),
            ui.button(ui.say("start-class"), as_teacher.start, "primary", data_enter=""),
            ui.upload("open-backup", as_teacher.restore),
        ),
        tag("h3", ui.say("kept-classes")) if kept or copies else None,
        (_copy(context, ui, copy) for copy in copies),
        ((_kept(context, ui, live), damaged(ui, live)) for live in kept),
        tag("p.small", ui.say("classes-kept")) if not context.address.forgets else None,
    )


def _label(ui: Controls, title: str, pupils: int, met: float) -> Html:
    day = format_date(date.fromtimestamp(met), "long", "en_GB" if ui.lang == "en" else ui.lang)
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
    return _row(
        context, ui, live.code, label, reopen, export, ui.action("save-backup", do(download_backup, context, live))
    )


def _copy(context: AppContext, ui: Controls, copy: ClassCopy) -> Html:
    label = _label(ui, copy.title or copy.code, copy.pupils, copy.met)
    reopen = ui.action("reopen-copy", do(context.as_teacher.restore_copy, copy), "primary")
    export = ui.action("save-backup", do(context.download, "class-backup.json", copy.backup))
    return _row(context, ui, copy.code, label, reopen, export)
