"""A position to look at, and not to play."""

from collections.abc import Callable

from explorer.draw.scene import Scene, scene_of
from explorer.engine.game import Game
from explorer.ui.model import BoardModel


class StaticBoard(BoardModel):
    def __init__(self, game: Game, on_click: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.game, self.on_click = game, on_click

    def scene(self, lang: str) -> Scene:
        return scene_of(self.game, lang, ())

    def click(self, square: str) -> None:
        if self.on_click:
            self.on_click()
