"""Exact odds in Sniggle, by going through the 21 rolls."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import chain, permutations
from typing import NamedTuple

from explorer.analysis.jobs import Work
from explorer.analysis.placement import after_captures
from explorer.engine import Draw
from explorer.engine.board import Lazy
from explorer.engine.chances import Reach
from explorer.games.sniggle.fast import FastSniggle, Openings, SniggleState
from explorer.kits.dice import Roll, rolls

WAYS = rolls(2)


class Throws(Openings):
    """What one player could do with each roll."""

    def __init__(self, rules: FastSniggle, state: SniggleState, seat: int) -> None:
        super().__init__(rules, state, seat)
        self.landings: Lazy[Roll, set[int]] = Lazy(self._landings)

    def _landings(self, roll: Roll) -> set[int]:
        """Every square on which some legal turn lands, with either move."""
        orders = {roll, (roll[1], roll[0])}
        found = {target for _, target, _ in self.singles(roll)}
        found.update(target for order in orders for _, target, _ in self.pairs[order])
        reach, stop = self.rules.reach[self.seat], self.rules.stop
        for order in orders:
            # Nearly every second move is also a first move of the other order, so few squares are left to try.
            untried: dict[int, list[int]] = {}
            for moved, _, after in self.pairs[order]:
                for pawn in after.playing[self.seat]:
                    if pawn != moved:
                        square = after.where[pawn]
                        if square not in untried:
                            untried[square] = [target for target in reach[square][order[1]] if target not in found]
                        for target in untried[square]:
                            if not stop(after, pawn, target):
                                found.add(target)
        return found

    def listing(self) -> Iterator[float]:
        """Work out the landings a roll at a time, since on a large board they are too slow to do at one go."""
        for roll in WAYS:
            self.landings[roll]
            yield 0

    def reach(self, draw: Draw) -> Reach:
        assert isinstance(draw, tuple)
        squares, at, rules = self.landings[draw], self.state.at, self.rules
        hits = {square for square in squares & at.keys() if rules.seat[at[square]] != self.seat}
        return Reach(squares, hits, any(rules.board.kind[square] == "finish" for square in squares))

    def throws_again(self, roll: Roll) -> bool:
        return bool(self.rules.referee(self._with(roll)).plays_again())

    def threats_after(self, roll: Roll) -> Iterator["_Threat"]:
        """One for each distinct way to play this roll, but those that end the game."""
        rules, state, own = self.rules, self._with(roll), self.rules.pieces[self.seat]
        # An unprotected opponent never stops a move, so only the attacker's own squares matter.
        ends = {frozenset([after.where[pawn] for pawn in own]): after for _, after in rules.whole_turns(state)}
        return (_Threat(rules, after, self.seat) for after in ends.values() or [state] if after.winner < 0)

    def _with(self, roll: Roll) -> SniggleState:
        state = self.state.copy()
        state.roll = roll
        return state

    @cached_property
    def ways_to(self) -> Counter[int]:
        """For each square, how many of the 36 throws can land on it."""
        return Counter(square for roll, ways in WAYS.items() for square in [*self.landings[roll]] * ways)


def exposed(rules: FastSniggle, state: SniggleState) -> list[int]:
    """The squares with no opponent where a pawn of the player to move stands, or could stand, unprotected."""
    return [
        square
        for square, kind in enumerate(rules.board.kind)
        if kind not in ("start", "finish")
        and not rules.shelters(square, state.turn)
        and (square not in state.at or rules.seat[state.at[square]] == state.turn)
    ]


def danger(
    rules: FastSniggle, state: SniggleState, attackers: list[int], extra_throws: int
) -> Work[dict[str, Fraction]]:
    """The chance that at least one attacker, each throwing from this very position, can hit a pawn on each square."""
    captures = {s: there for s, there in after_captures(rules, state) if not rules.shelters(s, state.turn)}
    squares = sorted([*exposed(rules, state), *captures])
    throws = 36 ** (1 + extra_throws)
    missed = dict.fromkeys(squares, 1)
    for n, seat in enumerate(attackers):
        # An unprotected pawn stops nobody else's move, so its going back matters only to its owner.
        lost = [square for square in captures if rules.seat[state.at[square]] == seat]
        cases = [(state, [s for s in squares if s not in lost]), *((captures[square], [square]) for square in lost)]
        for k, (there, asked) in enumerate(cases):
            assert isinstance(there, SniggleState)
            if there is not state and not extra_throws:  # for one square, there is no need to list them all
                threat = _Threat(rules, there, seat)
                missed[asked[0]] *= throws - _ways(threat.rolls_to(asked[0]))
                yield (n + k / len(cases)) / len(attackers)
                continue
            first, again = Throws(rules, there, seat), Counter[int]()
            for done in chain(first.listing(), _after_doubles(first, asked, again) if extra_throws else ()):
                yield (n + (k + done) / len(cases)) / len(attackers)
            for square in asked:
                missed[square] *= throws - first.ways_to[square] * 36**extra_throws - again[square]
    total = throws ** len(attackers)
    return {rules.board.ids[square]: Fraction(total - ways, total) for square, ways in missed.items() if ways < total}


def _after_doubles(first: Throws, squares: list[int], found: Counter[int]) -> Iterator[float]:
    """Count in `found`, for each square, the pairs of throws (of 36 x 36) that miss, earn another, and can then hit.

    The attacker plays the first roll in the way that is best for hitting that square. A bound from the graph
    alone orders the ways, so that the rules are asked about only the few that might be the best. That is some
    fifteen times faster than asking about them all.
    """
    for place, (roll, ways) in enumerate(WAYS.items()):
        if not first.throws_again(roll):
            continue
        threats = []
        for threat in first.threats_after(roll):
            threats.append(threat)
            yield place / len(WAYS)
        for square in squares:
            yield place / len(WAYS)
            if square not in first.landings[roll]:
                found[square] += ways * _ways(_best_rolls(threats, square))


def _ways(some: list[Roll]) -> int:
    return sum(WAYS[roll] for roll in some)


def _best_rolls(threats: list["_Threat"], square: int) -> list[Roll]:
    """The rolls that land on the square, from the position in which they are likeliest."""
    best: list[Roll] = []
    bounds = [(threat.candidates(square).ways, n) for n, threat in enumerate(threats)]
    for bound, n in sorted(bounds, reverse=True):
        if bound <= _ways(best):
            break
        best = max(best, threats[n].rolls_to(square), key=_ways)
    return best


def _includes(dice: int, die: int) -> bool:
    """As in `FastSniggle.dice_to`, a set of dice is a number with the bit `1 << die` for each."""
    return bool(dice & (1 << die))


class _Candidates(NamedTuple):
    rolls: list[Roll]
    ways: int  # of the 36 throws


@lru_cache(maxsize=5000)
def _candidates(direct: int, sending_back: int, after_restart: int) -> _Candidates:
    """The rolls that the graph alone allows, given the three sets of dice that `_Threat` describes."""

    def might_land(first: int, second: int) -> bool:
        return _includes(direct, first) or (_includes(sending_back, first) and _includes(after_restart, second))

    found = [roll for roll in WAYS if might_land(roll[0], roll[1]) or might_land(roll[1], roll[0])]
    return _Candidates(found, _ways(found))


class _Threat:
    """One position, such as a way to have played a double, and which rolls can then land on each square.

    A pawn gets there either directly, or from its start square, once the other die has sent it back.
    """

    def __init__(self, rules: FastSniggle, state: SniggleState, seat: int) -> None:
        self.rules, self.state, self.seat = rules, state, seat
        self.state.turn = seat
        self.sending_back = 0  # the dice with which one pawn can land on another of its colour
        restarts = set()
        for pawn, other in permutations(state.playing[seat], 2):
            dice = rules.dice_to[seat][state.where[pawn]].get(state.where[other], 0)
            if dice and not rules.stop(state, pawn, state.where[other]):
                after = state.copy()
                rules.shift(after, pawn, state.where[other])
                self.sending_back |= dice
                restarts.add(after.where[other])
        self.direct = self._dice_from(state.where[pawn] for pawn in state.playing[seat])
        self.after_restart = self._dice_from(restarts)

    def _dice_from(self, sources: Iterable[int]) -> dict[int, int]:
        """For each square, the dice that lead there from any of these."""
        found: dict[int, int] = {}
        for source in sources:
            for square, dice in self.rules.dice_to[self.seat][source].items():
                found[square] = found.get(square, 0) | dice
        return found

    @cached_property
    def throws(self) -> Throws:
        return Throws(self.rules, self.state, self.seat)

    def candidates(self, square: int) -> _Candidates:
        return _candidates(self.direct.get(square, 0), self.sending_back, self.after_restart.get(square, 0))

    def rolls_to(self, square: int) -> list[Roll]:
        return [roll for roll in self.candidates(square).rolls if square in self.throws.landings[roll]]
