"""Start a class, or open one that is kept. Where no class can be held, say why."""

from datetime import date

from babel.dates import format_date

from explorer.app.context import AppContext
from explorer.app.live_class.confirming import are_you_sure
from explorer.app.live_class.warnings import damaged, download_export, not_saved
from explorer.live_class.state import LiveClass
from explorer.models.live_class.teacher_form import TeacherForm
from explorer.view.html import Html, join, tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields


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
    kept = as_teacher.registry.classes()
    return join(
        not_saved(context, ui),
        tag("p", ui.say("start-about")),
        fields(
            ui.entry(ui.say("class-title"), *as_teacher.teacher_form.bind(TeacherForm.title)),
            ui.button(ui.say("start-class"), as_teacher.start, "primary", data_enter=""),
            ui.upload("open-export", as_teacher.restore),
        ),
        tag("h3", ui.say("kept-classes")) if kept else None,
        ((_kept(context, ui, live), damaged(ui, live)) for live in kept),
        tag("p.small", ui.say("binder-class" if context.address.forgets else "classes-kept")),
    )


def _kept(context: AppContext, ui: Controls, live: LiveClass) -> Html:
    as_teacher, teacher_form, info = context.as_teacher, context.workspace.teacher_form, live.info
    met = format_date(date.fromtimestamp(info.met), "long", "en_GB" if ui.lang == "en" else ui.lang)
    size = ui.say("class-size", n=len(live.pupils))
    name = tag("span", tag("b", f"{info.title} {live.code}".strip()), f" · {size} · {met}")
    if teacher_form.to_confirm == live.code:
        told = tag("p", name), tag("p", ui.say("delete-class-sure"))
        return are_you_sure(ui, teacher_form, told, do(as_teacher.delete, live.code))
    return tag(
        "div.row.kept",
        name,
        ui.action("reopen-class", do(as_teacher.reopen, live.code)),
        ui.action("export-csv", do(download_export, context, live.code)),
        ui.action("delete-class", teacher_form.setting(TeacherForm.to_confirm, live.code)),
    )
