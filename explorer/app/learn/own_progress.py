"""Whose progress a workspace holds. Each pupil who uses the device keeps their own, put aside under their name."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from explorer.app.learn.learner import unsolved
from explorer.app.workspace import GameModels, Workspace
from explorer.engine import GAMES, limits
from explorer.files.pupils import clean_name
from explorer.lessons import Progress, new_identity
from explorer.lessons.progress import read_progress, read_progress_data


def everyone(workspace: Workspace) -> list[Progress]:
    return [workspace.progress, *workspace.put_aside]


def rename(workspace: Workspace, name: str) -> None:
    workspace.progress.name = clean_name(name, limits.NAME)
    workspace.touch()


def change_pupil(workspace: Workspace, identity: str = "") -> None:
    """Put this work aside, and take up that of the pupil with this identity; by default, a new one's."""
    here = workspace.progress
    if identity != here.identity:
        found = next((one for one in workspace.put_aside if one.identity == identity), None)
        kept = [here.copy()] * here.has_work + [one for one in workspace.put_aside if one is not found]
        workspace.put_aside = tuple(kept[: limits.PUPILS])
        here.become(found or Progress(identity=identity or new_identity()))
        start_again(workspace)


def start_again(workspace: Workspace) -> None:
    """Leave no answer or hint on screen that may be another pupil's."""
    for models in workspace.game_models.values():
        if learner := models.learner:
            same_stage = [n for n, level in enumerate(learner.lesson.levels) if level.stage == learner.level.stage]
            left = unsolved(learner.lesson, workspace.progress)
            learner.start(learner.lesson, next((n for n in left if n >= same_stage[0]), min(left, default=0)))
        if models.has(GameModels.practice):
            models.practice.start_again()
    workspace.touch()


def take_over(workspace: Workspace, identities: Iterable[str]) -> None:
    """Make this work, which was put aside, part of the present pupil's."""
    here, wanted = workspace.progress, set(identities)
    for one in workspace.put_aside:
        if one.identity in wanted:
            here.merge(replace(one, name="", identity=""))
    workspace.put_aside = tuple(one for one in workspace.put_aside if one.identity not in wanted)


def open_code(workspace: Workspace, code: str) -> None:
    """Add a progress code to its pupil's work on this device. If that may be someone else, ask first."""
    progress = read_progress(code)
    if progress.identity and any(one.identity == progress.identity for one in workspace.put_aside):
        adopt(workspace, progress, instead=True)
    elif workspace.progress.is_surely(progress):
        adopt(workspace, progress)
    else:
        workspace.doubtful_code = code


def adopt(workspace: Workspace, progress: Progress, instead: bool = False) -> None:
    """Add this progress to what is solved here, and go on in its game, where its course then stands."""
    if instead:  # a code with this very identity is a classmate's only if they changed nothing but the name
        change_pupil(workspace, "" if progress.identity == workspace.progress.identity else progress.identity)
        progress = replace(progress, identity="")
    workspace.progress.merge(progress)
    workspace.progress_code = workspace.doubtful_code = ""
    if progress.game in GAMES:
        workspace.switch(progress.game)
    for name, models in workspace.game_models.items():
        if models.learner and models.learner.lesson.name == name:
            models.resume_course()
    workspace.touch()


def add_from_tab(workspace: Workspace, entry: object, on_opening: bool) -> None:
    """Add what another tab has of the same pupils. Only on opening does it also take names, and other pupils.

    An entry that cannot be read stays where it is.
    """
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        data = json.loads(str(entry))
        for theirs in map(read_progress_data, [data, *data.get("put_aside", ())]):
            known = everyone(workspace)
            if ours := next((one for one in known if one.identity == theirs.identity), None):
                ours.merge(replace(theirs, name=theirs.name if on_opening and not ours.name else ""))
            elif on_opening and theirs.has_work and theirs.name not in ("", *(one.name for one in known)):
                workspace.put_aside = (*workspace.put_aside, theirs)
        workspace.touch()
