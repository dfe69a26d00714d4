"""The winning chance in Sniggle: a race in which each pawn needs a finish square of its own, and may be sent back."""

from collections.abc import Iterator
from functools import partial
from math import log
from operator import mul
from pathlib import Path
from typing import NamedTuple

from explorer.engine.board import Lazy
from explorer.engine.chances import Solved
from explorer.engine.evaluator import Features, FittedEvaluator, race_chance
from explorer.engine.kit import State
from explorer.files.boards import shipped_boards
from explorer.games.sniggle import last_pawns, lone_pawn
from explorer.games.sniggle.fast import FastSniggle, SniggleState

THROWS = [1 - (1 - faces.bit_count() / 6) ** 2 for faces in range(64)]
"""For a set of faces, one bit each, the chance that two dice show one of them."""
FACES, TWO_DICE = 63, 64  # the bits of a square's byte in `Pawns.reach`
ONE_FACE = 36 / 11  # the throws that it takes to get one given face
MISSED = 20 / 31  # the chance that a whole turn, with its doubles, never shows that face
ENDING = 2  # with no more pawns in play, each can have a die of its own, and their race is computed
TURNS = range(1, 13)  # for which it is
SOLVED_UP_TO = 2000  # squares times pawns; on a larger board, the throws are guessed from the steps
HOPELESS = 50.0
REMEMBERED = 4000  # positions


class Race(NamedTuple):
    """The features of one colour's pawns, whatever the others do."""

    in_play: int
    last_pawn: bool
    throws: float  # that the pawns would need, each alone on the board and bound for its own finish square
    log_of_throws: float
    most_throws: float  # that any one of them would need
    fewest_throws: float  # the same sum, if each could take whichever free finish square suits it best
    throws_of_the_last: float  # the pawn that is farthest from any free finish square
    steps: float  # in sevens, which is a throw
    steps_beyond_a_die: float  # only the steps that bring a pawn within six of its finish square
    home_chance: float  # of one pawn, with the next throw
    home_chances: float  # of each
    done_in_two: float  # turns, in an ending
    done_in_five: float
    at_the_start: int
    outside: int  # the lanes
    sheltered: int
    poised: int  # sheltered, and within a die of home
    playable: float  # the share of faces
    guards: float  # the sum of each pawn's `guard`
    sheltered_guards: float
    guards_to_come: float  # and of its `best_shelter`
    nearest_finish: float  # in throws beyond the nearest of all: a near one is worth keeping for the last pawn
    farthest_finish: float
    lane_steps: float  # from the gate to each free finish square, in sevens
    colour: float  # by which the networks know the edge that some colours have on our own boards


class Contact(NamedTuple):
    """The features of what the opponents can do to one colour. A stake is the throws that a hit would cost."""

    turns_to_wait: float
    loss_before: float  # our turn: the chance of a hit, times the stake
    worst_loss_before: float
    hits_before: float
    loss_after: float  # our turn, if the pawn stays where it is
    stake_in_the_lanes: float  # where an opponent has still to pass
    stake_by_pawns_behind: float
    stake_within_two_dice: float
    # Our pawns that have still to pass the lanes, times the opposing pawns that could lie in wait for them.
    by_sheltered_guards: float
    by_pawns_outside: float
    lane_steps_by_pawns_outside: float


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
    best_shelter: float  # the greatest `guard` of the shelters ahead of it
    # These two have a byte for each square of the board, so that one operation joins those of two pawns.
    reach: int
    ahead: int


class FreeFinishes(NamedTuple):
    """What follows from the finish squares that a colour has filled. `Race` says what the first three are."""

    nearest: float
    farthest: float
    lane_steps: float
    allowed: int  # a full byte for each square on which a pawn is not yet past every free one


class Pawns(NamedTuple):
    """One colour's pawns."""

    race: Race
    done: tuple[float, ...]  # in an ending, the chance that all are home after each of `TURNS`, if none is hit
    exposed: list[tuple[int, float, bool]]  # a square, the throws at stake there, and whether it is in a lane
    reach: bytes  # for each square, the faces that land there, and whether two dice would
    behind: bytes  # for each square, how many of the pawns have still to pass it


