"""The fast path of Sniggle, for listing moves, odds and simulations. The rules themselves are in laws.py.

It shares no code with the laws, and tests/engine/test_laws.py holds the two equal.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Self

import networkx as nx

from explorer.engine import Board, DieOrCard, InvalidInput, Rules, State, Step
from explorer.engine.board import Lazy
from explorer.engine.kit import Chance, throw

DICE = range(1, 7)
Path = tuple[int, ...]


class Tables:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.paths: Lazy[int, list[dict[int, Path]]] = Lazy(self._paths)
        self.ahead: Lazy[int, dict[int, int]] = Lazy(self._ahead, 200)
        self.finishes: Lazy[int, list[int]] = Lazy(lambda s: [f for f in self.ahead[s] if board.kind[f] == "finish"])

    def _paths(self, source: int) -> list[dict[int, Path]]:
        """For each die, one path to each square that it reaches."""
        found: list[dict[int, Path]] = [{source: (source,)}]
        # Only the square just left is forbidden (S15), so two ways in to a square are enough to open every way out.
        ends: dict[int, list[Path]] = {source: [(source,)]}
        for _ in DICE:
            longer: dict[int, list[Path]] = {}
            for square, paths in ends.items():
                for after, _kind in self.board.edges[square]:
                    path = next((path for path in paths if len(path) < 2 or path[-2] != after), None)
                    if path and len(longer.setdefault(after, [])) < 2:
                        longer[after].append((*path, after))
            ends = longer
            found.append({square: paths[0] for square, paths in ends.items()})
        return found

    def _ahead(self, source: int) -> dict[int, int]:
        """The fewest steps to each square that `source` leads to."""
        steps = nx.single_source_shortest_path_length(self.board.graph, self.board.ids[source])
        return {self.board.index[name]: n for name, n in steps.items()}


tables_of = lru_cache(maxsize=16)(Tables)


LAST_PAWN_THROWS = (11, 9, 7, 5, 3, 1)
"""S5: rank the six faces as you like; the last pawn can do no better than the k-th in this many throws of the 36."""


class SniggleState(State):
    __slots__ = ("playing", "zone")
    zone: list[int]  # for each seat, a bit for each lane or finish square that it holds
    playing: list[tuple[int, ...]]  # for each seat, its pawns in play

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.zone, twin.playing = self.zone[:], self.playing[:]
        return twin


class FastSniggle(Rules[SniggleState]):
    """The rules of Sniggle, from precomputed paths."""

    def compile(self) -> None:
        board = self.board
        self.tables = tables_of(board)
        self.owner = [self.players.index(colour) if colour in self.players else -1 for colour in board.colour]
        self.final = [kind == "finish" for kind in board.kind]
        self.zone = [square for square, kind in enumerate(board.kind) if kind in ("lane", "finish")]
        self.bit = [0] * len(board.ids)
        for n, square in enumerate(self.zone):
            self.bit[square] = 1 << n
        self.own_blocks = self.options["land_on_own"] == "blocked"
        self.one_die_will_do = self.options["lone_die"] == "either"
        seats = range(len(self.players))
        self.has_room = [Lazy(partial(self._has_room, seat)) for seat in seats]
        self.reach = [Lazy(partial(self._reach, seat)) for seat in seats]
        self.dice_to = [Lazy(partial(self._dice_to, seat)) for seat in seats]

    def _dice_to(self, seat: int, source: int) -> dict[int, int]:
        """`reach` turned round: for each square, the dice that lead there, as the sum of `1 << die`."""
        found: dict[int, int] = {}
        for die in DICE:
            for square in self.reach[seat][source][die]:
                found[square] = found.get(square, 0) | 1 << die
        return found

    def _reach(self, seat: int, square: int) -> list[tuple[int, ...]]:
        """For each die, the squares to try: `stop` would refuse the rest even on an empty board."""
        room, bit = self.has_room[seat], self.bit
        return [tuple(s for s in paths if room[bit[s]]) for paths in self.tables.paths[square]]

    def _has_room(self, seat: int, held: int) -> bool:
        """S18 and S19: whether each of these zone squares can be matched to a different finish of the seat's colour."""
        squares, finishes = [square for square in self.zone if held & self.bit[square]], self.tables.finishes
        pairs: nx.Graph[int | str] = nx.Graph()
        pairs.add_nodes_from(squares)
        pairs.add_edges_from((s, self.name(end)) for s in squares for end in finishes[s] if self.owner[end] == seat)
        return set(squares) <= nx.bipartite.hopcroft_karp_matching(pairs, squares).keys()

    def shelters(self, square: int, seat: int) -> bool:
        """S10."""
        return self.owner[square] == seat

    def stop(self, state: SniggleState, pawn: int, target: int) -> bool:
        """S9 to S11, S18 and S19: whether this pawn may not end a move on `target`."""
        seat = state.turn
        if target in state.at:
            other = self.seat[state.at[target]]
            if other == self.owner[target] or (other == seat and self.own_blocks):
                return True
        bit = self.bit
        held = state.zone[seat] ^ bit[state.where[pawn]] | bit[target]
        return held != 0 and not self.has_room[seat][held]

    def shift(self, state: SniggleState, pawn: int, target: int) -> None:
        """Move a pawn, and send back whoever stood there (S9, S20)."""
        where, at, bit, seat = state.where, state.at, self.bit, state.turn
        source = where[pawn]
        del at[source]
        if target in at:
            hit = at[target]
            for start in self.starts[self.seat[hit]]:
                if start not in at:
                    break
            where[hit], at[start] = start, hit
            state.zone[self.seat[hit]] ^= bit[target]
        where[pawn], at[target] = target, pawn
        if bit[target] or bit[source]:
            state.zone[seat] ^= bit[source] ^ bit[target]
            if self.final[target]:
                state.playing[seat] = tuple([other for other in state.playing[seat] if other != pawn])
                if not state.playing[seat]:
                    state.winner = seat

    def landings(self, state: SniggleState, die: int) -> list[tuple[int, int]]:
        """Each pawn and square that one die allows, with no thought for the other die."""
        reach, where, stop = self.reach[state.turn], state.where, self.stop
        return [
            (pawn, target)
            for pawn in state.playing[state.turn]
            for target in reach[where[pawn]][die]
            if not stop(state, pawn, target)
        ]

    def pick(self, state: SniggleState, die: int, moved: int = -1, luck: float = 0.0) -> tuple[int, int] | None:
        """One of `landings`, if there is any: the first found from a place that `luck`, from 0 to 1, decides."""
        pawns, reach = state.playing[state.turn], self.reach[state.turn]
        count = len(pawns)
        luck *= count
        n = first = int(luck)
        last = first - count
        while n > last:
            pawn = pawns[n]
            n -= 1
            if pawn != moved and (targets := reach[state.where[pawn]][die]):
                size = len(targets)
                k = int((luck - first) * size)
                end = k - size
                while k > end:
                    if not self.stop(state, pawn, targets[k]):
                        return pawn, targets[k]
                    k -= 1
        return None

    def leaves(self, state: SniggleState, pawn: int, target: int, die: int) -> bool:
        """S6 and S21: whether another pawn can play `die` on the board that this move leaves."""
        after = state.copy()
        self.shift(after, pawn, target)
        return self.pick(after, die, pawn) is not None

    def _moves(self, state: SniggleState, pawn: int, die: int, rest: int) -> list[Step]:
        """`landings` for one pawn, as steps."""
        seat, at, bit = state.turn, state.at, self.bit
        has_room = self.has_room[seat][state.zone[seat]]  # then nothing forbids an empty square outside the lanes
        return [
            Step(pawn, target, die, "go", die, rest)
            for target in self.reach[seat][state.where[pawn]][die]
            if (has_room and target not in at and not bit[target]) or not self.stop(state, pawn, target)
        ]

    def _first_moves(self, state: SniggleState, pawns: Sequence[int], die: int, rest: int) -> list[Step]:
        """The moves with `die` that leave `rest` playable."""
        where, at, bit, reach = state.where, state.at, self.bit, self.reach[state.turn]
        sure = []  # the squares of pawns with two plain squares to go to: they can follow any move that spares them
        for pawn in state.playing[state.turn]:
            if len([square for square in reach[where[pawn]][rest] if not bit[square] and square not in at]) > 1:
                sure.append(where[pawn])
        found = []
        for pawn in pawns:
            others = [square for square in sure if square != where[pawn]]
            for step in self._moves(state, pawn, die, rest):
                if (others and others != [step.target]) or self.leaves(state, pawn, step.target, rest):
                    found.append(step)
        return found

    def steps(self, state: SniggleState, piece: int | None = None) -> list[Step]:
        playing = state.playing[state.turn]
        pawns = [pawn for pawn in playing if pawn != state.moved and (piece is None or piece == pawn)]
        if state.rest:
            return [step for pawn in pawns for step in self._moves(state, pawn, state.rest, 0)]
        a, b = state.roll
        orders = [(a, b)] if a == b else [(a, b), (b, a)]
        if len(playing) > 1:
            both = [step for die, rest in orders for step in self._first_moves(state, pawns, die, rest)]
            if both or not self.one_die_will_do:
                return both
            if piece is not None and any(self._first_moves(state, playing, die, rest) for die, rest in orders):
                return []
        return [step for die, _ in orders for pawn in pawns for step in self._moves(state, pawn, die, 0)]

    def displaced(self, state: SniggleState, step: Step) -> list[tuple[int, int]]:
        return super().displaced(state, step) if step.target in state.at else []

    def may_skip(self, state: SniggleState, steps: Sequence[Step] = ()) -> bool:
        return not (steps or self.steps(state))

    def apply(self, state: SniggleState, step: Step) -> None:
        self.shift(state, step.piece, step.target)
        if step.rest:
            state.moved, state.rest = step.piece, step.rest
        else:
            self.skip(state, None)

    def skip(self, state: SniggleState, using: DieOrCard | None) -> None:
        """End the turn. A double gives another, played or not (S8)."""
        if using is not None:
            raise InvalidInput("no-cards")
        if (state.roll[0] != state.roll[-1] or len(state.roll) == 1) and state.winner < 0:
            state.turn = (state.turn + 1) % len(self.players)
        state.roll, state.moved, state.rest = (), -1, 0
        state.turns += 1

    def random_turn(self, state: SniggleState, chance: Chance) -> None:
        if state.roll and chance() < 0.5:  # a fresh throw is already in random order
            state.roll = state.roll[::-1]
        a, b = state.roll = state.roll or throw(chance)
        first = self.pick(state, a, -1, chance())
        if first is None:
            a, b = b, a
            first = self.pick(state, a, -1, chance())
        if first is not None:
            pawn, target = first
            seat = state.turn
            if len(state.playing[seat]) == 1:
                self.shift(state, pawn, target)
            else:
                before = state.where[:], state.at.copy(), state.zone[:], state.playing[seat]
                self.shift(state, pawn, target)
                if second := self.pick(state, b, pawn, chance()):
                    self.shift(state, second[0], second[1])
                else:
                    # That move strands the other die: only the full list can say what S6 and S7 allow.
                    state.where, state.at, state.zone, state.playing[seat] = before
                    if steps := self.steps(state):
                        step = steps[int(chance() * len(steps))]
                        self.shift(state, step.piece, step.target)
                        if step.rest and (second := self.pick(state, step.rest, step.piece, chance())):
                            self.shift(state, second[0], second[1])
        self.skip(state, None)

    def blank_state(self, where: list[int], turn: int) -> SniggleState:
        state = SniggleState(where, turn)
        state.zone = [sum(self.bit[where[pawn]] for pawn in own) for own in self.pieces]
        state.playing = [tuple(pawn for pawn in own if not self.final[where[pawn]]) for own in self.pieces]
        return state

    def path(self, state: SniggleState, step: Step) -> Sequence[int]:
        return self.tables.paths[state.where[step.piece]][step.length][step.target]


