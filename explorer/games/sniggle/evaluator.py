"""The winning chance in Sniggle: a race in which each pawn needs a finish square of its own, and may be sent back."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import log, sqrt
from pathlib import Path
from typing import NamedTuple

from explorer.engine import State
from explorer.engine.board import Lazy
from explorer.engine.chances import Solved
from explorer.engine.evaluator import REMEMBERED, Evaluator, steps_home
from explorer.engine.network import Feature, Inputs, Network, read_network
from explorer.games.sniggle import last_pawns, lone_pawn
from explorer.games.sniggle.fast import FastSniggle, SniggleState

THROWS = [1 - (1 - faces.bit_count() / 6) ** 2 for faces in range(64)]
"""For a set of faces, one bit each, the chance that two dice show one of them."""
FACES, TWO_DICE = 63, 64  # the bits of a square's byte in `Pawns.reach`
ONE_FACE = 36 / 11  # the throws that it takes to get one given face
ENDING = 2  # with no more pawns in play, each can have a die of its own
SOLVED_UP_TO = 2000  # squares times pawns; on a larger board, the throws are guessed from the steps
SMALL_BOARD = 60  # squares: the game that New game suggests has networks of its own
FITTED_PAWNS, FITTED_STEPS = 5, 18  # at most
FAR = 12  # steps
HOPELESS = 50.0


class Race(NamedTuple):
    """The features of one colour's pawns, whatever the others do."""

    in_play: int
    last_pawn: bool
    throws: float  # that the pawns would need, each alone on the board and bound for its own finish square
    most_throws: float  # that any one of them would need
    steps: float  # in sevens, which is a throw
    home_chance: float  # of one pawn, with the next throw
    home_chances: float  # of each
    at_the_start: int
    outside: int  # the lanes
    sheltered: int
    poised: int  # sheltered, and within a die of home
    playable: float  # the share of faces
    guards: float  # the sum of each pawn's `guard`
    sheltered_guards: float
    guards_to_come: float  # and of its `best_shelter`
    guard_from_the_start: float  # for a pawn that is sent back
    throws_from_the_start: float  # if all were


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
    guards_to_pass: float  # our pawns outside the lanes, times the sheltered guards that lie in wait for them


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


class Pawns(NamedTuple):
    """One colour's pawns."""

    race: Race
    by_steps: tuple[int, ...]  # how many are 1, 2, 3… steps from their finish squares, or `FAR`
    exposed: list[tuple[int, float, bool]]  # a square, the throws at stake there, and whether it is in a lane
    reach: bytes  # for each square, the faces that land there, and whether two dice would
    behind: bytes  # for each square, how many of the pawns have still to pass it


