"""A page composes widgets over the workspace's models. It holds no work, so it is simply dropped on leaving."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, ClassVar

import ipywidgets

from explorer.app.keep.autosave import Autosave
from explorer.app.keep.opening import FileKind, open_text
from explorer.app.page_id import PageId
from explorer.app.play import turn
from explorer.app.workspace import Workspace
from explorer.classroom.pupil.connection import PupilConnection
from explorer.classroom.shared.registry import Visitor
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.draw import Html, pieces_of, tag
from explorer.engine import Game, Rules, featured
from explorer.ui import Action, BoardModel, Controls, Job, Model, Notices, StaticBoard, do
from explorer.ui.base import Drawing, Panel
from explorer.web.lazy_packages import arrived
from explorer.web.links import Address

if TYPE_CHECKING:
    from explorer.ui.plot import Chart

PLOTLY_DELAY = 300  # milliseconds for a page to reach the screen before Plotly is loaded


@dataclass
class AppContext:
    workspace: Workspace
    notices: Notices
    download: Callable[[str, str], None]  # given a file's name and its text
    autosave: Autosave
    as_pupil: PupilConnection
    as_teacher: TeacherConnection
    visitor: Visitor | None = None  # none unless the server hosts classes
    address: Address = field(default_factory=Address)
    charts: dict[str, "Chart"] = field(default_factory=dict)  # each sends Plotly's script, so it outlives its page

    def make_chart(self, name: str) -> None:
        from explorer.ui.plot import Chart

        self.charts[name] = Chart(name, self.notices)

    def opener(self, ui: Controls, expected: FileKind) -> Html:
        """A file chooser that takes any of our files, and one that is none of them for the kind `expected` here."""
        return ui.upload("open-file", partial(open_text, self.workspace, expected=expected))


Widgets = Sequence[ipywidgets.Widget]


class Page:
    WIDE: ClassVar[bool] = False  # no board beside it
    HANDS_ON: ClassVar[bool] = False  # its board is played on, so it stays large on a phone

    def __init__(self, context: AppContext) -> None:
        self.context, self.workspace = context, context.workspace
        self.models, self.lang = self.workspace.models, self.workspace.lang
        self.game, self.as_pupil, self.as_teacher = self.workspace.game, context.as_pupil, context.as_teacher
        self.on_board: BoardModel = StaticBoard(self.game)
        self.on_stage: ipywidgets.Widget | None = None  # a chart that goes with the board
        self.widgets: Widgets = ()
        self.jobs: Sequence[Job] = ()  # the long work that stops when the user goes to another page or game

    @classmethod
    def suits(cls, rules: Rules) -> bool:
        """Whether this game has what the page shows. If not, its tab is hidden."""
        return True

    def open(self) -> None:
        self.widgets = self.build() if self.suits(self.game.rules) else [self.note("page-lacking")]

    def build(self) -> Widgets:
        """Find the page's models, set `on_board`, and make the widgets. Most pages are one panel."""
        return [self.panel(self.draw)]

    def draw(self, ui: Controls) -> object:
        raise NotImplementedError

    def outdated(self) -> bool:
        """Whether the page must be built again. Most are about one position."""
        return self.game is not self.workspace.game

    def position_shown(self) -> Game | None:
        """For a teacher to send or ask about; none if the board shows some other, or a hand is hidden."""
        play = self.models.play
        shown = self.WIDE or self.on_board.scene(self.lang).pieces == pieces_of(play.game)
        return play.game if shown and not (play.begun and play.hand_hidden) else None

    def about_position(self) -> dict[str, str]:
        """What goes with that position to the class."""
        return {}

    def delay(self) -> int:
        """Milliseconds until `tick`, or 0 for never."""
        return 0

    def tick(self) -> None:
        pass

    def refresh(self) -> None:
        """Something in the workspace has changed."""

    def close(self) -> None:
        for widget in self.widgets:
            if widget not in self.context.charts.values():
                widget.close()

    def panel(self, draw: Callable[[Controls], object], model: Model | None = None) -> Panel:
        """It is drawn again when `model` changes; by default, when anything does."""
        return Panel(model or self.workspace, draw, self.lang, self.context.notices)

    def text_view(self, player: turn.Player) -> Panel:
        return self.panel(partial(turn.text_view, player), player)

    def note(self, key: str) -> Panel:
        return self.panel(lambda ui: tag("p.note", ui.say(key, game=self.game.name)))

    def games(self, ui: Controls, *others: str) -> list[Html]:
        """A button for each of our games, and these."""
        switch, names = self.workspace.switch, dict.fromkeys([*featured(), *others])
        return [ui.action(f"game-{name}", do(switch, name), pressed=name == self.game.name) for name in names]

    def going(self, page_id: PageId) -> Action:
        return do(self.workspace.go, page_id)


class ChartPage(Page):
    """A page with a Plotly chart. Plotly is slow to load, so the first time the page opens without it."""

    def chart(self) -> str:
        """The name of the one to show just now, if any."""
        return ""

    def drawing(self) -> Drawing:
        raise NotImplementedError

    def refresh(self) -> None:
        self.on_stage = chart = self.context.charts.get(self.chart())
        if chart:
            chart.show(self.drawing())

    def delay(self) -> int:
        return PLOTLY_DELAY if self.chart() and self.chart() not in self.context.charts else 0

    def tick(self) -> None:
        if self.delay() and arrived("plotly"):
            self.context.make_chart(self.chart())


def under_way(ui: Controls, job: Job, again: Callable[[], None]) -> Html:
    """In place of an answer that is not there yet."""
    if not job.running:
        return tag("div.row", tag("p.note", ui.say("stopped-early")), ui.action("resume", again))
    bar = tag("progress", value=job.done, aria_label=ui.say("working"))
    return tag("div.row.working", tag("p", ui.say("working")), bar, ui.action("stop", job.stop))
