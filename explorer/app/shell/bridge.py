"""What the app needs of the browser beside its widgets: storage, a timer, downloads and the Back button."""

from contextlib import suppress
from pathlib import Path

import traitlets

from explorer.ui import Value
from explorer.ui.base import BaseWidget, asset, module

ASSETS = Path(__file__).parent / "assets"
_KINDS = {"html": "text/html", "json": "application/json", "csv": "text/csv"}


class Bridge(BaseWidget):
    _esm = module(ASSETS / "bridge.js")
    _css = asset(ASSETS / "app.css") + asset(ASSETS / "class.css")
    lang = traitlets.Unicode().tag(sync=True)
    words = Value[dict[str, str]]().tag(sync=True)  # what to say when the kernel does not answer
    autosaves = traitlets.Bool().tag(sync=True)  # whether the browser keeps the workspace
    place = traitlets.Unicode().tag(sync=True)  # for Back and Forward; none until the link has been followed
    fills = traitlets.Bool().tag(sync=True)  # whether the app fills the window
    listening = traitlets.Bool().tag(sync=True)  # whether a class may have news, even for an idle page
    alarm = Value[tuple[int, int]]((0, 0)).tag(sync=True)  # its number, or 0 for none, and its delay

    def __init__(self, autosaves: bool) -> None:
        super().__init__(autosaves=autosaves)
        self._alarms = self.saves = 0
        self._nudged = False

    def nudge(self, milliseconds: int) -> None:
        """From any thread: have the page ask for the class's news, on its own thread, after that long."""
        if not self._nudged:
            self._nudged = True
            with suppress(AttributeError):  # its own thread may be closing it just now
                self.send({"news": True, "after": milliseconds})

    def take_news(self) -> bool:
        nudged, self._nudged = self._nudged, False
        return nudged

    def keep(self, orders: object) -> None:
        """They are numbered, so that the page can tell when some were lost."""
        self.saves += 1
        self.send({"keep": orders, "saves": self.saves})

    def wake_in(self, milliseconds: int) -> None:
        """Have the browser send a tick; 0 for never. An alarm that is already set for as long runs on."""
        if milliseconds != self.alarm[1]:
            self._alarms += 1
            self.alarm = self._alarms if milliseconds else 0, milliseconds

    def rang(self, number: object) -> bool:
        """Whether this tick is the one awaited. Each counts once, however many views send it."""
        if not number or number != self.alarm[0]:
            return False
        self.alarm = 0, 0
        return True

    def download(self, name: str, text: str) -> None:
        kind = _KINDS.get(name.rpartition(".")[2], "application/octet-stream")
        self.send({"name": name, "kind": kind}, [text.encode()])
