"""The explorer as one widget: a header, the board, and one page at a time beside it."""

import time
from collections.abc import Iterable
from functools import partial

import ipywidgets

from explorer.app import chrome, keeping
from explorer.app.bridge import Bridge
from explorer.app.classes.strip import strip
from explorer.app.linked import follow_link
from explorer.app.page import Page
from explorer.app.pages import page_for
from explorer.app.shell import Shell
from explorer.engine import words
from explorer.engine.game import Game
from explorer.lessons.levels import Lesson
from explorer.lessons.progress import Progress
from explorer.models.attending import Attending
from explorer.models.keeper import BLOCKED, FULL, RESUMED, Keeper
from explorer.models.leading import Leading
from explorer.models.model import afterwards, together
from explorer.models.notices import Notices
from explorer.models.session import Session
from explorer.models.workspace import Place, Workspace
from explorer.school.visit import Visit
from explorer.text import say
from explorer.web.lab import skip_slow_import
from explorer.web.links import read_address
from explorer.widgets.board import Board
from explorer.widgets.holder import GameHolder, box, close_all, walk
from explorer.widgets.panel import Alert, Drawing
from explorer.widgets.part import Message

HURRY = 20  # milliseconds between two slices of a job
GATHER = 250  # milliseconds for which a teacher's page lets pupils' news pile up before it repaints


