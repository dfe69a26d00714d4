"""Notices about the user's work: it is back, cannot be kept or is about to be erased, or a removal can be undone."""

from explorer.app.keep.autosave import BLOCKED, FULL, RESUMED, Autosave
from explorer.app.keep.inventory import inventory
from explorer.app.learn.who import who_are_you
from explorer.app.page_id import PageId
from explorer.draw.html import Html, tag
from explorer.ui.actions import do
from explorer.ui.controls import Controls


def notice(autosave: Autosave, ui: Controls) -> Html | None:
    workspace, close = autosave.workspace, ui.action("dismiss", autosave.dismiss)
    if autosave.asking:
        return _question(autosave, ui)
    if removal := workspace.last_removal():
        return _line(ui.say(f"undo-{removal.what}"), ui.action("bring-back", workspace.bring_back))
    if workspace.pupil and workspace.enrolment.asking and autosave.news in ("", RESUMED):
        return who_are_you(workspace, ui)
    if autosave.news == RESUMED:
        if workspace.pupil or workspace.page_id is PageId.JOIN:  # a pupil is not offered to erase classmates' work
            return None
        return _line(ui.say("work-resumed"), ui.action("start-afresh", autosave.ask_to_erase), close)
    if autosave.news in (BLOCKED, FULL):
        return _line(ui.say(f"work-{autosave.news}"), ui.action("keep-work", do(workspace.go, PageId.FILES)), close)
    return _line(ui.say(f"work-{autosave.news}"), close) if autosave.news else None


def _line(told: str, *buttons: Html) -> Html:
    return tag("div.note.row.small.work-notice", tag("span", told), buttons, role="status")


def _question(autosave: Autosave, ui: Controls) -> Html:
    workspace = autosave.workspace
    work = inventory(workspace) | ({"tabs": len(autosave.others)} if autosave.others else {})
    joined, teaching = workspace.enrolment.joined, workspace.teacher_form.code
    return tag(
        "div.alert",
        tag("p", tag("b", ui.say("erase-question" if work else "erase-nothing"))),
        tag("ul", (tag("li", ui.say(f"erase-{kind}", n=n)) for kind, n in work.items())) if work else None,
        tag("p", ui.say("erase-leaves-class", code=joined)) if joined else None,
        tag("p", ui.say("erase-keeps-class", code=teaching)) if teaching else None,
        tag(
            "div.row",
            ui.action("cancel", autosave.setting(Autosave.asking, False), "primary"),
            ui.action("erase-all", autosave.erase),
        ),
        role="alert",
        data_in_view="erase",
    )
