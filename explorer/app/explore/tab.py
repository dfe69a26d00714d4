"""What the tabs beside the analysis board share: each reads the moment on show, and owns no position."""

from explorer.app.explore.board import AnalysisBoard
from explorer.draw.scene import Scene
from explorer.engine.game import Game
from explorer.ui.jobs import Job
from explorer.ui.model import BoardModel


class Tab(BoardModel):
    """While it is open, the board's clicks and its picture pass through it."""

    coached = True  # otherwise it says nothing of winning chances

    def __init__(self, board: AnalysisBoard, job: Job) -> None:
        super().__init__()
        self.board, self.job = board, self.own(job)

    @property
    def game(self) -> Game:
        return self.board.game

    def read(self) -> None:
        """It has been opened, or another moment is on show."""

    def click(self, square: str) -> None:
        self.board.click(square)

    def hover(self, square: str | None) -> None:
        self.board.hover(square)

    def scene(self, lang: str) -> Scene:
        return self.board.scene(lang)
