"""The winning chance in Sniggle: a race in which each pawn needs a finish square of its own, and may be sent back."""

from collections.abc import Iterator
from functools import partial
from math import log
from pathlib import Path
from typing import NamedTuple

from explorer.engine.board import Lazy
from explorer.engine.chances import Solved
from explorer.engine.evaluator import Features, FittedEvaluator
from explorer.engine.state import State
from explorer.games.sniggle import last_pawns, lone_pawn
from explorer.games.sniggle.fast import FastSniggle, SniggleState

RACE = (
    "constant",
    "throws",  # that the pawns would need, each alone on the board and bound for its own finish square
    "most throws",  # that any one of them would need
    "fewest throws",  # the same sum, if each could take whichever free finish square suits it best
    "steps",  # in sevens, which is a throw
    "steps beyond a die",  # only the steps that bring a pawn within six of its finish square
    "chance of one home",  # with the next throw
    "chances of each home",
    "in the lanes",
    "sheltered",
    "playable faces",
    "log of throws",
    "throws of the last",  # the pawn that is farthest from any free finish square
    "nearest free finish",  # in throws from the start: it is worth keeping for the last pawn
    "farthest free finish",
    "sheltered within a die of home",
    "at the start",
)
TURN = ("turns to wait", "throws next", "throws next, and may get one home")
CONTACT = (
    "loss before our turn",  # the chance of a hit, times the throws that it would cost
    "worst loss before our turn",
    "hits before our turn",
    "loss after our turn",  # if the pawn stays where it is
    "at stake in the lanes",  # the throws that a hit would cost, where an opponent has still to pass
    "at stake on the field",
    "at stake, by pawns behind",
    "at stake within two dice",
    # Our pawns that have still to pass the lanes, times the opposing pawns that could lie in wait for them.
    "to pass, by sheltered guards",
    "to pass, by guards",
    "to pass, by pawns outside the lanes",
    "lane steps to go, by pawns outside the lanes",
)
THROWS = [1 - (1 - faces.bit_count() / 6) ** 2 for faces in range(64)]
"""For a set of faces, one bit each, the chance that two dice show one of them."""
FACES, TWO_DICE = 63, 64  # the bits of a square's byte in `Pawns.reach`
SOLVED_UP_TO = 2000  # squares times pawns; on a larger board, the throws are guessed from the steps
HOPELESS = 50.0
REMEMBERED = 4000  # positions


class Finish(NamedTuple):
    """A finish square, as seen from a pawn's square."""

    throws: float
    steps: int
    faces: int  # that take the pawn there at once
    loss: float  # the throws that starting again would add
    square: int


class Pawn(NamedTuple):
    """What a square means for a pawn of one colour."""

    order: tuple[bool, float]  # in which pawns take their finish squares: those with least choice first
    square: int
    finishes: list[Finish]  # the quickest first
    in_lane: bool
    sheltered: bool
    exposed: bool
    playable: int  # the faces with which it can move
    guard: float  # the share of faces that take it from the field to a square that every pawn must pass
    # These two have a byte for each square of the board, so that one operation joins those of two pawns.
    reach: int
    ahead: int


class Pawns(NamedTuple):
    """What one colour's pawns amount to, whatever the others do."""

    in_play: int
    throws: float
    home_chance: float
    race: tuple[float, ...]
    outside: int  # the lanes
    lane_steps: float  # from the gate to each free finish square, in sevens
    guards: float
    sheltered_guards: float
    exposed: list[tuple[int, float, bool]]  # a square, the throws at stake there, and whether it is in a lane
    reach: bytes  # for each square, the faces that land there, and whether two dice would
    behind: bytes  # for each square, how many of the pawns have still to pass it


