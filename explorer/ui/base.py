"""The base classes of our widgets, their scripts, and the panel. Each shows one model, and guards its clicks."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar
from uuid import uuid4

import anywidget
import traitlets

from explorer.draw import Html, join, tag
from explorer.draw.html import plain_refusal
from explorer.engine import InvalidInput, limits, parsing
from explorer.engine.moves import IllegalMove
from explorer.text import LANGUAGES
from explorer.ui.controls import ClickGuard, Controls, Handler
from explorer.ui.model import Model, Notices

ASSETS = Path(__file__).parent / "assets"
_IMPORT = re.compile(r' from "\./(\w+\.js)"')
plotly_served = ContextVar("plotly_served", default=False)  # whether the page fetches Plotly's script as a file


def asset(name: str | Path) -> str:
    """One of the widgets' files, or any other by its whole path."""
    return (ASSETS / name).read_text(encoding="utf-8")


def module(entry: str | Path) -> str:
    """A widget's script: loader.js, with the module that exports its `render` and all that this imports."""
    sources, wanted = {}, [ASSETS / entry, ASSETS / "late_start.js"]
    for path in wanted:
        if path.name not in sources:
            sources[path.name] = asset(path)
            wanted += [path.with_name(name) for name in _IMPORT.findall(sources[path.name])]
    return f"{asset('loader.js')}\nexport default widget({json.dumps(sources)}, {json.dumps(wanted[0].name)});\n"


class BaseWidget(anywidget.AnyWidget):
    """A widget that still works when the browser is slow to start it (see late_start.js)."""

    own_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: object) -> None:
        own_id = uuid4().hex
        super().__init__(model_id=own_id, own_id=own_id, **traits)


M = TypeVar("M", bound=Model)
Message = Mapping[str, object]


class ModelWidget(BaseWidget, Generic[M]):
    URGENT: ClassVar[bool] = False  # whether it is repainted before the other widgets of its model
    revision = traitlets.Int().tag(sync=True)
    lang = traitlets.Unicode("en").tag(sync=True)

    def __init__(self, model: M, lang: str, notices: Notices) -> None:
        self.model, self.notices, self.guard = model, notices, ClickGuard()
        self._watching = False
        super().__init__(lang=parsing.one_of(lang, LANGUAGES))
        self.on_msg(self._received)
        self.show(model, self.lang)

    def show(self, model: M, lang: str) -> None:
        """Show another model, or speak another language."""
        self._unwatch()
        self.model, self._watching = model, True
        model.watch(self.refresh, first=self.URGENT)
        with self.hold_sync():
            self.lang = lang
            self.refresh()

    def refresh(self) -> None:
        with self.hold_sync(), self.notices.catching():
            self.guard.show((self.model, self.model.moment()))
            self.repaint()
            self.revision = self.guard.revision

    def repaint(self) -> None:
        raise NotImplementedError

    def receive(self, message: Message, buffers: Sequence[memoryview | bytes] = ()) -> None:
        """Answer the browser."""
        raise NotImplementedError

    def _received(self, _: object, message: Message, buffers: Sequence[memoryview]) -> None:
        known = self.notices.failures
        with self.notices.catching():
            self.receive(message, buffers)
        if self.notices.failures is not known:
            self.send({"failure": self.notices.failures[-1]})

    def _unwatch(self) -> None:
        if self._watching:
            self._watching = False
            self.model.unwatch(self.refresh)

    def close(self) -> None:
        if self.comm:
            self._unwatch()
            self.layout.close()
        super().close()


class Drawing(NamedTuple):
    """What a chart is to show."""

    key: object  # it is drawn again only when this changes
    make: Callable[[], Mapping[str, Any]]  # gives its "data" and its "layout"
    on_click: Callable[[Any], object] | None = None  # given the x of the point
    own_height: bool = False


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
