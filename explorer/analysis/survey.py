"""Exact odds for any game, by listing the turns of each roll or rank."""

from collections import defaultdict
from collections.abc import Container, Iterator
from fractions import Fraction

from explorer.analysis.jobs import Work
from explorer.analysis.placement import can_stand, with_own_piece_on
from explorer.engine.board import PRIVATE
from explorer.engine.chances import Odds, Prospect, Reach
from explorer.engine.kit import Draw, State, T
from explorer.engine.moves import Step
from explorer.engine.rules import Rules


def holding(rules: Rules[T], state: T, seat: int, draw: Draw) -> T:
    """A copy in which that seat begins its turn with this roll or card."""
    state = state.copy()
    state.turn, state.rest, state.moved = seat, 0, -1
    rules.kit.give(state, draw)
    return state


def _sent_back(rules: Rules, before: State, after: State, pieces: list[int]) -> set[int]:
    """The squares from which any of these pieces went back to the start."""
    moves = ((before.where[piece], after.where[piece]) for piece in pieces)
    return {was for was, now in moves if was != now and rules.board.kind[now] == "start"}


def comes_home(rules: Rules, state: State, step: Step) -> bool:
    homes = rules.board.homes(rules.colour_of(step.piece))
    return step.target in homes and state.where[step.piece] not in homes


class Listing:
    """What one player could do with each roll or rank, found by playing every turn."""

    def __init__(self, rules: Rules, state: State, seat: int) -> None:
        self.rules, self.state, self.seat = rules, state, seat
        self.opposing = [piece for piece, owner in enumerate(rules.seat) if rules.side[owner] != rules.side[seat]]

    def _turns(self, draw: Draw) -> Iterator[tuple[tuple[Step, ...], State, set[int]]]:
        """Each turn's steps, the state that it leaves, and the squares of the opponents that it sends back."""
        before = holding(self.rules, self.state, self.seat, draw)
        for steps, after in self.rules.whole_turns(before) if before.winner < 0 else ():
            yield steps, after, _sent_back(self.rules, before, after, self.opposing)

    def reach(self, draw: Draw) -> Reach:
        played: set[Step] = set()
        hits: set[int] = set()
        for steps, _, hit in self._turns(draw):
            played.update(steps)
            hits |= hit
        home = any(comes_home(self.rules, self.state, step) for step in played)
        return Reach({step.target for step in played}, hits, home)

    def prospect(self, draw: Draw, chance: Fraction) -> Prospect:
        captures = {self.rules.key(after): bool(hit) for _, after, hit in self._turns(draw)}
        return Prospect(chance, len(captures), sum(captures.values()))

    def odds(self) -> Odds:
        board, chance = self.rules.board, self.rules.kit.chances_to_hold(self.state)
        landings: dict[int, set[Draw]] = defaultdict(set)
        hits: dict[int, set[Draw]] = defaultdict(set)
        for draw in self.rules.kit.draws(self.state):
            found = self.reach(draw)
            for square in found.squares:
                landings[square].add(draw)
            for square in found.hits:
                hits[square].add(draw)
        reach = {board.ids[square]: odds for square, draws in sorted(landings.items()) if (odds := chance(draws))}
        opposing = [self.state.where[piece] for piece in self.opposing]
        threats = {board.ids[square]: chance(hits[square]) for square in opposing if board.kind[square] not in PRIVATE}
        return Odds(1 - chance(set[Draw]().union(*landings.values())), reach, threats)


def danger_by_listing(
    rules: Rules, state: State, attackers: list[int], _: int, only: Container[int] | None = None
) -> Work[dict[str, Fraction]]:
    """The chance that at least one attacker, each playing from this very position, can hit a piece on each square."""
    chance, draws, found = rules.kit.chances_of_opponent(state), list(rules.kit.draws(state)), {}
    for piece, there in _placements(rules, state, only) if state.winner < 0 else ():
        missed = Fraction(1)
        for seat in attackers:
            hitting = []
            for draw in draws:
                yield None
                if _hits(rules, holding(rules, there, seat, draw), piece):
                    hitting.append(draw)
            missed *= 1 - chance(hitting)
        if missed < 1:
            found[rules.board.ids[there.where[piece]]] = 1 - missed
    return found


def _placements(rules: Rules, state: State, only: Container[int] | None) -> Iterator[tuple[int, State]]:
    """For each open square, but those of opponents who cannot be hit, the table with a piece of the player's there."""
    for square, kind in enumerate(rules.board.kind):
        wanted = only is None or square in only
        if wanted and kind not in PRIVATE and (square not in state.at or can_stand(rules, state, square)):
            there = with_own_piece_on(rules, state, square)
            yield there.at[square], there


def _hits(rules: Rules, state: State, piece: int) -> bool:
    return any(_sent_back(rules, state, after, [piece]) for _, after in rules.whole_turns(state))
