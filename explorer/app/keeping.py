"""What is said of the user's work: that it is back, that it cannot be kept, or that a removal can be undone."""

from explorer.models.keeper import BLOCKED, FULL, RESUMED, Keeper
from explorer.models.workspace import Place
from explorer.view.html import Html, tag
from explorer.widgets.actions import do
from explorer.widgets.controls import Controls


def notice(keeper: Keeper, ui: Controls) -> Html | None:
    workspace, close = keeper.workspace, ui.action("dismiss", keeper.dismiss)
    if removal := workspace.last_removal():
        return _line(ui.say(f"undo-{removal.what}"), ui.action("bring-back", workspace.bring_back))
    if keeper.news == RESUMED:
        return _line(ui.say("work-resumed"), ui.action("start-afresh", keeper.afresh), close)
    if keeper.news in (BLOCKED, FULL):
        return _line(ui.say(f"work-{keeper.news}"), ui.action("keep-work", do(workspace.go, Place.FILES)), close)
    return _line(ui.say(f"work-{keeper.news}"), close) if keeper.news else None


def _line(told: str, *buttons: Html) -> Html:
    return tag("div.note.row.small", tag("span", told), buttons, role="status")
