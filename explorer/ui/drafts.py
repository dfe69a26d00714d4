"""A position or a board being edited. No widgets here."""

from dataclasses import replace
from typing import Any

from explorer.engine import limits
from explorer.engine.board import Plan
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.files import positions
from explorer.games.sniggle.picture import GAP, GATE, WHITE, Picture, column_name
from explorer.view.scene import Scene


class PositionDraft:
    """Each change is tried on a copy: an impossible one raises InvalidInput and leaves the draft as it was."""

    def __init__(self, game: Game) -> None:
        self.game = positions.read_position(positions.position(game))
        self.held: str | None = None

    def change(self, **changes: Any) -> None:
        data = positions.position(self.game) | changes
        self.game = positions.read_position({key: value for key, value in data.items() if value})

    def set_turn(self, colour: str) -> None:
        self.change(turn=colour, hands=None, stage=None)

    def set_hand(self, hand: list[str]) -> None:
        self.change(hand=hand, hands=None, discards=None, stage=None)

    def clear(self) -> None:
        self.held = None
        self.change(pieces=positions.fill(self.game.rules, {}))

    def click(self, square: str, colour: str) -> None:
        """Pick a piece up or put it down; on an empty square with none held, bring one of `colour` from the start."""
        rules, table, board = self.game.rules, self.game.table, self.game.rules.board
        target, where = board.index[square], table.where[:]
        if self.held is None and target in table.at:
            self.held = square
            return
        if self.held is not None:
            piece = table.at[board.index[self.held]]
        else:
            own = rules.pieces[rules.seat_of(colour)]
            waiting = [piece for piece in own if board.kind[where[piece]] == "start"]
            if not waiting:
                raise InvalidInput("piece-count", colour=colour, n=len(own) + 1, wanted=len(own))
            piece = waiting[-1]
        where[piece] = target
        pieces = {c: [board.ids[where[p]] for p in own] for c, own in zip(rules.players, rules.pieces, strict=True)}
        if board.kind[target] == "start" and rules.game == "pegs" and board.colour[target] == rules.colour_of(piece):
            pieces = {c: ["start" if "start" in name else name for name in names] for c, names in pieces.items()}
        self.change(pieces=pieces)
        self.held = None

    def put_back(self) -> None:
        rules, table = self.game.rules, self.game.table
        if self.held is not None:
            seat = rules.seat[table.at[rules.board.index[self.held]]]
            free = [square for square in rules.starts[seat] if square not in table.at]
            self.click(rules.board.ids[free[0]] if free else self.held, rules.players[seat])


class BoardDraft:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.past: list[Plan] = []

    def set(self, plan: Plan) -> None:
        if plan != self.plan:
            self.past, self.plan = [*self.past[-199:], self.plan], plan

    def undo(self) -> None:
        if self.past:
            self.plan = self.past.pop()

    def edit(self, **changes: Any) -> None:
        """An edited board is its author's: it drops our name, and is no longer our reconstruction."""
        plan: Any = self.plan
        own = {"name": ""} if plan.name in ("pegs", "sniggle", "sniggle-mini", "sniggle-wide-gate") else {}
        self.set(
            replace(
                plan, **own | ({"reconstruction": False, "lines": ()} if isinstance(plan, Picture) else {}) | changes
            )
        )

    def resize(self, columns: int, rows: int) -> None:
        """`rows` of field. New start and finish squares are left out, for the author to paint."""
        assert isinstance(self.plan, Picture)
        if columns * (rows + 3) + 2 > limits.SQUARES:
            raise InvalidInput("many-squares", n=columns * (rows + 3) + 2, limit=limits.SQUARES)
        old = [*self.plan.rows, *[()] * rows][: rows + 1]
        *field, finish = [(*row, *[WHITE] * columns)[:columns] for row in (*old, self.plan.finish)]
        centred = self.plan.gate == (len(self.plan.finish) - 2) // 2
        self.edit(
            rows=tuple(field), finish=finish, gate=(columns - 2) // 2 if centred else min(self.plan.gate, columns - 2)
        )

    def clear(self) -> None:
        assert isinstance(self.plan, Picture)
        white = (WHITE,) * len(self.plan.finish)
        self.edit(rows=(white,) * len(self.plan.rows), finish=white)

    def _cells(self) -> dict[str, tuple[int, int]]:
        assert isinstance(self.plan, Picture)
        top, columns = len(self.plan.rows), range(len(self.plan.finish))
        cells = {f"{column_name(x)}{y}": (x, y) for y in range(1, top + 1) for x in columns}
        return cells | {f"finish-{column_name(x)}": (x, top + 4 - self.plan.wide) for x in columns}

    def paint(self, square: str, brush: str) -> None:
        """`brush` is a colour, WHITE, GAP or GATE."""
        plan = self.plan
        if not isinstance(plan, Picture):
            return
        if brush == GATE:
            x = self._cells()[square][0] if square in self._cells() else int(plan.graph.nodes[square]["x"])
            self.edit(gate=min(x, len(plan.finish) - 2))
        elif square in self._cells():
            x, y = self._cells()[square]
            *rows, finish = grid = [list(row) for row in (*plan.rows, plan.finish)]
            end = y == 1 or y > len(rows)
            grid[min(y, len(grid)) - 1][x] = GAP if end and brush == WHITE else brush
            self.edit(rows=tuple(map(tuple, rows)), finish=tuple(finish))

    def scene(self, lang: str) -> Scene:
        board = self.plan.board(self.plan.colours()[:4])
        cells = self._cells() if isinstance(self.plan, Picture) else {}
        gaps = tuple((name, x, y) for name, (x, y) in cells.items() if name not in board.index)
        faulty = [fault.facts["square"] for fault in self.plan.faults() if fault.facts.get("square") in board.index]
        return Scene(board, lang, gaps=gaps, refused=faulty[0] if faulty else None)
