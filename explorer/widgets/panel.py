"""A model as HTML, with buttons and fields that act on it."""

from collections.abc import Callable, Sequence

import traitlets

from explorer.engine import limits, words
from explorer.engine.errors import InvalidInput
from explorer.engine.moves import IllegalMove
from explorer.models.notices import Notices
from explorer.text import say
from explorer.view.html import Html, join, refusal, tag
from explorer.widgets.controls import Controls, Offer
from explorer.widgets.part import M, Message, Part
from explorer.widgets.patience import asset, module


class Panel(Part[M]):
    """A subclass says what to `draw`. Panels that share `notices` leave its errors, and their style, to their host."""

    _esm = module("part.js", "morph.js", "panel.js")
    html = traitlets.Unicode().tag(sync=True)
    heard = traitlets.Unicode().tag(sync=True)  # the last message answered, so that the page can correct a field

    def __init__(self, model: M, *, lang: str = "en", notices: Notices | None = None) -> None:
        self.offers: dict[str, Offer] = {}
        self._upload = bytearray()  # the pieces of a long file, so far
        self._alone = notices is None
        if self._alone:
            self._css = asset("parts.css")
        super().__init__(model, lang, notices or Notices())
        if self._alone:
            self.add_class("rx")

    def draw(self, ui: Controls) -> object:
        raise NotImplementedError

    def repaint(self) -> None:
        ui, drawn = Controls(self.lang), Html()
        with self.notices.catching():
            drawn = join(self.draw(ui))
        self.guard.outdate(name for name in ui.offers | self.offers if ui.offers.get(name) != self.offers.get(name))
        self.offers, self.html = ui.offers, str(join(drawn, alert(self.notices, self.lang) if self._alone else None))

    def receive(self, message: Message, buffers: Sequence[memoryview | bytes] = ()) -> None:
        if "piece" in message:
            if len(self._upload) <= limits.GAME_BYTES or not message["piece"]:
                self._upload[words.whole(message["piece"], 0, len(self._upload)) :] = buffers[0]
            return
        value = message.get("value")
        if buffers:  # the value then says how much of the file came before
            value = bytes(self._upload[: words.whole(value or 0, 0, len(self._upload))]) + bytes(buffers[0])
            self._upload.clear()
        name = str(message.get("act"))
        offer = self.offers.get(name)
        with self.hold_sync():
            self.heard = str(message.get("id", ""))
            if not self.guard.admits(name, message.get("revision"), any_moment=bool(offer and offer.any_moment)):
                return
            if offer is None:
                raise LookupError(f"{name!r} is not on offer: {', '.join(self.offers)}")
            if offer.once:
                self.guard.outdate([name])
            with self.notices.acting():
                offer.run(value)
            self.revision = self.guard.revision
            if self._alone:
                self.refresh()


class Drawing(Panel[M]):
    """A panel that a function draws."""

    def __init__(
        self, model: M, draw: Callable[[Controls], object], *, lang: str = "en", notices: Notices | None = None
    ) -> None:
        self._draw = draw
        super().__init__(model, lang=lang, notices=notices)

    def draw(self, ui: Controls) -> object:
        return self._draw(ui)


def alert(notices: Notices, lang: str) -> Html | None:
    match notices.error:
        case None:
            return None
        case InvalidInput() as error:
            return tag("div.alert", error.say(lang), role="alert")
        case IllegalMove() as error:
            return refusal(error.refusal, lang)
        case other:
            return tag("div.alert", say("failure", lang, cause=type(other).__name__), role="alert")


class Alert(Panel[Notices]):
    def draw(self, ui: Controls) -> object:
        return alert(self.model, ui.lang)
