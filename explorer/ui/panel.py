"""A model as HTML, with buttons and fields that act on it."""

from collections.abc import Callable, Sequence

import traitlets

from explorer.draw.html import Html, join, plain_refusal, tag
from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput
from explorer.engine.moves import IllegalMove
from explorer.text import say
from explorer.ui.base import M, Message, ModelWidget, asset, module
from explorer.ui.controls import Controls, Handler
from explorer.ui.model import Notices


class Panel(ModelWidget[M]):
    """A subclass says what to `draw`. Panels that share `notices` leave its errors, and their style, to their host."""

    _esm = module("panel.js")
    html = traitlets.Unicode().tag(sync=True)
    heard = traitlets.Unicode().tag(sync=True)  # the last message answered, so that the page can correct a field

    def __init__(self, model: M, *, lang: str = "en", notices: Notices | None = None) -> None:
        self.handlers: dict[str, Handler] = {}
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
        self.guard.outdate(
            name for name in ui.handlers | self.handlers if ui.handlers.get(name) != self.handlers.get(name)
        )
        self.handlers, self.html = (
            ui.handlers,
            str(join(drawn, alert(self.notices, self.lang) if self._alone else None)),
        )

    def receive(self, message: Message, buffers: Sequence[memoryview | bytes] = ()) -> None:
        if "piece" in message:
            if len(self._upload) <= limits.GAME_BYTES or not message["piece"]:
                self._upload[parsing.whole(message["piece"], 0, len(self._upload)) :] = buffers[0]
            return
        value = message.get("value")
        if buffers:  # the value then says how much of the file came before
            value = bytes(self._upload[: parsing.whole(value or 0, 0, len(self._upload))]) + bytes(buffers[0])
            self._upload.clear()
        name = str(message.get("act"))
        handler = self.handlers.get(name)
        with self.hold_sync():
            self.heard = str(message.get("id", ""))
            if not self.guard.admits(name, message.get("revision"), any_moment=bool(handler and handler.any_moment)):
                return
            if handler is None:
                raise LookupError(f"{name!r} is not on offer: {', '.join(self.handlers)}")
            if handler.once:
                self.guard.outdate([name])
            with self.notices.acting():
                handler.run(value)
            self.revision = self.guard.revision
            if self._alone:
                self.refresh()


class FunctionPanel(Panel[M]):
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
            return plain_refusal(error.refusal, lang)
        case other:
            return tag("div.alert", say("failure", lang, cause=type(other).__name__), role="alert")


class Alert(Panel[Notices]):
    def draw(self, ui: Controls) -> object:
        return alert(self.model, ui.lang)
