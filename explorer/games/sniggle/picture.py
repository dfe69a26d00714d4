"""A Sniggle board as a small picture in letters, and the graph that it stands for."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import ascii_lowercase
from typing import Any

import networkx as nx

from explorer.engine import BoardSpec, InvalidInput, limits, parsing, quote, within
from explorer.engine.board import BoardSetting, Editor
from explorer.engine.lines import COMMON_KEYS, Line, Sheet, read_sheet
from explorer.games.sniggle.graph import GraphBoardSpec, SniggleBoardSpec

WHITE, GAP, GATE = ".", "x", "*"
LETTERS = {"red": "R", "blue": "B", "yellow": "Y", "green": "G", "orange": "O"}
_CELLS = (
    dict.fromkeys((".", "", "w", "white", "blanc", "blanche"), WHITE) | {"x": GAP, "*": GATE} | parsing.COLOUR_WORDS
)
_LABELS = {word: word for word in ("finish", "start", "gate")}
_LABELS |= {"arrivee": "finish", "depart": "start", "porte": "gate"}
_KEYS = COMMON_KEYS | {"gate_shape": "gate_shape", "reconstruction": "reconstruction"}
_KEYS |= {"forme_de_la_porte": "gate_shape"}

Row = tuple[str, ...]


def column_name(x: int) -> str:
    return ("" if x < 26 else ascii_lowercase[x // 26 - 1]) + ascii_lowercase[x % 26]


@dataclass(frozen=True)
class Picture(SniggleBoardSpec):
    """`rows` run from the start row up; the gate stands above columns `gate` and `gate + 1`."""

    rows: tuple[Row, ...]
    finish: Row
    gate: int
    wide: bool = False
    name: str = ""
    reconstruction: bool = False
    lines: tuple[int, ...] = field(default=(), compare=False)  # in the file: of each row, then of the finish row

    @cached_property
    def graph(self) -> nx.DiGraph[str]:
        graph: nx.DiGraph[str] = nx.DiGraph(game="sniggle")
        self._add_field(graph)
        self._add_zone(graph)
        return graph

    def _add_field(self, graph: nx.DiGraph[str]) -> None:
        centre = (len(self.finish) - 1) / 2
        for y, row in enumerate(self.rows, 1):
            for x, cell in enumerate(row):
                name, left, below = f"{column_name(x)}{y}", f"{column_name(x - 1)}{y}", f"{column_name(x)}{y - 1}"
                if y == 1 and cell in parsing.COLOURS:
                    order = int(2 * abs(x - centre)) + 1 + (x > centre)
                    graph.add_node(name, kind="start", x=x, y=y, colour=cell, order=order)
                elif y > 1 and cell != GAP:
                    graph.add_node(name, kind="field", x=x, y=y, colour=None if cell == WHITE else cell)
                    if below in graph:
                        graph.add_edge(below, name, kind="forward")
                    if x and left in graph:
                        graph.add_edges_from([(left, name), (name, left)], kind="sideways")

    def _add_zone(self, graph: nx.DiGraph[str]) -> None:
        top, gates = len(self.rows), ("sniggle1", "sniggle2")
        for n, name in enumerate(gates):
            x, y = (self.gate + n, top + 1) if self.wide else (self.gate + 0.5, top + 1 + n)
            graph.add_node(name, kind="gate", x=x, y=y, colour=None)
            if (below := f"{column_name(self.gate + n)}{top}") in graph:
                graph.add_edge(below, name if self.wide else gates[0], kind="forward")
        graph.add_edges_from([gates, gates[::-1]][: 1 + self.wide], kind="sideways" if self.wide else "forward")
        y = top + (2 if self.wide else 3)
        homes = [x for x, cell in enumerate(self.finish) if cell in parsing.COLOURS] or [self.gate]
        lanes = {"left": range(self.gate, homes[0] - 1, -1), "right": range(self.gate + 1, homes[-1] + 1)}
        for gate, (side, columns) in zip(gates, lanes.items(), strict=True):
            before = gate if self.wide else gates[1]
            for n, x in enumerate(columns, 1):
                graph.add_node(f"{side}{n}", kind="lane", x=x, y=y, colour=None)
                graph.add_edge(before, before := f"{side}{n}", kind="lane")
                if self.finish[x] in parsing.COLOURS:
                    graph.add_node(f"finish-{column_name(x)}", kind="finish", x=x, y=y + 1, colour=self.finish[x])
                    graph.add_edge(before, f"finish-{column_name(x)}", kind="finish")

    def line_of(self, square: str) -> int | None:
        return self.lines[min(int(self.graph.nodes[square]["y"]), len(self.lines)) - 1] if self.lines else None

    def grid(self) -> list[list[str]]:
        """The picture from the top down, with its labels."""
        columns = range(len(self.finish))
        gate = tuple(GATE if x - self.gate in (0, 1) else WHITE for x in columns)
        rows = [("finish", self.finish), ("gate", gate)]
        rows += [(str(y) if y > 1 else "start", row) for y, row in reversed(list(enumerate(self.rows, 1)))]
        return [[label, *(LETTERS.get(cell, cell) for cell in row)] for label, row in rows]

    def stored(self) -> dict[str, Any]:
        lines = ["version: 1", "game: sniggle", *([f"name: {self.name}"] if self.name else [])]
        lines += [f"gate_shape: {'wide' if self.wide else 'deep'}", *["reconstruction: yes"] * self.reconstruction, ""]
        return {"file": "\n".join([*lines, *(f"{label:7}{' '.join(cells)}" for label, *cells in self.grid()), ""])}


def _label(cell: str) -> str:
    word = parsing.fold(cell)
    return _LABELS.get(word, "row" if re.fullmatch(r"\d+(\.0)?", word) else "")


def _is_header(line: Line) -> bool:
    filled = [cell.lower() for cell in line.cells if cell]
    return any(
        len(row) > 1 and row == [column_name(x) for x in range(len(row))] for row in (filled[:600], filled[1:600])
    )


def _tidied(line: Line) -> Line:
    """A row whose label is followed by a colon or a tab, as plain cells."""
    label, *cells = re.sub(r"^([^\s:]+)\s*:", r"\1 ", " ".join(line.cells)).split() or [""]
    if line.name is not None or not _label(label) or not any(parsing.fold(cell) in _CELLS for cell in cells):
        return line
    if line.delimited and not any(" " in cell for cell in line.cells):
        return replace(line, cells=[cell.removesuffix(":") for cell in line.cells])
    return Line(line.number, [label, *cells], False)


def _is_no_title(line: Line) -> bool:
    """A setting under a name that we do not know."""
    setting = line.setting()
    return setting is not None and (parsing.fold(setting[1]) in _shapes() or parsing.is_flag(setting[1]))


def _check_spaces(line: Line) -> None:
    if line.name is None and 0 < len(line.cells) <= 2 and re.fullmatch(r"[RBYGOJVx.*]{4,}", line.cells[-1]):
        raise InvalidInput("no-spaces", value=quote(line.cells[-1])).at(line.number)


def _shapes() -> dict[str, str]:
    shapes = {"deep": "deep", "wide": "wide", "profonde": "deep", "large": "wide"}
    return shapes | {way: shape for shape in ("deep", "wide") for way in parsing.spellings(f"gate-{shape}", "sniggle")}


def _check_blank_rows(sheet: Sheet, rows: list[tuple[int, str, Row]]) -> None:
    """Where white squares are left blank and rows have no numbers, a blank line could be a row."""
    lines = {line.number: line for line in sheet.rows}
    dotted = any(WHITE in lines[number].cells for number, _, _ in rows)
    if not dotted and not any(label == "row" for _, label, _ in rows):
        for line in sheet.rows:
            if line.delimited and not any(line.cells) and rows[0][0] < line.number < rows[-1][0]:
                raise InvalidInput("blank-row").at(line.number)


def _check_labels(sheet: Sheet, rows: list[tuple[int, str, Row]]) -> None:
    """Squares are named after their rows, so a row's number must be the one that it will have."""
    lines = {line.number: line for line in sheet.rows}
    for n, (number, label, _) in enumerate(rows):
        if label and label != ("finish" if n == 0 else "start" if n == len(rows) - 1 else "row"):
            raise InvalidInput("row-order").at(number)
    given = {
        n: int(float(next(filter(None, lines[row[0]].cells))[:9])) for n, row in enumerate(rows) if row[1] == "row"
    }
    for n, written in given.items():
        if written != len(rows) - n:
            labels = quote(", ".join(map(str, given.values())))
            raise InvalidInput("row-numbers", labels=labels, top=len(rows) - 1).at(rows[n][0])