class SniggleEvaluator(FittedEvaluator):
    WEIGHTS = Path(__file__).parent / "weights.json"
    rules: FastSniggle

    def __init__(self, rules: FastSniggle) -> None:
        super().__init__(rules)
        seats = range(len(rules.players))
        self.pawn = [Lazy(partial(self._pawn, seat)) for seat in seats]
        self.pawns = [Lazy(partial(self._pawns, seat), 1000) for seat in seats]
        self.free_finishes = [Lazy(partial(self._free_finishes, seat), 1000) for seat in seats]
        self.throws_to, self.guard, self.done = Lazy(self._throws_to), Lazy(self._guard), Lazy(_done)
        self._known: dict[tuple[int, ...], list[float]] = {}
        self.colour_marks = Lazy(self._colour_mark)
        self.slices = [slice(own[0], own[-1] + 1) for own in rules.pieces]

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
            return {square: ONE_FACE + max(0, steps - 6) / 4 for square, steps in board.distances([finish]).items()}
        return lone_pawn.solve(self.rules, seat, frozenset(homes) - {finish}, tolerance=0.01)

    def _colour_mark(self, seat: int) -> float:
        """Mirror colours share their best shelter: 4/6 or 5/6. On another board, what was learnt of ours is no use."""
        ours = self.rules.board_spec in shipped_boards().values()
        return self.pawn[seat][self.rules.starts[seat][0]].best_shelter if ours else 0.75

    def _guard(self, square: int) -> float:
        kind, paths = self.rules.board.kind, self.rules.tables.paths[square][1:]
        return (kind[square] == "field") * sum(any(kind[end] in ("gate", "lane") for end in ends) for ends in paths) / 6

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
        reach = ahead = playable = 0
        for other, steps in steps_to.items():
            faces = dice_to.get(other, 0) >> 1
            playable |= faces
            reach |= (faces | TWO_DICE * (steps <= 12)) << 8 * other
            ahead |= 1 << 8 * other
        shelter = max([self.guard[other] for other in steps_to if rules.shelters(other, seat)], default=0.0)
        in_lane, sheltered = kind == "lane", kind == "field" and rules.shelters(square, seat)
        order = not in_lane, len(finishes) if in_lane else min(finishes, default=(HOPELESS,))[0]
        exposed, guard = kind != "start" and not rules.shelters(square, seat), self.guard[square]
        return Pawn(order, square, finishes, in_lane, sheltered, exposed, playable, guard, shelter, reach, ahead)

    def _pawns(self, seat: int, squares: tuple[int, ...]) -> Pawns:
        final, pawn_on = self.rules.final, self.pawn[seat]
        playing = sorted([pawn_on[square] for square in squares if not final[square]])
        taken, done = set(squares), (float(len(playing) <= ENDING),) * len(TURNS)
        throws = most = fewest = last = each_home = guards = sheltered_guards = to_come = 0.0
        steps = beyond = home = playable = reach = behind = outside = sheltered = poised = unmoved = 0
        exposed = []
        for pawn in playing:
            quickest, own, faces = None, None, 0
            for finish in pawn.finishes:
                if finish.square not in squares:
                    faces |= finish.faces
                    quickest = quickest or finish
                    if own is None and finish.square not in taken:
                        own = finish
            quickest = quickest or Finish(HOPELESS, 0, 0, 0.0, -1)
            own_throws, own_steps, _, loss, own_square = own or quickest
            taken.add(own_square)
            throws += own_throws
            most = own_throws if own_throws > most else most
            fewest += quickest.throws
            last = quickest.throws if quickest.throws > last else last
            steps += own_steps
            beyond += own_steps - 6 if own_steps > 6 else 0
            home |= faces
            each_home += THROWS[faces]
            outside += not pawn.in_lane
            guards += pawn.guard
            to_come += pawn.best_shelter
            playable |= pawn.playable
            reach |= pawn.reach
            behind += pawn.ahead
            if pawn.exposed:
                exposed.append((pawn.square, loss, pawn.in_lane))
            elif pawn.sheltered:
                sheltered += 1
                sheltered_guards += pawn.guard
                poised += faces > 0
            else:
                unmoved += 1
            if len(playing) <= ENDING:
                done = tuple(map(mul, done, self.done[own_throws]))
        free = self.free_finishes[seat][tuple([square for square in squares if final[square]])]
        race = Race(
            in_play=len(playing),
            last_pawn=len(playing) == 1,
            throws=throws,
            log_of_throws=log(throws or 1),
            most_throws=most,
            fewest_throws=fewest,
            throws_of_the_last=last,
            steps=steps / 7,
            steps_beyond_a_die=beyond / 7,
            home_chance=THROWS[home],
            home_chances=each_home,
            done_in_two=done[1],
            done_in_five=done[4],
            at_the_start=unmoved,
            outside=outside,
            sheltered=sheltered,
            poised=poised,
            playable=playable.bit_count() / 6,
            guards=guards,
            sheltered_guards=sheltered_guards,
            guards_to_come=to_come,
            nearest_finish=free.nearest,
            farthest_finish=free.farthest,
            lane_steps=free.lane_steps,
            colour=self.colour_marks[seat],
        )
        reach, behind, size = reach & free.allowed, behind & free.allowed, len(final)
        return Pawns(race, done, exposed, reach.to_bytes(size, "little"), behind.to_bytes(size, "little"))

    def _free_finishes(self, seat: int, filled: tuple[int, ...]) -> FreeFinishes:
        rules = self.rules
        every = self.pawn[seat][rules.starts[seat][0]].finishes
        if not (free := [finish for finish in every if finish.square not in filled]):
            return FreeFinishes(0.0, 0.0, 0.0, 0)
        ways = rules.tables.ahead[rules.starts[seat][0]]
        lanes = min([steps for square, steps in ways.items() if rules.board.kind[square] == "lane"], default=0)
        steps = sum([max(0, finish.steps - lanes) for finish in free])
        allowed = sum(255 << 8 * square for square in {s for finish in free for s in self.throws_to[finish.square]})
        return FreeFinishes(free[0].throws - every[0].throws, free[-1].throws - every[0].throws, steps / 7, allowed)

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
        sides: list[tuple[float, ...]] = []
        at_stake = 0.0
        for seat, own in enumerate(colours):
            wait = (seat - turn) % count
            contact = _contact(own, order[:wait], order[wait + 1 :])
            at_stake += contact.stake_by_pawns_behind
            sides.append(own.race + contact)
        throws = [own.race.throws for own in colours]
        overall = (1.0, log(sum(throws) / count), log(min(throws)), 1 / (1 + at_stake))
        if count > 2:
            leader_is_home = max([own.race.done_in_two for own in colours])
            return Features("more players", sides, (*overall, log(count), leader_is_home), turn)
        if max(order[0].race.in_play, order[1].race.in_play) > ENDING:
            return Features("two players", sides, overall, turn)
        race = min(0.99, max(0.01, race_chance(order[0].done, order[1].done)))
        return Features("ending", sides, (*overall, log(race / (1 - race))), turn)

    def solved(self, state: State) -> Solved | None:
        assert isinstance(state, SniggleState)
        return last_pawns.solved_at_once(self.rules, state)

    def home_chance(self, state: State, seat: int) -> float:
        return self._colours(state)[seat].race.home_chance

    def to_go(self, state: State, side: int) -> float:
        return self._colours(state)[side].race.throws

    def risk(self, state: State, side: int) -> float:
        colours = self._colours(state)
        own = colours.pop(side)
        return _contact(own, colours, []).loss_before


def _done(throws: float) -> tuple[float, ...]:
    """The chance that a pawn is home after each of `TURNS`, if it needs so many throws to travel and await a face."""
    travelling = (throws - ONE_FACE) * 5 / 6  # one throw in six is a double, and takes no turn
    return tuple(1 - MISSED ** max(0.0, turns - travelling) for turns in TURNS)


def _contact(own: Pawns, before: list[Pawns], after: list[Pawns]) -> Contact:
    """With the opponents who throw `before` our next turn, and `after` it."""
    loss_before = worst = hits = loss_after = lanes = by_pawns = near = 0.0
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
            by_pawns += loss * behind / (behind + 3)
            near += loss if reach else 0
    guards = outside = 0.0
    for other in before + after:
        guards += other.race.sheltered_guards
        outside += other.race.outside
    outside /= 1 + outside / 3  # each further pawn adds less
    wait, race = len(before) / (len(before) + len(after)), own.race
    to_pass = race.outside * guards, race.outside * outside, race.lane_steps * outside
    return Contact(wait, loss_before, worst, hits, loss_after, lanes, by_pawns, near, *to_pass)
