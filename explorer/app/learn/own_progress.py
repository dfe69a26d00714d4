"""Changes to whose progress a workspace holds: a name, a code from another device, another tab, another pupil."""

from copy import deepcopy
from dataclasses import replace
from functools import partial

from explorer.app.workspace import Workspace
from explorer.engine import limits
from explorer.files.names import clean_name
from explorer.lessons.progress import Progress, new_identity, read_progress
from explorer.ui.model import Removal, batched


def rename(workspace: Workspace, name: str) -> None:
    workspace.progress.name = clean_name(name, limits.NAME)
    workspace.touch()


def change_pupil(workspace: Workspace) -> None:
    """Start from nothing, as someone else. It can be undone."""
    adopt(workspace, Progress(identity=new_identity()), instead=True)


def open_code(workspace: Workspace, code: str) -> None:
    """Add a progress code to the work here. If it may be another pupil's, ask first."""
    if workspace.progress.is_surely(progress := read_progress(code)):
        adopt(workspace, progress)
    else:
        workspace.doubtful_code = code


@batched()
def adopt(workspace: Workspace, progress: Progress, instead: bool = False) -> None:
    """Add this progress to what is solved here, and resume each course where it then stands."""
    if instead:
        undo = partial(_replace, workspace, deepcopy(workspace.progress))
        workspace.removed(Removal("progress", undo, lambda: True))
        workspace.progress.clear()
    workspace.progress.merge(progress)
    workspace.progress_code = workspace.doubtful_code = ""
    for name, models in workspace.game_models.items():
        if models.learner and models.learner.lesson.name == name:
            models.resume_course()
    workspace.touch()


def add_from_tab(workspace: Workspace, progress: Progress, with_name: bool) -> None:
    """Add what the same pupil did in another tab. A name that is still being typed there is not taken."""
    here = workspace.progress
    if progress.identity == here.identity:
        here.merge(replace(progress, name=progress.name if with_name and not here.name else ""))
        workspace.touch()


def _replace(workspace: Workspace, progress: Progress) -> None:
    workspace.progress.clear()
    workspace.progress.merge(progress)
    workspace.touch()
