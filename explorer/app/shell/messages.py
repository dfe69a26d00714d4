"""Answers to the messages that bridge.js sends. docs/architecture.md lists them."""

import time
from typing import Protocol

import ipywidgets

from explorer.app.context import AppContext
from explorer.app.keep.autosave import BLOCKED, FULL, RESUMED
from explorer.app.keep.inventory import inventory
from explorer.app.keep.opening import open_address
from explorer.app.page import Page
from explorer.app.page_id import PageId
from explorer.app.shell.bridge import Bridge
from explorer.app.shell.pages import page_for
from explorer.engine import parsing
from explorer.ui.boxes import walk
from explorer.ui.model import after_batch, batched
from explorer.ui.model_widget import Message
from explorer.web.links import read_address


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
