"""The explorer as one widget: a header, the board and one page at a time; and its bridge to the browser."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import ipywidgets
import traitlets

from explorer.app.explore.exploration import LINK, Original
from explorer.app.keep.autosave import BLOCKED, FULL, RESUMED, Autosave, inventory
from explorer.app.keep.opening import open_address
from explorer.app.keep.pages import notice
from explorer.app.page import AppContext, Page
from explorer.app.page_id import EXPLORING, PageId
from explorer.app.shell import pages
from explorer.app.shell.pages import page_for
from explorer.app.workspace import Workspace
from explorer.classroom.pupil.connection import PupilConnection
from explorer.classroom.shared.registry import Visitor
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.classroom.teacher.toolbar import teacher_toolbar
from explorer.engine import Game, parsing
from explorer.files.records import Saved
from explorer.text import say
from explorer.ui import Notices, Value, batched
from explorer.ui.base import BaseWidget, Message, Panel, alert, asset, module
from explorer.ui.board import BoardWidget, GameBox, box, close_all, display_with_stand_in, stand_in, walk
from explorer.ui.model import after_batch
from explorer.web.lazy_packages import skip_slow_import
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


JOB_DELAY = 20  # milliseconds between two slices of a job
NEWS_DELAY = 250  # milliseconds for which a teacher's page lets pupils' news pile up before it repaints


class App(GameBox):
    """One user's explorer. `game` is the analysis board's while that is on screen, and else the one in Play."""

    def __init__(
        self, workspace: Workspace, whole_page: bool = False, autosaves: bool = False, visitor: Visitor | None = None
    ) -> None:
        if whole_page:
            skip_slow_import()
        self.workspace, self.whole_page = workspace, whole_page
        self.bridge, self.autosave, notices = Bridge(autosaves), Autosave(workspace), Notices()
        self.as_pupil = PupilConnection(workspace, visitor, partial(self.bridge.nudge, 0))
        self.as_teacher = TeacherConnection(workspace, visitor, partial(self.bridge.nudge, NEWS_DELAY))
        workspace.seated_at = lambda: self.as_pupil.table_session
        self.context = AppContext(
            workspace, notices, self.bridge.download, self.autosave, self.as_pupil, self.as_teacher, visitor
        )
        self.page = Page(self.context)
        self._showing: object = None
        self.greeted, self._ticked = False, 0.0  # whether the page has said hello; when its timer last rang
        self.bridge.on_msg(lambda _, message, buffers: self.receive(message))
        # It watches before any panel does, so that a page that is left is closed rather than repainted.
        workspace.watch(self._refresh)
        self.board = BoardWidget(self.page.on_board, workspace.lang, notices)
        super().__init__(self._on_screen(), workspace.lang, notices, self._frame(notices))
        self.add_class("rx-app")
        self.autosave.watch(workspace.touch)
        workspace.touch()

    def _frame(self, notices: Notices) -> list[ipywidgets.Widget]:
        workspace, lang = self.workspace, self.workspace.lang
        draws = (
            partial(pages.header, self.context),
            partial(pages.tabs, self.context),
            lambda ui: pages.caption(self.context, self.board.scene, ui),
            lambda ui: teacher_toolbar(self.page, self.board.scene, ui),
            partial(notice, self.autosave),
        )
        self._frame_panels = [Panel(workspace, draw, lang, notices) for draw in draws]
        top, tabs, caption, toolbar, news = self._frame_panels
        self._alert = Panel(notices, partial(alert, notices), lang, notices)
        self.column = box(ipywidgets.VBox, "column")
        self._figure = box(ipywidgets.VBox, "figure")
        stage = box(ipywidgets.VBox, "stage", [self.board, self._figure, caption])
        side = box(ipywidgets.VBox, "side", [tabs, toolbar, self._alert, news, self.column])
        return [self.bridge, top, box(ipywidgets.HBox, "body", [stage, side])]

    def _refresh(self) -> None:
        workspace, bridge = self.workspace, self.bridge
        kind = page_for(self.context)
        wanted = kind, workspace.models, workspace.lang
        if wanted != self._showing or self.page.outdated():
            self._showing = wanted
            self._show_page(kind)
        self.page.refresh()
        with self.hold_sync(), bridge.hold_sync():
            self.column.children = self.page.widgets
            self._figure.children = [self.page.on_stage] if self.page.on_stage else []
            looks = {"whole-page": self.whole_page, "projector": workspace.projector, "pupil": workspace.pupil}
            looks |= {"wide": self.page.WIDE, "hands-on": self.page.HANDS_ON}
            looks |= {"teaching-how": workspace.page_id is PageId.HOW, "exploring": workspace.page_id in EXPLORING}
            for look, on in looks.items():
                (self.add_class if on else self.remove_class)(f"rx-{look}")
            bridge.lang, bridge.place = workspace.lang, workspace.page_id.value if self.greeted else ""
            bridge.words = {"lost": say("connection-lost", workspace.lang), "reload": say("reload", workspace.lang)}
            bridge.fills = self.whole_page or workspace.projector
            bridge.wake_in(JOB_DELAY if workspace.jobs.running() else self.page.delay())
        self.report(self._on_screen())
        after_batch(self._tell_class)
        after_batch(self._save)

    def _tell_class(self) -> None:
        with self.notices.catching():
            self.as_pupil.report(None if self.page.WIDE else self.board.scene)
            self.as_teacher.report()
            self.bridge.listening = self.as_pupil.listening or self.as_teacher.listening

    def _save(self) -> None:
        with self.notices.catching():
            if orders := self.autosave.changes():
                self.bridge.keep(orders)

    def _show_page(self, kind: type[Page]) -> None:
        left, lang = self.page, self.workspace.lang
        self.page = kind(self.context)
        if type(left) is not type(self.page) or left.models is not self.page.models:
            for job in left.jobs:
                job.stop()
        with self.notices.catching():
            self.page.open()
        if not self.page.WIDE:
            self.board.show(self.page.on_board, lang)
        self.column.children = self.page.widgets
        left.close()
        for panel in self._frame_panels:
            panel.show(self.workspace, lang)
        self._alert.show(self.notices, lang)

    # The messages of bridge.js.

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
                if self.context.address.forgets:
                    self.as_teacher.update_copy()
            elif kind == "tick" and self.bridge.rang(message.get("alarm")):
                self._tick()
            elif kind == "tick":
                self.bridge.send_state("alarm")
            elif kind == "hello" and not self.greeted:
                self._greet(message)
            elif kind == "mend" or (kind == "hello" and self.whole_page):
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
            before = type(self.page), self.workspace.page_id
            self.as_teacher.catch_up()
            self.as_pupil.catch_up()
            if self.as_pupil.admitted and before != (page_for(self.context), self.workspace.page_id):
                self.notices.error = None  # it was about the page that the teacher has just taken away

    def _tick(self) -> None:
        self.workspace.touch()  # which sets the next alarm
        hurried = bool(self.workspace.jobs.running())  # a job's ticks come faster than the page asked for
        self.workspace.jobs.work()
        if (delay := self.page.delay()) and (not hurried or time.monotonic() - self._ticked >= delay / 1000):
            self._ticked = time.monotonic()
            self.page.tick()

    def _greet(self, hello: Message) -> None:
        """A notebook's address says nothing about the explorer in it."""
        workspace, autosave = self.workspace, self.autosave
        self.greeted, self.context.address = True, read_address(str(hello.get("address")), self.whole_page)
        if workspace.page_id is PageId.SHARE:  # it shows the address
            self.rebuild_page()
        workspace.touch()
        kept, reloaded = parsing.mapping(hello.get("kept") or {}), bool(hello.get("reloaded"))
        if self.bridge.autosaves:
            (autosave.restore if self.whole_page else autosave.restore_in_notebook)(kept)
            autosave.add_progress(parsing.items(hello.get("progress") or [], 100), with_name=True)
            autosave.others = tuple((str(name), str(at)) for name, at in parsing.items(hello.get("others") or [], 100))
        has_work = bool(kept and (inventory(workspace) or workspace.progress.name))
        try:
            if self.whole_page:
                lang = workspace.lang if kept else str(hello.get("lang"))
                open_address(workspace, self.context.address.asked, lang, reloaded)
                if not reloaded:
                    self.as_teacher.arrive(self.context.address.asked)
        finally:
            if has_work and not reloaded and not autosave.news:
                autosave.tell(RESUMED)

    def _resend(self) -> None:
        """The line was down, and anything may have been lost on it: make the page anew, and send all the rest again."""
        gone = set(walk(self.column))
        for widget in walk(self):
            if widget not in gone:
                widget.send_state()
        self.autosave.forget_sent()
        self.bridge.wake_in(0)
        self.rebuild_page()

    def rebuild_page(self) -> None:
        self._showing = None
        self.workspace.touch()

    def _on_screen(self) -> Game:
        models = self.workspace.models
        return (models.exploration.board if self.workspace.page_id in EXPLORING else models.play).game

    def put(self, game: Game) -> None:
        """A game that is not a moment of the one on screen goes to the analysis board, and Play keeps its own."""
        workspace, page_id = self.workspace, self.workspace.page_id
        if game is self._on_screen():
            return
        owner = workspace.models.exploration.board if page_id in EXPLORING else workspace.models.play
        if page_id in (*EXPLORING, PageId.PLAY) and game.history()[0] is owner.line[0]:
            owner.put(game)
        else:
            workspace.explore(Original(LINK, Saved(game)), page_id if page_id in EXPLORING else PageId.COACH)

    def close(self) -> None:
        if self.comm:
            self.workspace.unwatch(self._refresh)
            self.as_pupil.close()
            self.as_teacher.close()
            self.workspace.jobs.stop()
            close_all(self.context.charts.values())
        super().close()

    def _ipython_display_(self) -> None:
        display_with_stand_in(self, None if self.whole_page else stand_in(self.game, self.workspace.lang))

    def _about(self) -> str:
        return f"Rules Explorer: {self.workspace.game_name}, {self.workspace.page_id}"
