"""The question "Who are you?", in a class and outside one."""

import secrets
from collections.abc import Callable

from explorer.app.learn import own_progress
from explorer.app.workspace import Workspace
from explorer.classroom.pupil.enrolment import Enrolment
from explorer.draw.html import Html, join, tag
from explorer.text import say
from explorer.ui.controls import Controls, do, numbers
from explorer.ui.model import batched
from explorer.web.links import on_binder

NUMBERS = range(10, 100)  # in a made-up name, such as "Otter 42"


def animals(lang: str) -> list[str]:
    return say("made-up-animals", lang).split()


def made_up_name(lang: str, animal: str = "") -> str:
    return f"{animal or secrets.choice(animals(lang))} {secrets.choice(NUMBERS)}"


def name_field(ui: Controls, label: str, name: str, change: Callable[[str], object]) -> Html:
    """Binder's guidelines forbid personal information, so there a name is chosen and never typed."""
    if not on_binder():
        return ui.entry(ui.say(label), name, change)
    animal, _, number = name.rpartition(" ")
    if not number.isdecimal():
        animal, number = "", str(NUMBERS[0])

    def choose_animal(chosen: str) -> None:
        change(chosen and (f"{chosen} {number}" if animal else made_up_name(ui.lang, chosen)))

    options = [(one, one) for one in dict.fromkeys(["", *sorted(animals(ui.lang)), animal])]
    digits = ui.select(ui.say("made-up-number"), numbers(NUMBERS), int(number), lambda n: change(f"{animal} {n}"))
    return join(ui.select(ui.say("made-up-name"), options, animal, choose_animal), digits if animal else None)


@batched()
def _come_back(workspace: Workspace, identity: str) -> None:
    own_progress.change_pupil(workspace, identity)
    workspace.enrolment.asking = False


def other_pupils(workspace: Workspace, ui: Controls) -> Html:
    """A button for each pupil whose work this device has put aside, and one for a newcomer."""

    def button(name: str, identity: str) -> Html:
        return ui.button(name or ui.say("no-name"), do(_come_back, workspace, identity), "name")

    used = workspace.progress.has_work or workspace.progress.name
    return join(
        (button(one.name, one.identity) for one in workspace.put_aside),
        ui.action("change-pupil", do(own_progress.change_pupil, workspace)) if used else None,
    )


def own_name_field(workspace: Workspace, ui: Controls) -> Html:
    return name_field(ui, "your-name", workspace.progress.name, lambda name: own_progress.rename(workspace, name))


def who_are_you(workspace: Workspace, ui: Controls) -> Html:
    """For a pupil who has come by a link. A name that is there already is not for the next pupil to type over."""
    enrolment, name = workspace.enrolment, workspace.progress.name
    settled = bool(name) and name == enrolment.found_as
    field = tag("b", ui.say("are-you", name=name)) if settled else own_name_field(workspace, ui)
    done = ui.button(
        ui.say("yes" if settled else "name-given"), enrolment.setting(Enrolment.asking, False), "primary", data_enter=""
    )
    return tag("div.note.fields.small.who", field, done, other_pupils(workspace, ui))
