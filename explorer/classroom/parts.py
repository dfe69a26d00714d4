"""What several of a class's pages show: names, the invitation, confirmations and warnings."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from explorer.app.page import AppContext
from explorer.classroom.forms import TeacherForm
from explorer.classroom.shared.export import backup_text, spreadsheet
from explorer.classroom.shared.pupils import Pupil, digest, request_number
from explorer.classroom.shared.roles import TeacherRole
from explorer.classroom.shared.state import LiveClass
from explorer.draw import Html, tag
from explorer.engine import parsing
from explorer.text import listed, say
from explorer.ui import Action, Controls, do
from explorer.web import links

MOST_REQUESTS = 4  # on show at once


class Names:
    """Hidden names become numbers, in an order that tells nothing and changes with each period."""

    def __init__(self, live: LiveClass, shown: bool, lang: str) -> None:
        self.live, self.shown, self.lang = live, shown, lang

    @cached_property
    def _numbers(self) -> dict[int, int]:
        return {pupil.id: n for n, pupil in enumerate(self.in_order(), 1)}

    def __call__(self, pupil: int) -> str:
        known = self.live.pupils.get(pupil)
        return known.name if known and self.shown else say("pupil-number", self.lang, n=self._numbers.get(pupil, 0))

    def in_order(self) -> list[Pupil]:
        if self.shown:
            return self.live.by_name()
        return sorted(
            self.live.pupils.values(), key=lambda one: digest(f"{self.live.info.period}/{one.progress.identity}")
        )


def names_button(ui: Controls, form: TeacherForm) -> Html:
    shown = form.names_shown
    return ui.action("hide-names" if shown else "show-names", do(form.show_names, not shown), pressed=shown)


def pause_button(context: AppContext, ui: Controls, live: LiveClass) -> Html:
    paused = live.info.paused
    return ui.action("carry-on" if paused else "pause-all", do(context.as_teacher.pause, not paused), pressed=paused)


def names_delay(form: TeacherForm) -> int:
    """For a page's `delay`: it must be drawn again to hide the names."""
    return 2000 if form.names_shown else 0


def requests(teacher: TeacherRole, ui: Controls) -> Html | None:
    """The number is on the pupil's screen too, in case two devices claim one name."""
    live = teacher.live
    asked = {key: live.pupil_named(name) for key, name in live.info.requests.items()}
    names = {key: pupil.name if pupil else live.info.requests.get(key, "") for key, pupil in asked.items()}
    claims = Counter(map(parsing.fold, names.values()))
    here = live.screens.of_pupils()
    taken = {key for key, pupil in asked.items() if pupil and pupil.key and pupil.before is not None}
    undisputed = [
        key
        for key, pupil in asked.items()
        if claims[parsing.fold(names[key])] == 1 and key not in taken and not (pupil and pupil.id in here)
    ]
    rows = []
    for key, pupil in list(asked.items())[:MOST_REQUESTS]:
        kind = "new" if not pupil else "here" if pupil.id in here else "back"
        told = tag("span", ui.say("request", name=names[key], n=request_number(key), kind=kind))
        let_in, refuse = (do(teacher.answer_requests, answer, key) for answer in (True, False))
        buttons = [ui.action("let-in", let_in, "primary"), ui.action("turn-away", refuse)]
        if key in taken and not live.info.friends:
            buttons.insert(1, ui.button(ui.say("let-in-instead", name=names[key]), do(teacher.let_in_instead, key)))
        rows.append(tag("div.row", told, buttons))
    everyone = ui.button(ui.say("let-all-in", n=len(undisputed)), do(teacher.answer_requests, True, *undisputed))
    return tag("div.note.small", rows, everyone if len(undisputed) > 1 else None, role="status") if rows else None


def invitation(context: AppContext, ui: Controls, asked: Mapping[str, str]) -> tuple[str, str, Html]:
    """The server's address, a link that asks it for this, and the link's QR code."""
    addresses = context.visitor.addresses() if context.visitor else []
    address = next(iter(addresses), context.address.base or "http://localhost/")
    link = links.make_link("site", address, {**asked, "lang": ui.lang})
    return address, link, tag("div.invitation", Html(links.qr_svg(link)), role="img", aria_label=ui.say("qr-code"))


def are_you_sure(ui: Controls, form: TeacherForm, told: object, erase: Action, **attributes: object) -> Html:
    keep = ui.action("keep-it", form.setting(TeacherForm.to_confirm, ""), "primary")
    return tag("div.alert", told, ui.action("remove-for-good", do(form.confirm, erase)), " ", keep, **attributes)


def download_results(context: AppContext, live: LiveClass) -> None:
    context.download("results.csv", spreadsheet(live.load(), context.workspace.lang))


def download_backup(context: AppContext, live: LiveClass) -> None:
    context.download("class-backup.json", backup_text(live.load()))


def not_saved(context: AppContext, ui: Controls, live: LiveClass | None = None) -> Html | None:
    if not (cause := context.as_teacher.registry.store.write_error):
        return None
    button = ui.action("save-backup", do(download_backup, context, live), "primary") if live else None
    return tag("div.alert", tag("p", ui.say("class-not-saved", cause=cause)), button, role="alert")


def damaged(ui: Controls, live: LiveClass) -> Html | None:
    parts = [ui.say("damaged-part", kind=row.kind, n=row.number) for row in sorted(live.damaged)]
    return (
        tag("p.alert.small", ui.say("class-damaged", code=live.code, parts=listed(parts, ui.lang))) if parts else None
    )
