"""What a user has made in a workspace, for telling them what is back or what would be erased."""

from explorer.app.game_models import GameModels
from explorer.app.play.branches import start_of
from explorer.app.play.session import Session
from explorer.app.workspace import Workspace
from explorer.files.boards import shipped_boards


def inventory(workspace: Workspace) -> dict[str, int]:
    """How much there is of each kind of work, leaving out the kinds with none."""
    games = workspace.game_models.values()
    counts = {
        "levels": sum(solved.bit_count() for solved in workspace.progress.done.values()),
        "quizzes": len(workspace.progress.quizzes),
        "games": sum(_games_played(models.session) for models in games),
        "lesson": len(workspace.lesson.levels),
        "positions": sum(models.has(GameModels.position) and models.position.edited for models in games),
        "boards": sum(map(_has_own_board, games)),
        "rules": sum(bool(models.session.game.rules.changes()) for models in games),
        "results": sum(map(_lab_runs, games)),
        "others": len(workspace.put_aside),
        "classes": len(workspace.class_copies.copies),
        "pupils": bool(workspace.progress_codes.text.strip() or workspace.worksheets.pupils.strip()),
    }
    return {kind: int(count) for kind, count in counts.items() if count}


def _games_played(session: Session) -> int:
    """A game counts once a person has moved or passed in it."""
    events = (moment.event for moment in session.line if moment.event)
    begun = any(event.kind != "chance" and event.colour not in session.seats for event in events)
    return len({*map(start_of, session.branches), *[session.line[0]] * begun})


def _has_own_board(models: GameModels) -> bool:
    return models.has(GameModels.board) and models.board.board_spec not in (
        *shipped_boards().values(),
        models.spec.own_board,
    )


def _lab_runs(models: GameModels) -> int:
    runs = len(models.lab.runs) if models.has(GameModels.lab) else 0
    return runs + (len(models.readings.runs) if models.has(GameModels.readings) else 0)
