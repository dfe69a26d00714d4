"""All that a page may ask of the app around it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, TypeVar, cast

import ipywidgets

from explorer.app.keep.autosave import Autosave
from explorer.app.keep.file_kinds import FileKind
from explorer.app.keep.opening import open_text
from explorer.app.lab.lab import Lab
from explorer.app.workspace import Workspace
from explorer.classroom.pupil.connection import PupilConnection
from explorer.classroom.shared.registry import Visitor
from explorer.classroom.teacher.connection import TeacherConnection
from explorer.draw.html import Html
from explorer.ui.controls import Controls
from explorer.ui.notices import Notices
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
