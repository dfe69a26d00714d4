"""What a user has made in a workspace, for telling them what is back or what would be erased."""

from explorer.app.game_models import GameModels
from explorer.app.workspace import Workspace
from explorer.files.boards import shipped_boards


def inventory(workspace: Workspace) -> dict[str, int]:
    """How much there is of each kind of work, leaving out the kinds with none."""
    games = workspace.game_models.values()
    counts = {
        "levels": sum(solved.bit_count() for solved in workspace.progress.done.values()),
        "quizzes": len(workspace.progress.quizzes),
        "games": sum(len(models.play.earlier) + models.play.worth_keeping for models in games),
        "lesson": len(workspace.lesson.levels),
        "positions": sum(map(_analyses, games)),
        "boards": sum(map(_has_own_board, games)),
        "rules": sum(bool(models.play.game.rules.changes()) for models in games),
        "results": sum(map(_lab_runs, games)),
        "others": len(workspace.put_aside),
        "classes": len(workspace.class_copies.copies),
        "pupils": bool(workspace.progress_codes.text.strip() or workspace.worksheets.pupils.strip()),
    }
    return {kind: int(count) for kind, count in counts.items() if count}


def _analyses(models: GameModels) -> int:
    exploration = models.exploration if models.has(GameModels.exploration) else None
    return len(exploration.earlier) + exploration.board.changed if exploration else 0


def _has_own_board(models: GameModels) -> bool:
    return models.has(GameModels.board) and models.board.board_spec not in (
        *shipped_boards().values(),
        models.spec.own_board,
    )


def _lab_runs(models: GameModels) -> int:
    runs = len(models.lab.runs) if models.has(GameModels.lab) else 0
    return runs + (len(models.readings.runs) if models.has(GameModels.readings) else 0)
