"""The turns that a lone Sniggle pawn needs to finish, with best play: dynamic programming on the graph."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product

from explorer.analysis.jobs import Work, finish
from explorer.games.sniggle.fast import DICE, LAST_PAWN_THROWS, FastSniggle, SniggleState

TOLERANCE = 1e-11


def _taken(rules: FastSniggle, state: SniggleState) -> frozenset[int]:
    return frozenset(s for pawn in rules.pieces[state.turn] if rules.final[s := state.where[pawn]])


def expected_turns(rules: FastSniggle, state: SniggleState) -> Work[dict[str, float]]:
    solved = yield from solving(rules, state.turn, _taken(rules, state), TOLERANCE)
    return {rules.board.ids[square]: turns for square, turns in sorted(solved.items())}


def best_play(rules: FastSniggle, state: SniggleState) -> dict[str, dict[str, Fraction]]:
    """From each square, the chance of each next one. A throw leads to the best square of either die, if it has any."""
    ids, taken = rules.board.ids, _taken(rules, state)
    turns, found = solve(rules, state.turn, taken), {}
    for square, by_die in sorted(choices(rules, state.turn, taken).items()):
        ends = Counter[int]()
        for one, other in product([[]] * len(DICE) if rules.final[square] else by_die, repeat=2):
            # Rounded, so that equally good squares go by their names rather than by the last digit.
            targets = [(round(turns[target], 9), ids[target], target) for target in one + other if target in turns]
            ends[min(targets)[-1] if targets else square] += 1
        found[ids[square]] = {ids[end]: Fraction(ways, 36) for end, ways in ends.most_common()}
    return found


def choices(rules: FastSniggle, seat: int, taken: frozenset[int]) -> dict[int, list[list[int]]]:
    """Where each die may take the pawn, from each square that it can finish from, nearest first."""
    board, pawn = rules.board, rules.pieces[seat][0]
    state = rules.blank_state(rules.home[:], seat)
    state.at, state.playing[seat] = dict.fromkeys(taken, pawn), (pawn,)
    free = [square for square in board.squares("finish", rules.players[seat]) if square not in taken]
    found = {}
    for square in board.distances(free):
        if board.kind[square] != "start" or rules.owner[square] == seat:
            state.where[pawn], state.zone[seat] = square, sum(rules.bit[s] for s in (*taken, square))
            found[square] = [[target for _, target in rules.landings(state, die)] for die in DICE]
    return found


@lru_cache(maxsize=128)
def solve(rules: FastSniggle, seat: int, taken: frozenset[int], tolerance: float = TOLERANCE) -> dict[int, float]:
    return finish(solving(rules, seat, taken, tolerance))


def solving(rules: FastSniggle, seat: int, taken: frozenset[int], tolerance: float) -> Work[dict[int, float]]:
    options = choices(rules, seat, taken)
    turns = dict.fromkeys(options, 0.0)
    playing = [
        (square, [kept for targets in dice if (kept := [t for t in targets if t in turns])])
        for square, dice in options.items()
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
    return turns
