"""Resizing and painting a board's picture. A board that came as a free-form graph stays as it is."""

from dataclasses import replace

from explorer.engine import limits
from explorer.engine.board import Plan
from explorer.engine.editing import Dial, Editor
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
    def about(self, plan: Plan) -> str:
        return "paint-about" if isinstance(plan, Picture) else super().about(plan)

    def dials(self, plan: Plan) -> list[Dial]:
        if not isinstance(plan, Picture):
            return []
        columns, rows = len(plan.finish), len(plan.rows) - 1
        return [
            Dial("columns", range(2, limits.COLUMNS + 1), columns, lambda n: resized(plan, n, rows)),
            Dial("rows", range(1, limits.ROWS), rows, lambda n: resized(plan, columns, n)),
            Dial("gate", (0, 1), plan.wide, lambda n: replace(_own(plan), wide=bool(n)), ("gate-deep", "gate-wide")),
        ]

    def renamed(self, plan: Plan, name: str) -> Plan:
        return replace(_own(plan), name=name) if isinstance(plan, Picture) else plan

    def brushes(self, plan: Plan) -> list[str]:
        return list(BRUSHES) if isinstance(plan, Picture) else []

    def cells(self, plan: Plan) -> dict[str, tuple[int, int]]:
        if not isinstance(plan, Picture):
            return {}
        top, columns = len(plan.rows), range(len(plan.finish))
        cells = {f"{column_name(x)}{y}": (x, y) for y in range(1, top + 1) for x in columns}
        return cells | {f"finish-{column_name(x)}": (x, top + 4 - plan.wide) for x in columns}

    def painted(self, plan: Plan, square: str, brush: str) -> Plan:
        if not isinstance(plan, Picture):
            return plan
        cells, paint = self.cells(plan), BRUSHES.get(brush, brush)
        if paint == GATE:
            x = cells[square][0] if square in cells else int(plan.graph.nodes[square]["x"])
            return replace(_own(plan), gate=min(x, len(plan.finish) - 2))
        if square not in cells:
            return plan
        x, y = cells[square]
        *rows, finish = grid = [list(row) for row in (*plan.rows, plan.finish)]
        start_or_finish = y == 1 or y > len(rows)
        grid[min(y, len(grid)) - 1][x] = GAP if start_or_finish and paint == WHITE else paint
        return replace(_own(plan), rows=tuple(map(tuple, rows)), finish=tuple(finish))

    def wiped(self, plan: Plan) -> Plan:
        if not isinstance(plan, Picture):
            return plan
        white = (WHITE,) * len(plan.finish)
        return replace(_own(plan), rows=(white,) * len(plan.rows), finish=white)
