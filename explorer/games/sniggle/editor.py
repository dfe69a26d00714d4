"""Resizing and painting a board's picture. In a free-form graph, only the field's colours can be painted."""

from dataclasses import replace

from explorer.engine import limits, parsing
from explorer.engine.board import BoardSetting, BoardSpec, Editor
from explorer.engine.errors import InvalidInput
from explorer.games.sniggle.graph import GraphBoardSpec
from explorer.games.sniggle.picture import GAP, GATE, WHITE, Picture, column_name

BRUSHES = {"white": WHITE, "gap": GAP, "gate": GATE}
GATES = ("gate-deep", "gate-wide")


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


def as_picture(board_spec: GraphBoardSpec) -> Picture | None:
    """The picture that gives this very graph, if there is one."""
    graph = board_spec.graph
    squares = [node for _, node in graph.nodes(data=True) if node["kind"] in ("start", "field", "finish")]
    if not ({"sniggle1", "sniggle2"} <= set(graph) and squares):
        return None
    first, second = graph.nodes["sniggle1"], graph.nodes["sniggle2"]
    columns = max(int(node["x"]) for node in (*squares, first | {"x": first["x"] + 1})) + 1
    rows = int(first["y"]) - 1
    if not (2 <= columns <= limits.COLUMNS and 2 <= rows <= limits.ROWS and first["x"] >= 0):
        return None
    cells = {("finish" if n["kind"] == "finish" else n["y"], n["x"]): n["colour"] or WHITE for n in squares}
    *field, finish = [tuple(cells.get((y, x), GAP) for x in range(columns)) for y in (*range(1, rows + 1), "finish")]
    wide = first["y"] == second["y"]
    picture = Picture(tuple(field), finish, int(first["x"]), wide, board_spec.name, board_spec.reconstruction)
    same = picture.graph.nodes == graph.nodes and picture.graph.adj == graph.adj
    return picture if same else None


def _recoloured(board_spec: GraphBoardSpec, square: str, colour: str | None) -> GraphBoardSpec:
    graph = board_spec.graph.copy()
    if graph.nodes[square]["kind"] != "field" or graph.nodes[square]["colour"] == colour:
        return board_spec
    graph.nodes[square]["colour"] = colour
    graph.graph.pop("reconstruction", None)
    return GraphBoardSpec(graph)


class PictureEditor(Editor):
    def opened(self, board_spec: BoardSpec) -> BoardSpec:
        return (as_picture(board_spec) if isinstance(board_spec, GraphBoardSpec) else None) or board_spec

    def about(self, board_spec: BoardSpec) -> str:
        return "paint-about" if isinstance(board_spec, Picture) else "paint-graph-about"

    def settings(self, board_spec: BoardSpec) -> list[BoardSetting]:
        if not isinstance(board_spec, Picture):
            return []
        columns, rows = len(board_spec.finish), len(board_spec.rows) - 1
        return [
            BoardSetting("columns", range(2, limits.COLUMNS + 1), columns, lambda n: resized(board_spec, n, rows)),
            BoardSetting("rows", range(1, limits.ROWS), rows, lambda n: resized(board_spec, columns, n)),
            BoardSetting("gate", (0, 1), board_spec.wide, lambda n: replace(_own(board_spec), wide=bool(n)), GATES),
        ]

    def renamed(self, board_spec: BoardSpec, name: str) -> BoardSpec:
        return replace(_own(board_spec), name=name) if isinstance(board_spec, Picture) else board_spec

    def brushes(self, board_spec: BoardSpec) -> list[str]:
        return list(BRUSHES) if isinstance(board_spec, Picture) else ["white"]

    def cells(self, board_spec: BoardSpec) -> dict[str, tuple[int, int]]:
        if not isinstance(board_spec, Picture):
            return {}
        top, columns = len(board_spec.rows), range(len(board_spec.finish))
        cells = {f"{column_name(x)}{y}": (x, y) for y in range(1, top + 1) for x in columns}
        return cells | {f"finish-{column_name(x)}": (x, top + 4 - board_spec.wide) for x in columns}

    def painted(self, board_spec: BoardSpec, square: str, brush: str) -> BoardSpec:
        if isinstance(board_spec, GraphBoardSpec):
            return _recoloured(board_spec, square, brush if brush in parsing.COLOURS else None)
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
