"""What a pupil's and a teacher's connection share: reporting their page, and pooling throws on the Rolls tab."""

from explorer.app.page_id import PageId
from explorer.app.workspace import Workspace
from explorer.classroom.shared.registry import Visitor
from explorer.classroom.shared.screens import Notify, Screen
from explorer.classroom.shared.state import LiveClass

TEACHER = 0  # pupils are numbered from 1


def pool_throws(workspace: Workspace, live: LiveClass, thrower: int) -> str:
    """Bring the class's count up to date, and say which experiment is on screen, if any."""
    if workspace.page_id is not PageId.ODDS:
        return ""
    trial = workspace.models.exploration.rolls.trial

    def add(experiment: str, tries: int, successes: int) -> None:
        live.pool.add(experiment, thrower, tries, successes)
        live.screens.notify(experiment=experiment)

    trial.on_batch, trial.pooled = add, live.pool.of(trial.key)
    return trial.key


class ClassConnection:
    def __init__(self, workspace: Workspace, visitor: Visitor | None, notify: Notify) -> None:
        self.workspace, self.visitor, self._notify = workspace, visitor, notify
        self._shown_in: LiveClass | None = None

    @property
    def listening(self) -> bool:
        return self._shown_in is not None

    @property
    def is_teacher(self) -> bool:
        return bool(self.visitor and self.visitor.teacher)

    def _move_to(self, live: LiveClass | None) -> None:
        if self._shown_in and live is not self._shown_in:
            self.close()
            for models in self.workspace.game_models.values():
                models.exploration.rolls.trial.on_batch = models.exploration.rolls.trial.pooled = None
        self._shown_in = live

    def _show(self, screen: Screen) -> None:
        if self._shown_in and self._shown_in.screens.show(self._notify, screen) and (screen.pupil or screen.teacher):
            self._shown_in.note_activity()

    def close(self) -> None:
        if self._shown_in:
            self._shown_in.screens.close(self._notify)
        self._shown_in = None