class App(GameHolder):
    """One user's explorer: a view of a workspace. `game` is the game on the table."""

    def __init__(
        self, workspace: Workspace, whole_page: bool = False, keeps: bool = False, visit: Visit | None = None
    ) -> None:
        if whole_page:
            skip_slow_import()
        self.workspace, self.whole_page = workspace, whole_page
        self.bridge, self.keeper, notices = Bridge(keeps), Keeper(workspace), Notices()
        self.bridge.on_msg(lambda _, message, buffers: self.receive(message))
        self.attending = Attending(workspace, visit, partial(self.bridge.nudge, 0))
        self.leading = Leading(workspace, visit, partial(self.bridge.nudge, GATHER))
        self.shell = Shell(workspace, notices, self.bridge.download, self.keeper, self.attending, self.leading, visit)
        self.page = Page(self.shell)
        self._showing: object = None
        self._greeted, self._ticked = False, 0.0
        # It watches before any panel does, so that a page that is left is closed rather than repainted.
        workspace.watch(self._refresh)
        self.board = Board(self.page.on_board, lang=workspace.lang, notices=notices)
        super().__init__(workspace.game, notices, self._frame(notices))
        self.add_class("rx-app")
        self.keeper.watch(workspace.touch)
        self._refresh()

    def _frame(self, notices: Notices) -> list[ipywidgets.Widget]:
        workspace, lang = self.workspace, self.workspace.lang
        draws = (
            partial(chrome.header, self.shell),
            partial(chrome.tabs, workspace),
            lambda ui: chrome.caption(self.shell, self.board.scene, ui),
            lambda ui: strip(self.page, self.board.scene, ui),
        )
        self._chrome = [Drawing(workspace, draw, lang=lang, notices=notices) for draw in draws]
        header, tabs, caption, at_hand = self._chrome
        self._alert = Alert(notices, lang=lang, notices=notices)
        self._keeping = Drawing(workspace, partial(keeping.notice, self.keeper), lang=lang, notices=notices)
        self._column = box(ipywidgets.VBox, "column")
        self._figure = box(ipywidgets.VBox, "figure")
        stage = box(ipywidgets.VBox, "stage", [self.board, self._figure, caption])
        side = box(ipywidgets.VBox, "side", [tabs, at_hand, self._alert, self._keeping, self._column])
        return [self.bridge, header, box(ipywidgets.HBox, "body", [stage, side])]

    def _refresh(self) -> None:
        workspace, bridge = self.workspace, self.bridge
        kind = page_for(self.shell)
        wanted = kind, workspace.desk, workspace.lang
        if wanted != self._showing or self.page.outdated():
            self._showing = wanted
            self._turn_page(kind)
        with self.hold_sync(), bridge.hold_sync():
            self._column.children = self.page.widgets
            self._figure.children = [self.page.on_stage] if self.page.on_stage else []
            looks = {"whole-page": self.whole_page, "wide": self.page.WIDE, "staged": bool(self.page.on_stage)}
            looks |= chrome.looks(workspace) | ({"hands-on": True} if self.page.HANDS_ON else {})
            for look, on in looks.items():
                (self.add_class if on else self.remove_class)(f"rx-{look}")
            bridge.lang, bridge.place = workspace.lang, workspace.place.value if self._greeted else ""
            bridge.words = {"lost": say("connection-lost", workspace.lang), "reload": say("reload", workspace.lang)}
            bridge.fills = self.whole_page or workspace.projector
            bridge.wake_in(HURRY if workspace.jobs.running() else self.page.delay())
        self.report(workspace.game)
        afterwards(self._tell_class)
        afterwards(self._save)

    def _tell_class(self) -> None:
        with self.notices.catching():
            self.attending.report(None if self.page.WIDE else self.board.scene)
            self.leading.report()
            self.bridge.listening = self.attending.listening or self.leading.listening

    def _save(self) -> None:
        with self.notices.catching():
            if orders := self.keeper.changes():
                self.bridge.keep(orders)

    def _turn_page(self, kind: type[Page]) -> None:
        left, lang = self.page, self.workspace.lang
        self.page = kind(self.shell)
        if type(left) is not type(self.page) or left.desk is not self.page.desk:
            for job in left.jobs():
                job.stop()
        with self.notices.catching():
            self.page.open()
        if not self.page.WIDE:
            self.board.show(self.page.on_board, lang)
        self._column.children = self.page.widgets
        left.close()
        for panel in (*self._chrome, self._keeping):
            panel.show(self.workspace, lang)
        self._alert.show(self.notices, lang)

    def receive(self, message: Message) -> None:
        """Answer the browser's timer, greeting, Back button or ping, or its call for the class's news."""
        kind, known = message.get("type"), self.notices.failures
        if kind in ("hello", "mend"):
            self.bridge.send({"greeted": True, "saves": self.bridge.saves})
        with self.notices.catching(), together():
            if self.bridge.take_news() or kind in ("hello", "mend"):  # any message stands in for a nudge that was lost
                afterwards(self._catch_up)
            if kind == "ping":
                self.bridge.send({"pong": message.get("n"), "saves": self.bridge.saves})
            elif kind == "tick" and self.bridge.rang(message.get("alarm")):
                self._tick()
            elif kind == "tick":
                self.bridge.send_state("alarm")
            elif kind == "hello" and not self._greeted:
                self._greet(message)
            elif kind == "mend" or (kind == "hello" and self.whole_page):
                self._mend()
            elif kind == "go":
                self.go(str(message.get("page")))
            elif kind == "unkept":
                self.keeper.tell(words.one_of(message.get("why"), (BLOCKED, FULL)))
        if self.notices.failures is not known:
            self.bridge.send({"failure": self.notices.failures[-1]})

    def _catch_up(self) -> None:
        with self.notices.catching():
            before = type(self.page), self.workspace.place
            self.leading.catch_up()
            self.attending.catch_up()
            if self.attending.inside and before != (page_for(self.shell), self.workspace.place):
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
        workspace, keeper = self.workspace, self.keeper
        self._greeted, self.shell.address = True, read_address(str(hello.get("address")), self.whole_page)
        self._showing = None if workspace.place is Place.SHARE else self._showing
        workspace.touch()
        kept, reloaded = words.mapping(hello.get("kept") or {}), bool(hello.get("reloaded"))
        if self.bridge.keeps:
            keeper.take_up(kept)
            keeper.others = tuple((str(name), str(at)) for name, at in words.items(hello.get("others") or [], 100))
        try:
            if self.whole_page:
                lang = workspace.lang if kept else str(hello.get("lang"))
                follow_link(workspace, self.shell.address.asked, lang, reloaded)
        finally:
            if kept and not reloaded and not keeper.news:
                keeper.tell(RESUMED)

    def _mend(self) -> None:
        """The line was down, and anything may have been lost on it: make the page anew, and send all the rest again."""
        gone = set(walk(self._column))
        for widget in walk(self):
            if widget not in gone:
                widget.send_state()
        self.keeper.forget_sent()
        self.bridge.wake_in(0)
        self._showing = None
        self.workspace.touch()

    def put(self, game: Game) -> None:
        if game is not self.workspace.game:
            self.workspace.show(game)

    def close(self) -> None:
        if self.comm:
            self.workspace.unwatch(self._refresh)
            self.attending.close()
            self.leading.close()
            self.workspace.jobs.stop()
            close_all(filter(None, [self.shell.charts, *self.shell.figures.values()]))
        super().close()

    def __repr__(self) -> str:
        return f"<Rules Explorer: {self.game_name}, {self.page_name}{', FAILED' * bool(self.failures)}>"

    # Short ways to the workspace, for a notebook.

    @property
    def widget(self) -> "App":
        return self

    @property
    def lang(self) -> str:
        return self.workspace.lang

    @property
    def game_name(self) -> str:
        return self.workspace.game_name

    @property
    def page_name(self) -> str:
        return self.workspace.place.value

    @property
    def projector(self) -> bool:
        return self.workspace.projector

    @property
    def session(self) -> Session:
        return self.workspace.session

    @property
    def sessions(self) -> dict[str, Session]:
        return {name: desk.session for name, desk in self.workspace.desks.items()}

    @property
    def progress(self) -> Progress:
        return self.workspace.progress

    def go(self, name: str) -> None:
        self.workspace.go(Place.read(name))

    def play(self, game: Game, branches: Iterable[Game] | None = None, page: str = "play") -> None:
        self.workspace.play(game, branches or (), Place.read(page))

    def teach(self, lesson: Lesson, index: int = 0) -> None:
        self.workspace.teach(lesson, index)

    def open(self, text: str | None = None) -> None:
        """Open a game, position or lesson, from a code or a file's text. With none, it is any widget's `open`."""
        if text is None:
            super().open()
        else:
            self.workspace.open(text)

    def download(self, name: str, text: str) -> None:
        self.bridge.download(name, text)
