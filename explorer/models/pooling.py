"""Joins a user's throws on the Odds page to those of the class."""

from explorer.models.workspace import Place, Workspace
from explorer.school.live_class import LiveClass

TEACHER = 0  # pupils are numbered from 1


def pool_throws(workspace: Workspace, live: LiveClass, thrower: int) -> str:
    """Bring the class's count up to date, and say which experiment is on screen, if any."""
    if workspace.place is not Place.ODDS:
        return ""
    trial = workspace.desk.odds.trial

    def add(experiment: str, tries: int, successes: int) -> None:
        live.pool.add(experiment, thrower, tries, successes)
        live.screens.wake_trying(experiment)

    trial.on_batch, trial.pooled = add, live.pool.of(trial.key)
    return trial.key


def leave_pool(workspace: Workspace) -> None:
    for desk in workspace.desks.values():
        desk.odds.trial.on_batch = desk.odds.trial.pooled = None
