"""Joins a user's throws on the Odds page to those of the class."""

from explorer.live_class.state import LiveClass
from explorer.models.page_id import PageId
from explorer.models.workspace import Workspace

TEACHER = 0  # pupils are numbered from 1


def pool_throws(workspace: Workspace, live: LiveClass, thrower: int) -> str:
    """Bring the class's count up to date, and say which experiment is on screen, if any."""
    if workspace.page_id is not PageId.ODDS:
        return ""
    trial = workspace.models.odds.trial

    def add(experiment: str, tries: int, successes: int) -> None:
        live.pool.add(experiment, thrower, tries, successes)
        live.screens.wake_trying(experiment)

    trial.on_batch, trial.pooled = add, live.pool.of(trial.key)
    return trial.key


def leave_pool(workspace: Workspace) -> None:
    for models in workspace.game_models.values():
        models.odds.trial.on_batch = models.odds.trial.pooled = None