def _is_row(line: Line) -> bool:
    filled = [parsing.fold(cell) for cell in line.cells if cell]
    squares = sum(cell in _CELLS or cell in parsing.AMBIGUOUS_COLOURS for cell in filled)
    if _label(filled[0]) and (squares or len(filled) == 1):
        return line.delimited or len(filled) > 1
    return _is_header(line) or (2 * squares >= len(filled) and len(line.cells) > 1)


def _cell(written: str) -> str:
    word = parsing.fold(written)
    if word in parsing.AMBIGUOUS_COLOURS:
        return parsing.colour(written)
    if word not in _CELLS or (written and not word):
        raise InvalidInput("cell", value=quote(written))
    return _CELLS[word]


def _align(lines: list[Line]) -> list[tuple[int, str, Row]]:
    """The number, label and cells of each row, without the margins of a spreadsheet."""
    rows = []
    for line in lines:
        first = next(n for n, cell in enumerate(line.cells) if cell)
        label, cells = _label(line.cells[first]), list(line.cells)
        if label:
            cells[first : first + 1] = [""] * line.delimited
        rows.append((line, label, cells))
    filled = [n for _, _, cells in rows for n, cell in enumerate(cells) if cell] or [0]
    left, right = min(filled), max(filled) + 1
    width = right - left if lines[0].delimited else len(rows[0][2])
    if not 2 <= width <= limits.COLUMNS:
        raise InvalidInput("columns", n=width, limit=limits.COLUMNS).at(lines[0].number)
    aligned = []
    for line, label, cells in rows:
        cells = (cells + [""] * right)[left:right] if line.delimited else cells
        if len(cells) != width:
            raise InvalidInput("ragged", n=len(cells), wanted=width).at(line.number)
        with within(line=line.number):
            aligned.append((line.number, label, tuple(map(_cell, cells))))
    return aligned


