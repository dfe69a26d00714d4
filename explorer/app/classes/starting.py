"""Start a class, or open one that is kept. Where no class can be held, say why."""

from datetime import date

from babel.dates import format_date

from explorer.app.classes.confirming import are_you_sure
from explorer.app.shell import Shell
from explorer.models.enrolment import Lectern
from explorer.school import export
from explorer.school.live_class import LiveClass
from explorer.view.html import Html, join, tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls, fields


def starting(shell: Shell, ui: Controls) -> Html:
    return tag("div.starting", tag("h2", ui.say("live-class")), _offer(shell, ui))


def _offer(shell: Shell, ui: Controls) -> Html:
    leading, visit = shell.leading, shell.visit
    if visit and not visit.teacher:
        return tag("p.note", ui.say("bad-not-teacher"))
    if not visit and shell.address.class_door:
        door = tag("a.button.primary", ui.say("start-class"), href=f"{shell.address.class_door}?lang={ui.lang}")
        return join(tag("p", ui.say("start-about")), tag("p", door))
    if not visit:
        return tag("p.note", ui.say("no-class-here"))
    kept = leading.school.classes()
    return join(
        tag("p", ui.say("start-about")),
        fields(
            ui.entry(ui.say("class-title"), *leading.lectern.bind(Lectern.title)),
            ui.button(ui.say("start-class"), leading.start, "primary", data_enter=""),
            ui.upload("open-export", leading.restore),
        ),
        tag("h3", ui.say("kept-classes")) if kept else None,
        (_kept(shell, ui, live) for live in kept),
        tag("p.small", ui.say("binder-class" if shell.address.forgets else "classes-kept")),
    )


def _kept(shell: Shell, ui: Controls, live: LiveClass) -> Html:
    leading, lectern, register = shell.leading, shell.workspace.lectern, live.register
    met = format_date(date.fromtimestamp(register.met), "long", "en_GB" if ui.lang == "en" else ui.lang)
    size = ui.say("class-size", n=len(live.pupils))
    name = tag("span", tag("b", f"{register.title} {live.code}".strip()), f" · {size} · {met}")
    if lectern.doomed == live.code:
        told = tag("p", name), tag("p", ui.say("delete-class-sure"))
        return are_you_sure(ui, lectern, told, do(leading.delete, live.code))
    return tag(
        "div.row.kept",
        name,
        ui.action("reopen-class", do(leading.reopen, live.code)),
        ui.action("export-csv", do(_export, shell, live.code)),
        ui.action("delete-class", lectern.setting(Lectern.doomed, live.code)),
    )


def _export(shell: Shell, code: str) -> None:
    if teacher := shell.leading.school.teacher(code):
        shell.download("class.csv", export.spreadsheet(teacher.live, shell.workspace.lang))
