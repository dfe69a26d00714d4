"""A page's place among the screens of a class, as a pupil's or as a teacher's."""

from explorer.live_class.screens import Screen, Wake
from explorer.live_class.state import LiveClass
from explorer.live_class.visitor import Visitor
from explorer.models.live_class.pooling import leave_pool
from explorer.models.workspace import Workspace


class ClassConnection:
    def __init__(self, workspace: Workspace, visitor: Visitor | None, wake: Wake) -> None:
        self.workspace, self.visitor, self._wake = workspace, visitor, wake
        self._shown_in: LiveClass | None = None

    @property
    def listening(self) -> bool:
        return self._shown_in is not None

    def _move_to(self, live: LiveClass | None) -> bool:
        """Whether that is a change."""
        if live is self._shown_in:
            return False
        if self._shown_in:
            self.close()
            leave_pool(self.workspace)
        self._shown_in = live
        return True

    def _show(self, screen: Screen) -> None:
        if self._shown_in:
            self._shown_in.screens.show(self._wake, screen)

    def close(self) -> None:
        if self._shown_in:
            self._shown_in.screens.close(self._wake)
        self._shown_in = None
