"""What a teacher is asked before anything of a class's is erased."""

from explorer.models.live_class.teacher_form import TeacherForm
from explorer.view.html import Html, tag
from explorer.widgets.actions import Action
from explorer.widgets.controls import Controls


def are_you_sure(ui: Controls, teacher_form: TeacherForm, told: object, erase: Action, **attributes: object) -> Html:
    keep = ui.action("keep-it", teacher_form.setting(TeacherForm.to_confirm, ""), "primary")
    return tag("div.alert", told, ui.action("remove-for-good", erase), " ", keep, **attributes)
