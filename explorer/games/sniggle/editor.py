"""Resizing and painting a board's picture. A board that came as a free-form graph stays as it is."""

from dataclasses import replace

from explorer.engine import limits
from explorer.engine.board import BoardSpec
from explorer.engine.editing import BoardSetting, Editor
from explorer.engine.errors import InvalidInput
from explorer.games.sniggle.picture import GAP, GATE, WHITE, Picture, column_name

BRUSHES = {"white": WHITE, "gap": GAP, "gate": GATE}


def _own(picture: Picture) -> Picture:
    """An edited board is no longer our reconstruction, nor a file's lines."""
    return replace(picture, reconstruction=False, lines=())


def resized(picture: Picture, columns: int, rows: int) -> Picture:
    """`rows` of field. New start and finish squares are left out, for the author to paint."""
    squares = columns * (rows + 3) + 2
    if squares > limits.SQUARES:
        raise InvalidInput("many-squares", n=squares, limit=limits.SQUARES)
    old = [*picture.rows, *[()] * rows][: rows + 1]
    *field, finish = [(*row, *[WHITE] * columns)[:columns] for row in (*old, picture.finish)]
    centred = picture.gate == (len(picture.finish) - 2) // 2
    gate = (columns - 2) // 2 if centred else min(picture.gate, columns - 2)
    return replace(_own(picture), rows=tuple(field), finish=finish, gate=gate)


class PictureEditor(Editor):
    def about(self, board_spec: BoardSpec) -> str:
        return "paint-about" if isinstance(board_spec, Picture) else super().about(board_spec)

    def dials(self, board_spec: BoardSpec) -> list[BoardSetting]:
        if not isinstance(board_spec, Picture):
            return []
        columns, rows = len(board_spec.finish), len(board_spec.rows) - 1
        return [
            BoardSetting("columns", range(2, limits.COLUMNS + 1), columns, lambda n: resized(board_spec, n, rows)),
            BoardSetting("rows", range(1, limits.ROWS), rows, lambda n: resized(board_spec, columns, n)),
            BoardSetting(
                "gate",
                (0, 1),
                board_spec.wide,
                lambda n: replace(_own(board_spec), wide=bool(n)),
                ("gate-deep", "gate-wide"),
            ),
        ]

    def renamed(self, board_spec: BoardSpec, name: str) -> BoardSpec:
        return replace(_own(board_spec), name=name) if isinstance(board_spec, Picture) else board_spec

    def brushes(self, board_spec: BoardSpec) -> list[str]:
        return list(BRUSHES) if isinstance(board_spec, Picture) else []

    def cells(self, board_spec: BoardSpec) -> dict[str, tuple[int, int]]:
        if not isinstance(board_spec, Picture):
            return {}
        top, columns = len(board_spec.rows), range(len(board_spec.finish))
        cells = {f"{column_name(x)}{y}": (x, y) for y in range(1, top + 1) for x in columns}
        return cells | {f"finish-{column_name(x)}": (x, top + 4 - board_spec.wide) for x in columns}

    def painted(self, board_spec: BoardSpec, square: str, brush: str) -> BoardSpec:
        if not isinstance(board_spec, Picture):
            return board_spec
        cells, paint = self.cells(board_spec), BRUSHES.get(brush, brush)
        if paint == GATE:
            x = cells[square][0] if square in cells else int(board_spec.graph.nodes[square]["x"])
            return replace(_own(board_spec), gate=min(x, len(board_spec.finish) - 2))
        if square not in cells:
            return board_spec
        x, y = cells[square]
        *rows, finish = grid = [list(row) for row in (*board_spec.rows, board_spec.finish)]
        start_or_finish = y == 1 or y > len(rows)
        grid[min(y, len(grid)) - 1][x] = GAP if start_or_finish and paint == WHITE else paint
        return replace(_own(board_spec), rows=tuple(map(tuple, rows)), finish=tuple(finish))

    def wiped(self, board_spec: BoardSpec) -> BoardSpec:
        if not isinstance(board_spec, Picture):
            return board_spec
        white = (WHITE,) * len(board_spec.finish)
        return replace(_own(board_spec), rows=(white,) * len(board_spec.rows), finish=white)
