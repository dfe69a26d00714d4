"""What the app needs of the browser beside its widgets, and its answers to the messages of bridge.js."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import ipywidgets
import traitlets

from explorer.app.keep.autosave import BLOCKED, FULL, RESUMED, inventory
from explorer.app.keep.opening import open_address
from explorer.app.page import AppContext, Page
from explorer.app.page_id import PageId
from explorer.app.shell.pages import page_for
from explorer.engine import parsing
from explorer.ui.base import BaseWidget, Message, asset, module
from explorer.ui.boxes import walk
from explorer.ui.model import Value, after_batch, batched
from explorer.web.links import read_address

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


class Host(Protocol):
    """What the answers need of the app."""

    context: AppContext
    page: Page
    whole_page: bool
    column: ipywidgets.Box

    def rebuild_page(self) -> None: ...


class Messages:
    def __init__(self, app: Host, bridge: Bridge) -> None:
        self.app, self.bridge, context = app, bridge, app.context
        self.workspace, self.notices, self.autosave = context.workspace, context.notices, context.autosave
        self.as_pupil, self.as_teacher = context.as_pupil, context.as_teacher
        self.greeted = False  # whether the page has said hello
        self._ticked = 0.0

    def receive(self, message: Message) -> None:
        """Answer the browser's timer, greeting, Back button or ping, or its call for the class's news."""
        kind, known = message.get("type"), self.notices.failures
        if kind in ("hello", "mend"):
            self.bridge.send({"greeted": True, "saves": self.bridge.saves})
        with self.notices.catching(), batched():
            if self.bridge.take_news() or kind in ("hello", "mend"):  # any message stands in for a nudge that was lost
                after_batch(self._catch_up)
            if kind == "ping":
                self.bridge.send({"pong": message.get("n"), "saves": self.bridge.saves})
                if self.app.context.address.forgets:
                    self.as_teacher.update_copy()
            elif kind == "tick" and self.bridge.rang(message.get("alarm")):
                self._tick()
            elif kind == "tick":
                self.bridge.send_state("alarm")
            elif kind == "hello" and not self.greeted:
                self._greet(message)
            elif kind == "mend" or (kind == "hello" and self.app.whole_page):
                self._resend()
            elif kind == "go":
                self.workspace.go(PageId.read(str(message.get("page"))))
            elif kind == "progress":
                self.autosave.add_progress([message.get("entry")])
            elif kind == "escape":
                self.workspace.projector = False
            elif kind == "unkept":
                self.autosave.tell(parsing.one_of(message.get("why"), (BLOCKED, FULL)))
        if self.notices.failures is not known:
            self.bridge.send({"failure": self.notices.failures[-1]})

    def _catch_up(self) -> None:
        with self.notices.catching():
            before = type(self.app.page), self.workspace.page_id
            self.as_teacher.catch_up()
            self.as_pupil.catch_up()
            if self.as_pupil.admitted and before != (page_for(self.app.context), self.workspace.page_id):
                self.notices.error = None  # it was about the page that the teacher has just taken away

    def _tick(self) -> None:
        self.workspace.touch()  # which sets the next alarm
        hurried = bool(self.workspace.jobs.running())  # a job's ticks come faster than the page asked for
        self.workspace.jobs.work()
        if (delay := self.app.page.delay()) and (not hurried or time.monotonic() - self._ticked >= delay / 1000):
            self._ticked = time.monotonic()
            self.app.page.tick()

    def _greet(self, hello: Message) -> None:
        """A notebook's address says nothing about the explorer in it."""
        workspace, autosave = self.workspace, self.autosave
        self.greeted, self.app.context.address = True, read_address(str(hello.get("address")), self.app.whole_page)
        if workspace.page_id is PageId.SHARE:  # it shows the address
            self.app.rebuild_page()
        workspace.touch()
        kept, reloaded = parsing.mapping(hello.get("kept") or {}), bool(hello.get("reloaded"))
        if self.bridge.autosaves:
            (autosave.restore if self.app.whole_page else autosave.restore_in_notebook)(kept)
            autosave.add_progress(parsing.items(hello.get("progress") or [], 100), with_name=True)
            autosave.others = tuple((str(name), str(at)) for name, at in parsing.items(hello.get("others") or [], 100))
        has_work = bool(kept and (inventory(workspace) or workspace.progress.name))
        try:
            if self.app.whole_page:
                lang = workspace.lang if kept else str(hello.get("lang"))
                open_address(workspace, self.app.context.address.asked, lang, reloaded)
                if not reloaded:
                    self.as_teacher.arrive(self.app.context.address.asked)
        finally:
            if has_work and not reloaded and not autosave.news:
                autosave.tell(RESUMED)

    def _resend(self) -> None:
        """The line was down, and anything may have been lost on it: make the page anew, and send all the rest again."""
        gone = set(walk(self.app.column))
        for widget in walk(self.app):
            if widget not in gone:
                widget.send_state()
        self.autosave.forget_sent()
        self.bridge.wake_in(0)
        self.app.rebuild_page()
