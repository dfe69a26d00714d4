"""How a game's boards can be changed in the board editor."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from explorer.engine.board import BoardSpec


class BoardSetting(NamedTuple):
    """A number to choose. `key` names it in the game's words, and `labels` its values, if digits will not do."""

    key: str
    values: Sequence[int]
    value: int
    board_with: Callable[[int], BoardSpec]
    labels: Sequence[str] = ()


class Editor:
    """Each change gives a new BoardSpec. With these defaults, a board can be opened and exported, but not changed."""

    def opened(self, board_spec: BoardSpec) -> BoardSpec:
        """The same board, in the form that is easiest to edit."""
        return board_spec

    def about(self, board_spec: BoardSpec) -> str:
        """The key of a sentence on how to edit it."""
        return "graph-about"

    def settings(self, board_spec: BoardSpec) -> list[BoardSetting]:
        return []

    def renamed(self, board_spec: BoardSpec, name: str) -> BoardSpec:
        return board_spec

    def brushes(self, board_spec: BoardSpec) -> Sequence[str]:
        """What can be painted beside the colours; none if the board cannot be painted."""
        return ()

    def cells(self, board_spec: BoardSpec) -> Mapping[str, tuple[int, int]]:
        """Each place that can be painted, whether or not it holds a square."""
        return {}

    def painted(self, board_spec: BoardSpec, square: str, brush: str) -> BoardSpec:
        return board_spec

    def wiped(self, board_spec: BoardSpec) -> BoardSpec:
        return board_spec
