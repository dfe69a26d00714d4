"""The explorer as one widget: a header, the board, and one page at a time beside it."""

from functools import partial

import ipywidgets

from explorer.app.explore.exploration import LINK, Original
from explorer.app.keep import pages
from explorer.app.keep.autosave import Autosave
from explorer.app.page import AppContext, Page
from explorer.app.page_id import EXPLORING, PageId
from explorer.app.shell import header
from explorer.app.shell.bridge import Bridge, Messages
from explorer.app.shell.pages import page_for
from explorer.app.workspace import Workspace
from explorer.classroom.pupil.connection import PupilConnection
from explorer.classroom.shared.registry import Visitor
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.classroom.teacher.toolbar import teacher_toolbar
from explorer.engine.game import Game
from explorer.files.records import Saved
from explorer.text import say
from explorer.ui.base import Message
from explorer.ui.board import BoardWidget
from explorer.ui.boxes import GameBox, box, close_all, display_with_stand_in, stand_in
from explorer.ui.model import Notices, after_batch
from explorer.ui.panel import Alert, FunctionPanel
from explorer.web.lazy_packages import skip_slow_import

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
        self.messages = Messages(self, self.bridge)
        self.bridge.on_msg(lambda _, message, buffers: self.receive(message))
        # It watches before any panel does, so that a page that is left is closed rather than repainted.
        workspace.watch(self._refresh)
        self.board = BoardWidget(self.page.on_board, lang=workspace.lang, notices=notices)
        super().__init__(self._on_screen(), notices, self._frame(notices))
        self.add_class("rx-app")
        self.autosave.watch(workspace.touch)
        self._refresh()

    def _frame(self, notices: Notices) -> list[ipywidgets.Widget]:
        workspace, lang = self.workspace, self.workspace.lang
        draws = (
            partial(header.header, self.context),
            partial(header.tabs, self.context),
            lambda ui: header.caption(self.context, self.board.scene, ui),
            lambda ui: teacher_toolbar(self.page, self.board.scene, ui),
        )
        self._frame_panels = [FunctionPanel(workspace, draw, lang=lang, notices=notices) for draw in draws]
        top, tabs, caption, toolbar = self._frame_panels
        self._alert = Alert(notices, lang=lang, notices=notices)
        self._notice = FunctionPanel(workspace, partial(pages.notice, self.autosave), lang=lang, notices=notices)
        self.column = box(ipywidgets.VBox, "column")
        self._figure = box(ipywidgets.VBox, "figure")
        stage = box(ipywidgets.VBox, "stage", [self.board, self._figure, caption])
        side = box(ipywidgets.VBox, "side", [tabs, toolbar, self._alert, self._notice, self.column])
        return [self.bridge, top, box(ipywidgets.HBox, "body", [stage, side])]

    def _refresh(self) -> None:
        workspace, bridge = self.workspace, self.bridge
        kind = page_for(self.context)
        wanted = kind, workspace.models, workspace.lang
        if wanted != self._showing or self.page.outdated():
            self._showing = wanted
            self._show_page(kind)
        with self.hold_sync(), bridge.hold_sync():
            self.column.children = self.page.widgets
            self._figure.children = [self.page.on_stage] if self.page.on_stage else []
            looks = {"whole-page": self.whole_page, "wide": self.page.WIDE}
            looks |= header.looks(workspace) | ({"hands-on": True} if self.page.HANDS_ON else {})
            for look, on in looks.items():
                (self.add_class if on else self.remove_class)(f"rx-{look}")
            bridge.lang, bridge.place = workspace.lang, workspace.page_id.value if self.messages.greeted else ""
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
            for job in left.jobs():
                job.stop()
        with self.notices.catching():
            self.page.open()
        if not self.page.WIDE:
            self.board.show(self.page.on_board, lang)
        self.column.children = self.page.widgets
        left.close()
        for panel in (*self._frame_panels, self._notice):
            panel.show(self.workspace, lang)
        self._alert.show(self.notices, lang)

    def receive(self, message: Message) -> None:
        self.messages.receive(message)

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
            close_all(filter(None, [self.context.charts, *self.context.figures.values()]))
        super().close()

    def _ipython_display_(self) -> None:
        display_with_stand_in(self, None if self.whole_page else stand_in(self.game, self.workspace.lang))

    def __repr__(self) -> str:
        return (
            f"<Rules Explorer: {self.workspace.game_name}, {self.workspace.page_id}{', FAILED' * bool(self.failures)}>"
        )
