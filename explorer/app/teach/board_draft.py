"""A board being edited, by its game's editor."""

from traitlets import Unicode

from explorer.draw.scene import Scene
from explorer.engine import limits, parsing
from explorer.engine.board import BoardSetting, BoardSpec, Editor
from explorer.files.boards import shipped_boards
from explorer.ui.model import BoardModel, Value, batched
from explorer.ui.stored import SHARED, many, stored

FORMATS = ("board", "csv", "json", "graphml")
MOST_UNDONE = 200


class BoardDraft(BoardModel):
    board_spec = stored("board", Value[BoardSpec](), SHARED)
    past = stored("past", Value[tuple[BoardSpec, ...]](()), many(SHARED))
    brush = stored("brush", Unicode(parsing.COLOURS[0]))
    format = stored("format", Unicode(FORMATS[0]))

    def __init__(self, board_spec: BoardSpec, editor: Editor) -> None:
        super().__init__()
        self.board_spec, self.editor = editor.opened(board_spec), editor

    @batched()
    def set(self, board_spec: BoardSpec) -> None:
        board_spec = self.editor.opened(board_spec)
        if board_spec != self.board_spec:
            self.past, self.board_spec = (*self.past, self.board_spec)[-MOST_UNDONE:], board_spec

    @batched()
    def undo(self) -> None:
        if self.past:
            self.past, self.board_spec = self.past[:-1], self.past[-1]

    def _edit(self, board_spec: BoardSpec) -> None:
        """An edited board is its author's, so it drops our name."""
        if board_spec is not self.board_spec:
            self.set(self.editor.renamed(board_spec, "") if board_spec.name in shipped_boards() else board_spec)

    def rename(self, name: str) -> None:
        self.board_spec = self.editor.renamed(self.board_spec, parsing.text(name, limits.NAME))

    def change(self, setting: BoardSetting, value: int) -> None:
        self._edit(setting.board_with(value))

    def wipe(self) -> None:
        self._edit(self.editor.wiped(self.board_spec))

    def click(self, square: str) -> None:
        self._edit(self.editor.painted(self.board_spec, square, self.brush))

    def scene(self, lang: str) -> Scene:
        board = self.board_spec.board(self.board_spec.colours()[:4])
        cells = self.editor.cells(self.board_spec)
        gaps = tuple((name, x, y) for name, (x, y) in cells.items() if name not in board.index)
        faulty = (fault.facts.get("square") for fault in self.board_spec.faults())
        return Scene(board, lang, gaps=gaps, refused=next((one for one in faulty if one in board.index), None))