class SniggleEvaluator(FittedEvaluator):
    FEATURES = RACE + TURN + CONTACT
    OVERALL = ("constant", "mean throws", "fewest throws", "sides", "no contact")
    GROUPS = ("one pawn each", *(f"{few} players, {n} in play" for few in ("two", "more") for n in (1, 2, 3, 4)))
    WEIGHTS = Path(__file__).parent / "weights.json"
    rules: FastSniggle

    def __init__(self, rules: FastSniggle) -> None:
        super().__init__(rules)
        seats = range(len(rules.players))
        self.pawn = [Lazy(partial(self._pawn, seat)) for seat in seats]
        self.pawns = [Lazy(partial(self._pawns, seat), 1000) for seat in seats]
        self.free_finishes = [Lazy(partial(self._free_finishes, seat), 1000) for seat in seats]
        self.throws_to = Lazy(self._throws_to)
        self._known: dict[tuple[int, ...], list[float]] = {}
        self.slices = [slice(own[0], own[-1] + 1) for own in rules.pieces]
        table = "two players" if len(seats) == 2 else "more players"
        self.groups = [f"{table}, {min(count, 4)} in play" for count in range(max(map(len, rules.pieces)) + 1)]

    def preparing(self) -> Iterator[float]:
        finishes = [square for colour in self.rules.players for square in self.rules.board.homes(colour)]
        for n, finish in enumerate(finishes):
            if not n or finish not in self.throws_to:
                yield n / len(finishes)
            self.throws_to[finish]

    def _throws_to(self, finish: int) -> dict[int, float]:
        """From each square, the throws that a lone pawn needs to get to this finish square."""
        board, seat = self.rules.board, self.rules.owner[finish]
        homes = board.homes(self.rules.players[seat])
        if len(board.ids) * len(homes) > SOLVED_UP_TO:
            return {square: 36 / 11 + max(0, steps - 6) / 4 for square, steps in board.distances([finish]).items()}
        return lone_pawn.solve(self.rules, seat, frozenset(homes) - {finish}, tolerance=0.01)

    def _pawn(self, seat: int, square: int) -> Pawn:
        rules, kind = self.rules, self.rules.board.kind[square]
        steps_to, dice_to = rules.tables.ahead[square], rules.dice_to[seat][square]
        finishes = []
        for finish in rules.board.homes(rules.players[seat]):
            throws = self.throws_to[finish]
            if square in throws:
                loss = max(0.0, throws.get(rules.starts[seat][0], HOPELESS) - throws[square])
                finishes.append(Finish(throws[square], steps_to[finish], dice_to.get(finish, 0) >> 1, loss, finish))
        finishes.sort()
        reach = ahead = playable = guard = 0
        for other, steps in steps_to.items():
            faces = dice_to.get(other, 0) >> 1
            playable |= faces
            guard |= faces * (kind == "field" and rules.board.kind[other] in ("gate", "lane"))
            reach |= (faces | TWO_DICE * (steps <= 12)) << 8 * other
            ahead |= 1 << 8 * other
        in_lane, sheltered = kind == "lane", kind == "field" and rules.shelters(square, seat)
        order = not in_lane, len(finishes) if in_lane else min(finishes, default=(HOPELESS,))[0]
        exposed = kind != "start" and not rules.shelters(square, seat)
        return Pawn(order, square, finishes, in_lane, sheltered, exposed, playable, guard.bit_count() / 6, reach, ahead)

    def _pawns(self, seat: int, squares: tuple[int, ...]) -> Pawns:
        final, pawn_on = self.rules.final, self.pawn[seat]
        playing = sorted([pawn_on[square] for square in squares if not final[square]])
        taken = set(squares)
        throws = most = fewest = last = each_home = guards = sheltered_guards = 0.0
        steps = beyond = home = playable = reach = behind = in_lanes = sheltered = poised = unmoved = 0
        exposed = []
        for pawn in playing:
            free = [finish for finish in pawn.finishes if finish.square not in squares]
            own, faces = None, 0
            for finish in free:
                faces |= finish.faces
                if own is None and finish.square not in taken:
                    own = finish
            own = own or (free[0] if free else Finish(HOPELESS, 0, 0, 0.0, -1))
            taken.add(own.square)
            throws += own.throws
            most = own.throws if own.throws > most else most
            quickest = (free[0] if free else own).throws
            fewest += quickest
            last = quickest if quickest > last else last
            steps += own.steps
            beyond += own.steps - 6 if own.steps > 6 else 0
            home |= faces
            each_home += THROWS[faces]
            in_lanes += pawn.in_lane
            sheltered += pawn.sheltered
            guards += pawn.guard
            if pawn.sheltered:
                sheltered_guards += pawn.guard
                poised += faces > 0
            unmoved += not (pawn.exposed or pawn.sheltered)
            playable |= pawn.playable
            reach |= pawn.reach
            behind += pawn.ahead
            if pawn.exposed:
                exposed.append((pawn.square, own.loss, pawn.in_lane))
        nearest, farthest, lane_steps = self.free_finishes[seat][tuple([s for s in squares if final[s]])]
        race = (1, throws, most, fewest, steps / 7, beyond / 7, THROWS[home], each_home, in_lanes, sheltered)
        more = (playable.bit_count() / 6, log(throws or 1), last, nearest, farthest, poised, unmoved)
        count, size = len(playing), len(final)
        waiting = count - in_lanes, lane_steps, guards, sheltered_guards
        tables = reach.to_bytes(size, "little"), behind.to_bytes(size, "little")
        return Pawns(count, throws, THROWS[home], race + more, *waiting, exposed, *tables)

    def _free_finishes(self, seat: int, filled: tuple[int, ...]) -> tuple[float, float, float]:
        """The throws that the nearest and the farthest take beyond the nearest of all, and their steps in the lanes."""
        rules = self.rules
        every = self.pawn[seat][rules.starts[seat][0]].finishes
        if not (free := [finish for finish in every if finish.square not in filled]):
            return 0.0, 0.0, 0.0
        ways = rules.tables.ahead[rules.starts[seat][0]]
        lanes = min([steps for square, steps in ways.items() if rules.board.kind[square] == "lane"], default=0)
        steps = sum([max(0, finish.steps - lanes) for finish in free])
        return free[0].throws - every[0].throws, free[-1].throws - every[0].throws, steps / 7

    def _colours(self, state: State) -> list[Pawns]:
        return [pawns[tuple(state.where[own])] for pawns, own in zip(self.pawns, self.slices, strict=True)]

    def next_to_play(self, state: State) -> int:
        double = len(state.roll) == 2 and state.roll[0] == state.roll[1]
        return state.turn if double else super().next_to_play(state)

    def strengths(self, state: State, viewer: int) -> list[float]:
        """They are remembered for a while, since the 21 rolls have most of their first moves in common."""
        key = (self.next_to_play(state), *state.where)
        if (found := self._known.get(key)) is None:
            if len(self._known) >= REMEMBERED:
                self._known.clear()
            found = self._known[key] = super().strengths(state, viewer)
        return list(found)

    def features(self, state: State, viewer: int) -> Features:
        colours, turn = self._colours(state), self.next_to_play(state)
        order, count = colours[turn:] + colours[:turn], len(colours)
        duel = count == 2 and colours[0].in_play == colours[1].in_play == 1
        sides: list[tuple[str, tuple[float, ...]]] = []
        at_stake = 0.0
        for seat, own in enumerate(colours):
            wait = (seat - turn) % count
            contact = _contact(own, order[:wait], order[wait + 1 :])
            at_stake += contact[6]
            waiting = (wait / (count - 1), 0, 0) if wait else (0, 1, own.home_chance)
            sides.append(("one pawn each" if duel else self.groups[own.in_play], own.race + waiting + contact))
        throws = [own.throws for own in colours]
        overall = 1, log(sum(throws) / count), log(min(throws)), log(count / 2), 1 / (1 + at_stake)
        return Features(list(sides), overall)

    def solved(self, state: State) -> Solved | None:
        assert isinstance(state, SniggleState)
        return last_pawns.solved_at_once(self.rules, state)

    def home_chance(self, state: State, seat: int) -> float:
        return self._colours(state)[seat].home_chance

    def to_go(self, state: State, side: int) -> float:
        return self._colours(state)[side].throws

    def risk(self, state: State, side: int) -> float:
        colours = self._colours(state)
        own = colours.pop(side)
        return _contact(own, colours, [])[0]


