"""What is said of the user's work: that it is back, that it cannot be kept, or that a removal can be undone."""

from explorer.models.page_id import PageId
from explorer.models.storage.autosave import BLOCKED, FULL, RESUMED, Autosave
from explorer.view.html import Html, tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls


def notice(autosave: Autosave, ui: Controls) -> Html | None:
    workspace, close = autosave.workspace, ui.action("dismiss", autosave.dismiss)
    if removal := workspace.last_removal():
        return _line(ui.say(f"undo-{removal.what}"), ui.action("bring-back", workspace.bring_back))
    if autosave.news == RESUMED:
        return _line(ui.say("work-resumed"), ui.action("start-afresh", autosave.afresh), close)
    if autosave.news in (BLOCKED, FULL):
        return _line(ui.say(f"work-{autosave.news}"), ui.action("keep-work", do(workspace.go, PageId.FILES)), close)
    return _line(ui.say(f"work-{autosave.news}"), close) if autosave.news else None


def _line(told: str, *buttons: Html) -> Html:
    return tag("div.note.row.small", tag("span", told), buttons, role="status")
