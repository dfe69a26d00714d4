"""Exact odds for any game, by listing the turns of each roll or rank."""

from collections import defaultdict
from collections.abc import Container, Iterator
from fractions import Fraction

from explorer.analysis.jobs import Work
from explorer.analysis.placement import can_stand, with_own_piece_on
from explorer.engine.board import PRIVATE
from explorer.engine.chances import Odds, Prospect, Reach
from explorer.engine.kit import Draw, State
from explorer.engine.moves import Step
from explorer.engine.rules import Rules


def _holding(rules: Rules, state: State, seat: int, draw: Draw) -> State:
    state = state.copy()
    state.turn, state.rest, state.moved = seat, 0, -1
    rules.kit.give(state, draw)
    return state


def _opposing(rules: Rules, seat: int) -> list[int]:
    return [piece for piece, owner in enumerate(rules.seat) if rules.side[owner] != rules.side[seat]]


def _sent_back(rules: Rules, before: State, after: State, pieces: list[int]) -> set[int]:
    """The squares from which any of these pieces went back to the start."""
    moves = ((before.where[piece], after.where[piece]) for piece in pieces)
    return {was for was, now in moves if was != now and rules.board.kind[now] == "start"}


def comes_home(rules: Rules, state: State, step: Step) -> bool:
    homes = rules.board.homes(rules.colour_of(step.piece))
    return step.target in homes and state.where[step.piece] not in homes


def reach(rules: Rules, state: State, draw: Draw) -> Reach:
    """What the player to move can do with this roll or card."""
    before = _holding(rules, state, state.turn, draw)
    opposing = _opposing(rules, state.turn)
    played: set[Step] = set()
    hits: set[int] = set()
    for steps, after in rules.whole_turns(before) if state.winner < 0 else ():
        played.update(steps)
        hits |= _sent_back(rules, before, after, opposing)
    return Reach({step.target for step in played}, hits, any(comes_home(rules, before, step) for step in played))


class Listing:
    """What the player to move could do with each roll or rank."""

    def __init__(self, rules: Rules, state: State, seat: int) -> None:
        self.rules, self.state = rules, state
        self.opposing = _opposing(rules, seat)
        self.landings: dict[int, set[Draw]] = defaultdict(set)
        self.hits: dict[int, set[Draw]] = defaultdict(set)
        self.found: dict[Draw, Prospect] = {}
        for draw, chance in rules.kit.draws(state).items():
            before, outcomes = _holding(rules, state, seat, draw), {}
            for steps, after in rules.whole_turns(before) if state.winner < 0 else ():
                hit = _sent_back(rules, before, after, self.opposing)
                outcomes[rules.key(after)] = bool(hit)
                for step in steps:
                    self.landings[step.target].add(draw)
                for square in hit:
                    self.hits[square].add(draw)
            self.found[draw] = Prospect(chance, len(outcomes), sum(outcomes.values()))

    def prospects(self) -> dict[Draw, Prospect]:
        return self.found

    def odds(self) -> Odds:
        board, chance = self.rules.board, self.rules.kit.chances_to_hold(self.state)
        reach = {board.ids[square]: odds for square, draws in sorted(self.landings.items()) if (odds := chance(draws))}
        opposing = [self.state.where[piece] for piece in self.opposing]
        threats = {board.ids[s]: chance(self.hits.get(s, ())) for s in opposing if board.kind[s] not in PRIVATE}
        return Odds(1 - chance([draw for draw, prospect in self.found.items() if prospect.outcomes]), reach, threats)


def danger(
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
                if _hits(rules, _holding(rules, there, seat, draw), piece):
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
