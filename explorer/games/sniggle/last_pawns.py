"""The ending of one pawn each, solved a row of positions at a time. It is tuned for speed.

analysis/ending.py solves any small ending from the rules alone, and a test holds the two equal.
"""

from math import log

from explorer.analysis.jobs import Work
from explorer.engine import limits
from explorer.engine.chances import Solved
from explorer.games.sniggle.fast import FastSniggle, SniggleState
from explorer.games.sniggle.lone_pawn import choices

TOLERANCE = 1e-8
BARRED = -1.0  # in place of a chance, where the opponent is protected
Row = list[float]


def solving(rules: FastSniggle, state: SniggleState) -> Work[Solved] | None:
    """None unless each of two players has one pawn in play, on a board that is small enough."""
    if [len(pawns) for pawns in state.playing] != [1, 1]:
        return None
    pawns = [_Pawn(rules, state, seat) for seat in (0, 1)]
    if any(pawn.square not in pawn.moves or pawn.start not in pawn.moves for pawn in pawns):
        return None
    ways = [pawn.ahead_of(pawn.square) for pawn in pawns]
    if ways[0] & ways[1]:  # one may be sent back
        ways = [way | pawn.ahead_of(pawn.start) for way, pawn in zip(ways, pawns, strict=True)]
    if 2 * len(ways[0]) * len(ways[1]) > limits.LAST_PAWNS_POSITIONS:
        return None
    for pawn, way in zip(pawns, ways, strict=True):
        pawn.squares = [square for square in pawn.moves if square in way]
    return _solving(rules, state, pawns)


class _Pawn:
    def __init__(self, rules: FastSniggle, state: SniggleState, seat: int) -> None:
        self.seat, self.number, self.start = seat, state.playing[seat][0], rules.starts[seat][0]
        self.square = state.where[self.number]
        taken = frozenset(state.where[pawn] for pawn in rules.pieces[seat] if pawn != self.number)
        every = choices(rules, seat, taken)
        self.finishes = [square for square in every if rules.final[square]]
        self.moves = {square: dice for square, dice in every.items() if not rules.final[square]}
        self.squares: list[int] = []  # those that it can get to, the nearest to its finish first
        # For each of its squares, and then each of the opponent's: its chance of winning if it throws next.
        self.wins: dict[int, Row] = {}

    def ahead_of(self, square: int) -> set[int]:
        found, frontier = {square}, [square]
        while frontier:
            new = {
                target for targets in self.moves[frontier.pop()] for target in targets if target in self.moves
            } - found
            found |= new
            frontier += new
        return found


def _solving(rules: FastSniggle, state: SniggleState, pawns: list[_Pawn]) -> Work[Solved]:
    for pawn, other in (pawns, pawns[::-1]):
        pawn.wins = {square: [0.5] * len(other.squares) for square in pawn.squares}
    change = 1.0
    while change > TOLERANCE:
        done, change = max(0.0, log(change) / log(TOLERANCE)), 0.0
        for pawn, other in (pawns, pawns[::-1]):
            change = max(change, _sweep(rules, pawn, other))
            yield done
    solved, position = {}, state.copy()
    for pawn, other in (pawns, pawns[::-1]):
        for square, row in pawn.wins.items():
            for opposing, chance in zip(other.squares, row, strict=True):
                if square != opposing:
                    position.where[pawn.number], position.where[other.number] = square, opposing
                    solved[pawn.seat, rules.key(position)] = 1 - chance if pawn.seat else chance
        yield 1.0
    return solved


def _sweep(rules: FastSniggle, pawn: _Pawn, other: _Pawn) -> float:
    """Work out the pawn's chances again, from those of the positions that follow. Return the greatest change."""
    size, column = len(other.squares), {square: n for n, square in enumerate(other.squares)}

    def landing(square: int, row: Row) -> Row:
        """The row for a pawn that lands on this square, where the opponent may stand."""
        if square in column:
            row[column[square]] = BARRED if rules.shelters(square, other.seat) else row[column[other.start]]
        return row

    won = {finish: [1.0] * size for finish in pawn.finishes}
    replies = zip(pawn.squares, zip(*other.wins.values(), strict=True), strict=True)
    passed = won | {square: landing(square, [1 - chance for chance in row]) for square, row in replies}
    again = won | {square: landing(square, row[:]) for square, row in pawn.wins.items()}
    no_move, change = [BARRED] * size, 0.0

    def best(rows: dict[int, Row], targets: list[int]) -> Row:
        found = [rows[target] for target in targets if target in rows]
        return list(map(max, *found)) if len(found) > 1 else found[0] if found else no_move

    for square in pawn.squares:
        dice, row = pawn.moves[square], []
        singles = zip(*[best(passed, targets) for targets in dice], strict=True)
        doubles = zip(*[best(again, targets) for targets in dice], strict=True)
        for chances, after_doubles, stay in zip(singles, doubles, passed[square], strict=True):
            stuck = chances.count(BARRED)
            f, e, d, c, b, a = sorted(chances)
            if stuck:
                f, e, d, c, b, a = [stay if chance < 0 else chance for chance in (f, e, d, c, b, a)]
            # The best face shows in 10 of the 30 throws that are no double, the next best in 8 of the rest, and so on.
            # A double that cannot be played is thrown again, so it is left out of the 36.
            row.append((10 * a + 8 * b + 6 * c + 4 * d + 2 * e + sum(after_doubles) - BARRED * stuck) / (36 - stuck))
        if square in column:
            row[column[square]] = 0.5  # no such position
        change = max(change, *map(abs, map(float.__sub__, row, pawn.wins[square])))
        pawn.wins[square], again[square] = row, landing(square, row[:])
    return change
