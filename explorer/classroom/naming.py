"""How a teacher's pages call pupils, and the links that they show."""

from collections.abc import Mapping

from explorer.app.context import AppContext
from explorer.classroom.shared.pupils import Pupil
from explorer.classroom.shared.state import LiveClass
from explorer.draw.html import Html, tag
from explorer.engine import parsing
from explorer.text import say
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
