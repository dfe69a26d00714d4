"""A page composes widgets over the workspace's models. It holds no work, so it is simply dropped on leaving."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

import ipywidgets

from explorer.app.keep.autosave import Autosave
from explorer.app.keep.opening import FileKind, open_text
from explorer.app.lab.lab import Lab
from explorer.app.page_id import PageId
from explorer.app.workspace import Workspace
from explorer.classroom.pupil.connection import PupilConnection
from explorer.classroom.shared.registry import Visitor
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.draw.html import Html, tag
from explorer.draw.scene import pieces_of
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.ui.controls import Action, Controls, do
from explorer.ui.jobs import Job
from explorer.ui.model import BoardModel, Model, Notices, StaticBoard
from explorer.ui.panel import FunctionPanel, Panel
from explorer.web.links import Address

if TYPE_CHECKING:
    from explorer.app.lab.charts import LabCharts

W = TypeVar("W", bound=ipywidgets.Widget)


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
    charts: "LabCharts | None" = None
    figures: dict[str, ipywidgets.Widget] = field(default_factory=dict)

    def figure(self, name: str, make: Callable[[], W]) -> W:
        """A figure for a page's stage. Each sends Plotly's script, so it is made once and outlives its page."""
        if name not in self.figures:
            self.figures[name] = make()
        return cast(W, self.figures[name])

    def chart(self, lab: Lab) -> "LabCharts":
        """The lab's one Plotly figure, showing `lab`. The first call loads Plotly."""
        from explorer.app.lab.charts import LabCharts

        if self.charts:
            self.charts.show(lab, self.workspace.lang)
        else:
            self.charts = LabCharts(lab, lang=self.workspace.lang, notices=self.notices)
        return self.charts

    def opener(self, ui: Controls, expected: FileKind) -> Html:
        """A file chooser that takes any of our files, and one that is none of them for the kind `expected` here."""
        return ui.upload("open-file", partial(open_text, self.workspace, expected=expected))


Widgets = Sequence[ipywidgets.Widget]


class Page:
    WIDE: ClassVar[bool] = False  # no board beside it
    HANDS_ON: ClassVar[bool] = False  # its board is large on a phone, whichever page it stands in for
    UNSUITED_MESSAGE: ClassVar[str] = "page-lacking"  # for someone who comes here with a game that it does not suit

    def __init__(self, context: AppContext) -> None:
        self.context, self.workspace = context, context.workspace
        self.models, self.lang = self.workspace.models, self.workspace.lang
        self.game = self.workspace.game
        self.on_board: BoardModel = StaticBoard(self.game)
        self.on_stage: ipywidgets.Widget | None = None  # a chart that goes with the board
        self.widgets: Widgets = ()

    @classmethod
    def suits(cls, rules: Rules) -> bool:
        """Whether this game has what the page shows. If not, its tab is hidden."""
        return True

    def open(self) -> None:
        if self.suits(self.game.rules):
            self.widgets = self.build()
        else:
            self.widgets = [self.note(self.UNSUITED_MESSAGE)]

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

    def jobs(self) -> Sequence[Job]:
        """The long work that stops when the user goes to another page or game."""
        return ()

    def close(self) -> None:
        for widget in self.widgets:
            if widget is not self.context.charts and widget not in self.context.figures.values():
                widget.close()

    def panel(self, draw: Callable[[Controls], object]) -> Panel[Model]:
        return FunctionPanel(self.workspace, draw, lang=self.lang, notices=self.context.notices)

    def note(self, key: str) -> Panel[Model]:
        return self.panel(lambda ui: tag("p.note", ui.say(key, game=self.game.name)))

    def going(self, page_id: PageId) -> Action:
        return do(self.workspace.go, page_id)


def under_way(ui: Controls, job: Job, again: Callable[[], None]) -> Html:
    """In place of an answer that is not there yet."""
    if not job.running:
        return tag("div.row", tag("p.note", ui.say("stopped-early")), ui.action("resume", again))
    bar = tag("progress", value=job.done, aria_label=ui.say("working"))
    return tag("div.row.working", tag("p", ui.say("working")), bar, ui.action("stop", job.stop))
