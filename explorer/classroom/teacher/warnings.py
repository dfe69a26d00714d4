"""What a teacher is told when a class cannot be saved, or a part of it cannot be read."""

from explorer.app.context import AppContext
from explorer.classroom.shared import export
from explorer.classroom.shared.state import LiveClass
from explorer.draw.html import Html, tag
from explorer.text import listed
from explorer.ui.actions import do
from explorer.ui.controls import Controls


def download_export(context: AppContext, code: str) -> None:
    if teacher := context.as_teacher.registry.teacher(code):
        context.download("class.csv", export.spreadsheet(teacher.live, context.workspace.lang))


def not_saved(context: AppContext, ui: Controls, live: LiveClass | None = None) -> Html | None:
    if not (cause := context.as_teacher.registry.store.write_error):
        return None
    button = ui.action("export-csv", do(download_export, context, live.code), "primary") if live else None
    return tag("div.alert", tag("p", ui.say("class-not-saved", cause=cause)), button, role="alert")


def damaged(ui: Controls, live: LiveClass) -> Html | None:
    parts = [ui.say("damaged-part", kind=row.kind, n=row.number) for row in sorted(live.damaged)]
    return (
        tag("p.alert.small", ui.say("class-damaged", code=live.code, parts=listed(parts, ui.lang))) if parts else None
    )
