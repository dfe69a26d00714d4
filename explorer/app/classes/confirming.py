"""What a teacher is asked before anything of a class's is erased."""

from explorer.models.enrolment import Lectern
from explorer.view.html import Html, tag
from explorer.widgets.actions import Action
from explorer.widgets.controls import Controls


def are_you_sure(ui: Controls, lectern: Lectern, told: object, erase: Action, **attributes: object) -> Html:
    keep = ui.action("keep-it", lectern.setting(Lectern.doomed, ""), "primary")
    return tag("div.alert", told, ui.action("remove-for-good", erase), " ", keep, **attributes)