class SniggleEvaluator(Evaluator):
    rules: FastSniggle

    def __init__(self, rules: FastSniggle) -> None:
        way = max(steps_home(rules)[0].get(start, 0) for start in rules.starts[0])
        super().__init__(rules, max(len(rules.pieces[0]) / FITTED_PAWNS, way / FITTED_STEPS))
        seats = range(len(rules.players))
        self.pawn = [Lazy(partial(self._pawn, seat)) for seat in seats]
        self.pawns = [Lazy(partial(self._pawns, seat), 3000) for seat in seats]
        self.allowed = [Lazy(partial(self._allowed, seat)) for seat in seats]
        self.throws_to, self.guard = Lazy(self._throws_to), Lazy(self._guard)
        kind = "more-players" if len(seats) > 2 else "small" if len(rules.board.ids) <= SMALL_BOARD else "large"
        self.weights = [Path(__file__).parent / "weights" / f"{kind}{end}.json" for end in ("", "-ending")]
        self.known = Lazy(self._weigh, REMEMBERED)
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
        throws = stakes = most = each_home = guards = sheltered_guards = to_come = 0.0
        steps = home = playable = reach = behind = outside = sheltered = poised = unmoved = 0
        taken, exposed, by_steps = set(squares), [], [0] * FAR
        for pawn in playing:
            quickest, own, faces = None, None, 0
            for finish in pawn.finishes:
                if finish.square not in squares:
                    faces |= finish.faces
                    quickest = quickest or finish
                    if own is None and finish.square not in taken:
                        own = finish
            own_throws, own_steps, _, loss, own_square = own or quickest or Finish(HOPELESS, 0, 0, 0.0, -1)
            taken.add(own_square)
            throws += own_throws
            stakes += loss
            most = own_throws if own_throws > most else most
            steps += own_steps
            by_steps[own_steps - 1 if own_steps < FAR else -1] += 1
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
        race = Race(
            in_play=len(playing),
            last_pawn=len(playing) == 1,
            throws=throws,
            most_throws=most,
            steps=steps / 7,
            home_chance=THROWS[home],
            home_chances=each_home,
            at_the_start=unmoved,
            outside=outside,
            sheltered=sheltered,
            poised=poised,
            playable=playable.bit_count() / 6,
            guards=guards,
            sheltered_guards=sheltered_guards,
            guards_to_come=to_come,
            guard_from_the_start=pawn_on[self.rules.starts[seat][0]].best_shelter,
            throws_from_the_start=throws + stakes,
        )
        allowed = self.allowed[seat][tuple([square for square in squares if final[square]])]
        reached, to_pass = (
            (reach & allowed).to_bytes(len(final), "little"),
            (behind & allowed).to_bytes(len(final), "little"),
        )
        return Pawns(race, tuple(by_steps), exposed, reached, to_pass)

    def _allowed(self, seat: int, filled: tuple[int, ...]) -> int:
        """A full byte for each square on which a pawn is not yet past every free finish square."""
        free = set(self.rules.board.homes(self.rules.players[seat])).difference(filled)
        return sum(255 << 8 * square for square in {square for finish in free for square in self.throws_to[finish]})

    def _colours(self, where: Sequence[int]) -> list[Pawns]:
        return [pawns[tuple(sorted(where[own]))] for pawns, own in zip(self.pawns, self.slices, strict=True)]

    def next_to_play(self, state: State) -> int:
        double = len(state.roll) == 2 and state.roll[0] == state.roll[1]
        return state.turn if double else super().next_to_play(state)

    def features(self, where: Sequence[int], turn: int) -> tuple[Path, list[Inputs]]:
        """The weights to use, and each colour's inputs. Two need only one, for how far the colour to play is ahead."""
        colours = self._colours(where)
        order, count = colours[turn:] + colours[:turn], len(colours)
        throws = [own.race.throws for own in colours]
        sides: list[list[Feature]] = []
        mean, at_stake = sum(throws) / count, 0.0
        for seat, own in enumerate(colours):
            wait = (seat - turn) % count
            contact, lead = _contact(own, order[:wait] + order[wait + 1 :], wait), (mean - throws[seat]) / sqrt(mean)
            at_stake += contact.stake_by_pawns_behind
            sides.append([("race", own.race), ("steps", own.by_steps), ("contact", contact), ("lead", (lead,))])
        overall = "overall", (log(mean), log(min(throws)), 1 / (1 + at_stake), 1)
        in_play = [own.race.in_play for own in colours]
        if count > 2:
            return self.weights[1 in in_play], [[[*side, overall, ("players", (log(count),))]] for side in sides]
        return self.weights[max(in_play) <= ENDING], [[[*sides[turn], overall], sides[1 - turn]]]

    def _weigh(self, key: tuple[tuple[int, ...], int, Callable[[Network, Inputs], float]]) -> list[float]:
        where, turn, weigh = key
        weights, each = self.features(where, turn)
        found = [weigh(read_network(weights), inputs) for inputs in each]
        return found if len(found) > 1 else [0.0, *found] if turn else [*found, 0.0]

    def strengths(self, state: State, viewer: int) -> list[float]:
        return self.known[tuple(state.where), self.next_to_play(state), Network.strength]

    def promise(self, state: State, viewer: int) -> float:
        sums = self.known[tuple(state.where), self.next_to_play(state), Network.weighted_sum]
        return sums[viewer] * len(sums) - sum(sums)

    def solved(self, state: State) -> Solved | None:
        assert isinstance(state, SniggleState)
        return last_pawns.solved_at_once(self.rules, state)

    def home_chance(self, state: State, seat: int) -> float:
        return self._colours(state.where)[seat].race.home_chance

    def to_go(self, state: State, side: int) -> float:
        return self._colours(state.where)[side].race.throws

    def risk(self, state: State, side: int) -> float:
        colours = self._colours(state.where)
        own = colours.pop(side)
        return _contact(own, colours, len(colours)).loss_before


def _contact(own: Pawns, opponents: list[Pawns], wait: int) -> Contact:
    """Of the opponents in their order of play, `wait` throw before our next turn."""
    loss_before = worst = hits = loss_after = lanes = by_pawns = near = 0.0
    for square, loss, in_lane in own.exposed:
        missed, behind, reach = [1.0, 1.0], 0, 0  # before our turn, and after it
        for n, other in enumerate(opponents):
            missed[n >= wait] *= 1 - THROWS[other.reach[square] & FACES]
            behind += other.behind[square]
            reach |= other.reach[square]
        if behind:
            expected = (1 - missed[0]) * loss
            loss_before += expected
            worst = expected if expected > worst else worst
            hits += 1 - missed[0]
            loss_after += (1 - missed[1]) * loss
            lanes += loss * in_lane
            by_pawns += loss * behind / (behind + 3)
            near += loss if reach else 0
    guards = own.race.outside * sum([other.race.sheltered_guards for other in opponents])
    return Contact(wait / len(opponents), loss_before, worst, hits, loss_after, lanes, by_pawns, near, guards)
