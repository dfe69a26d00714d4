"""Exact odds in Sniggle, by going through the 21 rolls."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import chain, permutations

from explorer.analysis.jobs import Work
from explorer.analysis.placement import after_captures
from explorer.engine.board import Lazy
from explorer.engine.chances import Odds, Prospect, Reach
from explorer.engine.kit import Draw
from explorer.games.sniggle.fast import FastSniggle, Openings, SniggleState
from explorer.games.sniggle.tables import DICE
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

    def second_throws(self, square: int) -> dict[Draw, frozenset[Draw]]:
        found: dict[Draw, frozenset[Draw]] = {}
        for roll in WAYS:
            state = self.state.copy()
            state.roll = roll
            if self.rules.referee(state).plays_again() and square not in self.landings[roll]:
                options = [_Option(self.rules, after, self.seat) for after in _distinct_outcomes(self, state)]
                found[roll] = frozenset(_best_rolls(options, square))
        return found

    @cached_property
    def ways_to(self) -> Counter[int]:
        """For each square, how many of the 36 throws can land on it."""
        return Counter(square for roll, ways in WAYS.items() for square in [*self.landings[roll]] * ways)

    def prospects(self) -> dict[Draw, Prospect]:
        rules, seat, before = self.rules, self.seat, self.state
        reach, stop, own, is_plain = rules.reach[seat], rules.stop, rules.pieces[seat], rules.is_plain
        # An outcome is a number: a bit for each square held, and one for each opposing pawn sent back.
        bits: Lazy[int, int] = Lazy(lambda _: 1 << len(bits))
        victims = [(pawn, square) for pawn, square in enumerate(before.where) if rules.seat[pawn] != seat]
        hit = sum(bits[~square] for _, square in victims)
        prey = {square: bits[~square] for _, square in victims}

        def code(after: SniggleState, target: int) -> int:
            return sum([bits[after.where[pawn]] for pawn in own]) + prey.get(target, 0)

        codes: dict[Roll, set[int]] = {roll: {code(after, s) for _, s, after in self.singles(roll)} for roll in WAYS}
        plain: Lazy[int, list[dict[int, int]]] = Lazy(
            lambda square: [{s: bits[s] for s in targets if is_plain(before, s)} for targets in reach[square]]
        )
        others: Lazy[int, list[list[int]]] = Lazy(
            lambda square: [[s for s in targets if not is_plain(before, s)] for targets in reach[square]]
        )
        for first in DICE:
            for moved, landed, after in self.firsts[first]:
                base = code(after, landed)
                for pawn in after.playing[seat]:
                    if pawn == moved:
                        continue
                    square = after.where[pawn]
                    lifted, free, rest = base - bits[square], plain[square], others[square]
                    for second in DICE:
                        found = codes[(first, second) if first < second else (second, first)]
                        found.update([lifted + value for s, value in free[second].items() if s != landed])
                        for target in [*rest[second], landed] if landed in free[second] else rest[second]:
                            if stop(after, pawn, target):
                                continue
                            if target not in after.at:
                                found.add(lifted + bits[target])
                            elif rules.seat[after.at[target]] != seat:
                                found.add(lifted + bits[target] + prey[target])
                            else:
                                last = after.copy()
                                rules.shift(last, pawn, target)
                                found.add(code(last, landed))
        return {
            roll: Prospect(Fraction(WAYS[roll], 36), len(found), sum(map(bool, map(hit.__and__, found))))
            for roll, found in codes.items()
        }

    def odds(self) -> Odds:
        rules, ids = self.rules, self.rules.board.ids
        lost = sum(ways for roll, ways in WAYS.items() if not self.landings[roll])
        opposing = [square for pawn, square in enumerate(self.state.where) if rules.seat[pawn] != self.seat]
        reach = {ids[square]: Fraction(ways, 36) for square, ways in sorted(self.ways_to.items())}
        return Odds(Fraction(lost, 36), reach, {ids[square]: Fraction(self.ways_to[square], 36) for square in opposing})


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
                option = _Option(rules, there, seat)
                missed[asked[0]] *= throws - (_ways(option.rolls_to(asked[0])) if asked[0] in option.dice else 0)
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
    alone orders the ways, so that the rules are asked about only the few that might be the best.
    """
    for place, (roll, ways) in enumerate(WAYS.items()):
        state = first.state.copy()
        state.roll = roll
        if not first.rules.referee(state).plays_again():
            continue
        options = []
        for after in _distinct_outcomes(first, state):
            options.append(_Option(first.rules, after, first.seat))
            yield place / len(WAYS)
        for square in squares:
            yield place / len(WAYS)
            if square not in first.landings[roll]:
                found[square] += ways * _ways(_best_rolls(options, square))


