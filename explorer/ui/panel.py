"""A model as HTML, with buttons and fields that act on it."""

from collections.abc import Callable, Sequence

import traitlets

from explorer.draw.html import Html, join, plain_refusal, tag
from explorer.engine import limits, parsing
from explorer.engine.errors import InvalidInput
from explorer.engine.moves import IllegalMove
from explorer.ui.base import Message, ModelWidget, module
from explorer.ui.controls import Controls, Handler
from explorer.ui.model import Model, Notices


class Panel(ModelWidget[Model]):
    """`draw` gives its HTML. It is called again whenever the model changes."""

    _esm = module("panel.js")
    html = traitlets.Unicode().tag(sync=True)
    heard = traitlets.Unicode().tag(sync=True)  # the last message answered, so that the page can correct a field

    def __init__(self, model: Model, draw: Callable[[Controls], object], lang: str, notices: Notices) -> None:
        self.draw = draw
        self.handlers: dict[str, Handler] = {}
        self._upload = bytearray()  # the pieces of a long file, so far
        super().__init__(model, lang, notices)

    def repaint(self) -> None:
        ui, drawn = Controls(self.lang), Html()
        with self.notices.catching():
            drawn = join(self.draw(ui))
        self.guard.outdate(
            name for name in ui.handlers | self.handlers if ui.handlers.get(name) != self.handlers.get(name)
        )
        self.handlers, self.html = ui.handlers, str(drawn)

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


def alert(notices: Notices, ui: Controls) -> Html | None:
    match notices.error:
        case None:
            return None
        case InvalidInput() as error:
            return tag("div.alert", error.say(ui.lang), role="alert")
        case IllegalMove() as error:
            return plain_refusal(error.refusal, ui.lang)
        case other:
            return tag("div.alert", ui.say("failure", cause=type(other).__name__), role="alert")
