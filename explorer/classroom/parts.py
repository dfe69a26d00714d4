"""What several of a class's pages show: names, the invitation, confirmations and warnings."""

from collections.abc import Mapping

from explorer.app.context import AppContext
from explorer.classroom.shared import export
from explorer.classroom.shared.pupils import Pupil
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.teacher.form import TeacherForm
from explorer.draw.html import Html, tag
from explorer.engine import parsing
from explorer.text import listed, say
from explorer.ui.actions import Action, do
from explorer.ui.controls import Controls
from explorer.web import links


class Names:
    def __init__(self, live: LiveClass, hidden: bool, lang: str) -> None:
        self.pupils, self.hidden, self.lang = live.pupils, hidden, lang

    def __call__(self, pupil: int) -> str:
        known = self.pupils.get(pupil)
        return known.name if known and not self.hidden else say("pupil-number", self.lang, n=pupil)

    def in_order(self) -> list[Pupil]:
        """The alphabet would give hidden names away."""
        return sorted(self.pupils.values(), key=lambda pupil: (self.hidden or parsing.fold(pupil.name), pupil.id))


def invitation(context: AppContext, ui: Controls, asked: Mapping[str, str]) -> tuple[str, str, Html]:
    """The server's address, a link that asks it for this, and the link's QR code."""
    addresses = context.visitor.addresses() if context.visitor else []
    address = next(iter(addresses), context.address.base or "http://localhost/")
    link = links.make_link("site", address, {**asked, "lang": ui.lang})
    return address, link, tag("div.invitation", Html(links.qr_svg(link)), role="img", aria_label=ui.say("qr-code"))


def are_you_sure(ui: Controls, teacher_form: TeacherForm, told: object, erase: Action, **attributes: object) -> Html:
    keep = ui.action("keep-it", teacher_form.setting(TeacherForm.to_confirm, ""), "primary")
    return tag("div.alert", told, ui.action("remove-for-good", erase), " ", keep, **attributes)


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