def _contact(own: Pawns, before: list[Pawns], after: list[Pawns]) -> tuple[float, ...]:
    """The `CONTACT` features, with the opponents who throw `before` our next turn, and `after` it."""
    loss_before = worst = hits = loss_after = lanes = field = by_pawns = near = 0.0
    for square, loss, in_lane in own.exposed:
        missed, missed_later, behind, reach = 1.0, 1.0, 0, 0
        for other in before:
            missed *= 1 - THROWS[other.reach[square] & FACES]
            behind += other.behind[square]
            reach |= other.reach[square]
        for other in after:
            missed_later *= 1 - THROWS[other.reach[square] & FACES]
            behind += other.behind[square]
            reach |= other.reach[square]
        if behind:
            expected = (1 - missed) * loss
            loss_before += expected
            worst = expected if expected > worst else worst
            hits += 1 - missed
            loss_after += (1 - missed_later) * loss
            lanes += loss * in_lane
            field += loss * (not in_lane)
            by_pawns += loss * behind / (behind + 3)
            near += loss if reach else 0
    sheltered = guards = outside = 0.0
    for other in before + after:
        sheltered += other.sheltered_guards
        guards += other.guards
        outside += other.outside
    outside /= 1 + outside / 3  # each further pawn adds less
    ahead = own.outside * sheltered, own.outside * guards, own.outside * outside, own.lane_steps * outside
    return loss_before, worst, hits, loss_after, lanes, field, by_pawns, near, *ahead
