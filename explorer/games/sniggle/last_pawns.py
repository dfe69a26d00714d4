"""The ending of one pawn each, solved a row of positions at a time. It is tuned for speed.

analysis/ending.py solves any small ending from the rules alone, and a test holds the two equal.
"""

from functools import lru_cache
from math import log
from operator import mul, sub

import networkx as nx

from explorer.analysis.jobs import Work, finish
from explorer.engine import limits
from explorer.engine.chances import Solved
from explorer.games.sniggle.fast import FastSniggle, SniggleState
from explorer.games.sniggle.lone_pawn import choices

TOLERANCE = 1e-8
AT_ONCE = 2000  # an ending with no more positions is always solved
NO_MOVE = -1.0  # in place of a chance, where a die cannot be played: any real move is better
SINGLE_THROWS = (10, 8, 6, 4, 2, 0)
"""Rank the six faces: the k-th is the better die in this many of the 30 throws that are no double."""
Row = list[float]
"""A pawn's chance of winning, for each square that the opposing pawn may be on."""


class _Pawn:
    """The last pawn of a seat whose other pawns have `taken` these finish squares."""

    def __init__(self, rules: FastSniggle, seat: int, taken: frozenset[int]) -> None:
        self.seat, self.taken, self.start = seat, taken, rules.starts[seat][0]
        every = choices(rules, seat, taken)
        self.finishes = [square for square in every if rules.final[square]]
        self.moves = {square: dice for square, dice in every.items() if not rules.final[square]}
        self.graph: nx.DiGraph[int] = nx.DiGraph()
        self.graph.add_nodes_from(every)
        self.graph.add_edges_from((square, end) for square, dice in self.moves.items() for ends in dice for end in ends)

    def ahead_of(self, square: int) -> set[int]:
        """Where it may come to stand, from there."""
        return ({square} | nx.descendants(self.graph, square)) & self.moves.keys()


_pawn = lru_cache(maxsize=64)(_Pawn)
Ways = tuple[tuple[_Pawn, tuple[int, ...]], ...]
"""Each of the two pawns, with the squares that it can get to, the nearest to its finish first."""


def _ways(rules: FastSniggle, state: SniggleState, most: int) -> Ways | None:
    """None unless each of two players has one pawn in play, and they can make no more than `most` positions."""
    if [len(pawns) for pawns in state.playing] != [1, 1]:
        return None
    squares = [state.where[pawn] for (pawn,) in state.playing]
    pawns = [
        _pawn(rules, seat, frozenset(state.where[pawn] for pawn in rules.pieces[seat]) - {square})
        for seat, square in enumerate(squares)
    ]
    if any(not {square, pawn.start} <= pawn.moves.keys() for pawn, square in zip(pawns, squares, strict=True)):
        return None
    ways = [pawn.ahead_of(square) for pawn, square in zip(pawns, squares, strict=True)]
    if ways[0] & ways[1]:  # one may be sent back
        ways = [way | pawn.ahead_of(pawn.start) for way, pawn in zip(ways, pawns, strict=True)]
    if 2 * len(ways[0]) * len(ways[1]) > most:
        return None
    return tuple((pawn, tuple(s for s in pawn.moves if s in way)) for pawn, way in zip(pawns, ways, strict=True))


def solving(rules: FastSniggle, state: SniggleState) -> Work[Solved] | None:
    ways = _ways(rules, state, limits.LAST_PAWNS_POSITIONS)
    return _solving(rules, ways) if ways else None


def solved_at_once(rules: FastSniggle, state: SniggleState) -> Solved | None:
    """If the board is small, or the pawns can no longer meet."""
    ways = _ways(rules, state, AT_ONCE)
    return _solved(rules, ways) if ways else None


@lru_cache(maxsize=32)
def _solved(rules: FastSniggle, ways: Ways) -> Solved:
    return finish(_solving(rules, ways))


def _solving(rules: FastSniggle, ways: Ways) -> Work[Solved]:
    # For each seat and each square of its pawn: its chances if it throws next.
    wins = [{square: [0.5] * len(ways[1 - seat][1]) for square in ways[seat][1]} for seat in (0, 1)]
    change = 1.0
    while change > TOLERANCE:
        done, change = max(0.0, log(change) / log(TOLERANCE)), 0.0
        for seat in (0, 1):
            change = max(change, _sweep(rules, ways[seat][0], ways[1 - seat][0], wins[seat], wins[1 - seat]))
            yield done
    solved, position = {}, rules.blank_state(rules.home[:], 0)
    for seat in (0, 1):
        for square, row in wins[seat].items():
            for opposing, chance in zip(wins[1 - seat], row, strict=True):
                if square != opposing:
                    first, second = (opposing, square) if seat else (square, opposing)
                    position.where = [first, *ways[0][0].taken, second, *ways[1][0].taken]
                    solved[seat, rules.key(position)] = 1 - chance if seat else chance
        yield 1.0
    return solved


def _sweep(rules: FastSniggle, pawn: _Pawn, other: _Pawn, wins: dict[int, Row], replies: dict[int, Row]) -> float:
    """Work out the pawn's `wins` again, from those of the positions that follow. Return the greatest change."""
    size, column = len(replies), {square: n for n, square in enumerate(replies)}

    def landing(square: int, row: Row) -> Row:
        """The row for a pawn that lands on this square, where the opponent may stand."""
        if square in column:
            row[column[square]] = NO_MOVE if rules.shelters(square, other.seat) else row[column[other.start]]
        return row

    def best(rows: dict[int, Row], targets: list[int]) -> Row:
        found = [rows[target] for target in targets if target in rows]
        return list(map(max, *found)) if len(found) > 1 else found[0] if found else [NO_MOVE] * size

    won = {finish: [1.0] * size for finish in pawn.finishes}
    opposing = zip(wins, zip(*replies.values(), strict=True), strict=True)
    turn_passes = won | {square: landing(square, [1 - chance for chance in row]) for square, row in opposing}
    throws_again = won | {square: landing(square, row[:]) for square, row in wins.items()}
    change = 0.0
    for square, old in wins.items():
        singles = zip(*[best(turn_passes, targets) for targets in pawn.moves[square]], strict=True)
        doubles = zip(*[best(throws_again, targets) for targets in pawn.moves[square]], strict=True)
        row = list(map(_mean_of_throws, singles, doubles, turn_passes[square]))
        if square in column:
            row[column[square]] = 0.5  # no such position
        change = max(change, *map(abs, map(sub, row, old)))
        wins[square], throws_again[square] = row, landing(square, row[:])
    return change


def _mean_of_throws(singles: tuple[float, ...], doubles: tuple[float, ...], staying: float) -> float:
    """From the chance after each face when the turn then passes, after each double, and after a lost turn."""
    ranked = sorted(singles, reverse=True)
    if NO_MOVE in singles:
        ranked = [staying if chance == NO_MOVE else chance for chance in ranked]
        # A double that cannot be played is thrown again, so it is as if it had not come.
        doubles = tuple([chance for chance in doubles if chance != NO_MOVE])
    total: float = sum(map(mul, SINGLE_THROWS, ranked)) + sum(doubles)
    return total / (30 + len(doubles))
