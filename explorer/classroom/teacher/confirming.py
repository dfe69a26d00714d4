"""What a teacher is asked before anything of a class's is erased."""

from explorer.classroom.teacher.form import TeacherForm
from explorer.draw.html import Html, tag
from explorer.ui.actions import Action
from explorer.ui.controls import Controls


def are_you_sure(ui: Controls, teacher_form: TeacherForm, told: object, erase: Action, **attributes: object) -> Html:
    keep = ui.action("keep-it", teacher_form.setting(TeacherForm.to_confirm, ""), "primary")
    return tag("div.alert", told, ui.action("remove-for-good", erase), " ", keep, **attributes)
