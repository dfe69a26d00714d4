"""The turns that a lone Sniggle pawn needs to finish, with best play: dynamic programming on the graph."""

from functools import lru_cache

from explorer.analysis.jobs import Work, finish
from explorer.games.sniggle.fast import LAST_PAWN_THROWS, FastSniggle, SniggleTable
from explorer.games.sniggle.tables import DICE

TOLERANCE = 1e-11


def expected_turns(rules: FastSniggle, table: SniggleTable) -> dict[str, float]:
    seat = table.turn
    taken = frozenset(s for pawn in rules.pieces[seat] if rules.final[s := table.where[pawn]])
    return {rules.board.ids[square]: turns for square, turns in sorted(solve(rules, seat, taken).items())}


def _choices(rules: FastSniggle, seat: int, taken: frozenset[int]) -> dict[int, list[list[int]]]:
    """Where each die may take the pawn, from each square that it can finish from, nearest first."""
    board, pawn = rules.board, rules.pieces[seat][0]
    table = rules.blank_table(rules.home[:], seat)
    table.at, table.playing[seat] = dict.fromkeys(taken, pawn), (pawn,)
    free = [square for square in board.squares("finish", rules.players[seat]) if square not in taken]
    found = {}
    for square in board.distances(free):
        if board.kind[square] != "start" or rules.owner[square] == seat:
            table.where[pawn], table.zone[seat] = square, sum(rules.bit[s] for s in (*taken, square))
            found[square] = [[target for _, target in rules.landings(table, die)] for die in DICE]
    return found


def solve(rules: FastSniggle, seat: int, taken: frozenset[int], tolerance: float = TOLERANCE) -> dict[int, float]:
    return finish(solving(rules, seat, taken, tolerance))


@lru_cache(maxsize=128)
def _remembered(*_question: object) -> dict[int, float]:
    """Empty until that question has been answered."""
    return {}


def solving(rules: FastSniggle, seat: int, taken: frozenset[int], tolerance: float) -> Work[dict[int, float]]:
    if answer := _remembered(rules, seat, taken, tolerance):
        return answer
    choices = _choices(rules, seat, taken)
    turns = dict.fromkeys(choices, 0.0)
    playing = [
        (square, [kept for targets in dice if (kept := [t for t in targets if t in turns])])
        for square, dice in choices.items()
        if not rules.final[square]
    ]
    # Sideways steps make cycles, so sweep until nothing changes; the cap is for graphs where one die in six crawls.
    for _ in range(2000):
        change = 0.0
        for square, dice in playing:
            best = sorted([min(map(turns.__getitem__, targets)) for targets in dice])
            moving = sum(LAST_PAWN_THROWS[: len(best)]) or 1
            value = (36 + sum(map(float.__mul__, best, LAST_PAWN_THROWS))) / moving
            change, turns[square] = max(change, abs(value - turns[square])), value
        if change < tolerance:
            break
        yield None
    answer.update(turns)
    return answer