def read_picture(lines: list[Line]) -> Picture:
    for line in lines:
        _check_spaces(line)
    keys = _KEYS | dict.fromkeys(parsing.spellings("gate", "sniggle"), "gate_shape")
    sheet = read_sheet(list(map(_tidied, lines)), keys, _is_row, _is_no_title)
    written = [line for line in sheet.rows if any(line.cells) and not _is_header(line)]
    if len(written) > limits.ROWS + 2:
        raise InvalidInput("rows", limit=limits.ROWS)
    rows = _align(written) if written else []
    gates = [row for row in rows if row[1] == "gate" or GATE in row[2]]
    rows = [row for row in rows if row not in gates]
    if len(rows) < 3:
        raise InvalidInput("no-grid")
    _check_blank_rows(sheet, rows)
    _check_labels(sheet, rows)
    finish = rows[0][2]
    gate = (len(finish) - 2) // 2
    for number, _, cells in gates:
        stars = [x for x, cell in enumerate(cells) if cell == GATE]
        if len(gates) > 1 or len(stars) != 2 or stars[1] != stars[0] + 1 or set(cells) - {GATE, WHITE, GAP}:
            raise InvalidInput("gate").at(number)
        gate = stars[0]
    wide = sheet.get("gate_shape", lambda value: parsing.one_of(value, ("deep", "wide"), _shapes()), "deep") == "wide"
    return Picture(
        rows=tuple(cells for _, _, cells in rows[:0:-1]),
        finish=finish,
        gate=gate,
        wide=wide,
        name=sheet.name(),
        reconstruction=sheet.get("reconstruction", parsing.flag, False),
        lines=tuple(number for number, _, _ in rows[::-1]),
    )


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