First = tuple[int, int, SniggleState]
"""A pawn, its target, and the state that the move leaves."""


class Openings:
    """`steps` for all 21 rolls at once. They share their first moves, which are played only once."""

    def __init__(self, rules: FastSniggle, state: SniggleState, seat: int) -> None:
        self.rules, self.seat, self.state = rules, seat, state.copy()
        self.state.turn, self.state.rest, self.state.moved = seat, 0, -1
        self.firsts: Lazy[int, list[First]] = Lazy(self._firsts)
        self.pairs: Lazy[tuple[int, ...], list[First]] = Lazy(self._pairs)

    def _firsts(self, die: int) -> list[First]:
        found = []
        for pawn, target in self.rules.landings(self.state, die) if self.state.winner < 0 else ():
            after = self.state.copy()
            self.rules.shift(after, pawn, target)
            found.append((pawn, target, after))
        return found

    def _pairs(self, order: tuple[int, ...]) -> list[First]:
        """The moves with the first die after which the second can be played."""
        pick, second = self.rules.pick, order[1]
        return [first for first in self.firsts[order[0]] if pick(first[2], second, first[0])]

    def singles(self, roll: tuple[int, ...]) -> list[First]:
        """The legal turns of one move."""
        if self.pairs[roll] or self.pairs[roll[::-1]]:
            return []
        self.state.roll = roll
        legal = {step[:3] for step in self.rules.steps(self.state)}
        return [first for die in set(roll) for first in self.firsts[die] if (first[0], first[1], die) in legal]