def _ways(some: list[Roll]) -> int:
    return sum(WAYS[roll] for roll in some)


def _best_rolls(options: list["_Option"], square: int) -> list[Roll]:
    """The rolls that land on the square, from the option in which they are likeliest."""
    best: list[Roll] = []
    for bound, n in sorted([(o.bound(square), n) for n, o in enumerate(options) if square in o.dice], reverse=True):
        if bound <= _ways(best):
            break
        best = max(best, options[n].rolls_to(square), key=_ways)
    return best


def _distinct_outcomes(first: Throws, state: SniggleState) -> Iterator[SniggleState]:
    own = first.rules.pieces[first.seat]
    # An unprotected opponent never stops a move, so only the attacker's own squares matter.
    ends = {frozenset([after.where[pawn] for pawn in own]): after for _, after in first.rules.whole_turns(state)}
    return (after for after in ends.values() or [state] if after.winner < 0)


class _Option:
    """One position, such as a way to have played a double, and which rolls might then land on each square."""

    def __init__(self, rules: FastSniggle, state: SniggleState, seat: int) -> None:
        self.rules, self.state, self.seat = rules, state, seat
        self.state.turn = seat
        self.dice: dict[int, int] = {}  # a bit for each die that reaches the square; then, from a start square
        for pawn in state.playing[seat]:
            for square, mask in rules.dice_to[seat][state.where[pawn]].items():
                self.dice[square] = self.dice.get(square, 0) | mask
        self.sends_own = 0
        restarts = set()
        for pawn, other in permutations(state.playing[seat], 2):
            dice = rules.dice_to[seat][state.where[pawn]].get(state.where[other], 0)
            if dice and not rules.stop(state, pawn, state.where[other]):
                after = state.copy()
                rules.shift(after, pawn, state.where[other])
                self.sends_own |= dice
                restarts.add(after.where[other])
        for start in restarts:
            for square, mask in rules.dice_to[seat][start].items():
                self.dice[square] = self.dice.get(square, 0) | mask << 7

    @cached_property
    def throws(self) -> Throws:
        return Throws(self.rules, self.state, self.seat)

    def bound(self, square: int) -> int:
        return _CANDIDATES[self.dice[square], self.sends_own][0]

    def rolls_to(self, square: int) -> list[Roll]:
        rules, state, found = self.rules, self.state, []
        for roll in _CANDIDATES[self.dice[square], self.sends_own][1]:
            at_once = any(
                rules.dice_to[self.seat][state.where[pawn]].get(square, 0) >> die & 1
                and not rules.stop(state, pawn, square)
                and rules.leaves(state, pawn, square, sum(roll) - die)
                for pawn in state.playing[self.seat]
                for die in roll
            )
            if at_once or self._second(square, roll) or self._only(square, roll):
                found.append(roll)
        return found

    def _only(self, square: int, roll: Roll) -> bool:
        """Whether a turn of one move lands there."""
        lands = any(target == square for die in roll for _, target, _ in self.throws.firsts[die])
        return lands and any(target == square for _, target, _ in self.throws.singles(roll))

    def _second(self, square: int, roll: Roll) -> bool:
        """Whether a pawn can land there with the second move, once a first has sent it back or made room."""
        rules, dice_to = self.rules, self.rules.dice_to[self.seat]
        return any(
            pawn != moved
            and dice_to[after.where[pawn]].get(square, 0) >> second & 1
            and not rules.stop(after, pawn, square)
            for first, second in (roll, roll[::-1])
            for moved, _, after in self.throws.firsts[first]
            for pawn in after.playing[self.seat]
        )


def _candidates(masks: tuple[int, int]) -> tuple[int, list[Roll]]:
    dice, sends_own = masks
    rolls = [r for r in WAYS if any(dice >> a & 1 or (sends_own >> b & dice >> 7 + a & 1) for a, b in (r, r[::-1]))]
    return sum(WAYS[roll] for roll in rolls), rolls


_CANDIDATES = Lazy(_candidates, 5000)
