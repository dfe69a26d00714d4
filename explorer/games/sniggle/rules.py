"""The rules of Sniggle. `stop` alone decides whether a pawn may land; moves, refusals and simulations all ask it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Self

from explorer.engine import words
from explorer.engine.board import Lazy, Plan
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.moves import Refusal, Step, Using
from explorer.engine.rules import Chance, Option, Rules, Table, throw
from explorer.games.sniggle import reasons
from explorer.games.sniggle.tables import DICE, tables_of


class SniggleTable(Table):
    __slots__ = ("playing", "roll", "zone")
    roll: tuple[int, ...]
    zone: list[int]  # for each seat, a bit for each lane or finish square that it holds
    playing: list[tuple[int, ...]]  # for each seat, its pawns in play

    def copy(self) -> Self:
        twin = Table.copy(self)
        twin.roll, twin.zone, twin.playing = self.roll, self.zone[:], self.playing[:]
        return twin


class SniggleRules(Rules[SniggleTable]):
    game = "sniggle"
    MARKS: ClassVar = (
        {f"S{n}": "sheet" for n in range(1, 22)}
        | dict.fromkeys(("S3", "S5", "S6", "S8", "S9", "S15", "S18", "S19", "S20"), "both")
        | dict.fromkeys(("S7", "S21"), "reading")
    )
    OPTIONS: ClassVar = {
        "lone_die": Option("S7", ("either", "neither")),
        "land_on_own": Option("S9", ("send_back", "blocked")),
    }
    MOST_PLAYERS, PLAYERS_RULE, WIN_RULE, TURN_RULE = 4, "S1", "S2", "S4"
    POSITION_KEYS = ("roll",)

    def __init__(self, plan: Plan, players: object, teams: object = None, options: object = None) -> None:
        super().__init__(plan, players, teams, options)
        board = self.board
        self.tables = tables_of(board)
        for starts in self.starts:
            starts.sort(key=lambda square: board.graph.nodes[board.ids[square]]["order"])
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
        """`reach` turned round: for each square, a bit for each die that leads there."""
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
        taken: dict[int, int] = {}

        def match(square: int, tried: set[int]) -> bool:
            for finish in self.tables.finishes[square]:
                if self.owner[finish] == seat and finish not in tried:
                    tried.add(finish)
                    if finish not in taken or match(taken[finish], tried):
                        taken[finish] = square
                        return True
            return False

        while held:
            n = held.bit_length() - 1
            held ^= 1 << n
            if not match(self.zone[n], set()):
                return False
        return True

    def stop(self, table: SniggleTable, pawn: int, target: int) -> str | None:
        """The rule that keeps this pawn from ending a move on `target`, if any."""
        seat = table.turn
        if target in table.at:
            other = self.seat[table.at[target]]
            if other == self.owner[target]:
                return "S10" if not self.final[target] else "S11" if other == seat else "S18"
            if other == seat and self.own_blocks:
                return "S9"
        bit = self.bit
        held = table.zone[seat] ^ bit[table.where[pawn]] | bit[target]
        if held and not self.has_room[seat][held]:
            return "S18" if self.final[target] and self.owner[target] != seat else "S19"
        return None

    def shift(self, table: SniggleTable, pawn: int, target: int) -> None:
        """Move a pawn, and send back whoever stood there (S9, S20)."""
        where, at, bit, seat = table.where, table.at, self.bit, table.turn
        source = where[pawn]
        del at[source]
        if target in at:
            hit = at[target]
            for start in self.starts[self.seat[hit]]:
                if start not in at:
                    break
            where[hit], at[start] = start, hit
            table.zone[self.seat[hit]] ^= bit[target]
        where[pawn], at[target] = target, pawn
        if bit[target] or bit[source]:
            table.zone[seat] ^= bit[source] ^ bit[target]
            if self.final[target]:
                table.playing[seat] = tuple([other for other in table.playing[seat] if other != pawn])
                if not table.playing[seat]:
                    table.winner = seat

    def landings(self, table: SniggleTable, die: int, moved: int = -1) -> list[tuple[int, int]]:
        """Each pawn and square that one die allows, with no thought for the other die."""
        reach, where, stop = self.reach[table.turn], table.where, self.stop
        return [
            (pawn, target)
            for pawn in table.playing[table.turn]
            if pawn != moved
            for target in reach[where[pawn]][die]
            if not stop(table, pawn, target)
        ]

    def pick(self, table: SniggleTable, die: int, moved: int = -1, luck: float = 0.0) -> tuple[int, int] | None:
        """One of `landings`, if there is any: the first found from a place that `luck`, from 0 to 1, decides."""
        pawns, reach = table.playing[table.turn], self.reach[table.turn]
        count = len(pawns)
        luck *= count
        n = first = int(luck)
        last = first - count
        while n > last:
            pawn = pawns[n]
            n -= 1
            if pawn != moved and (targets := reach[table.where[pawn]][die]):
                size = len(targets)
                k = int((luck - first) * size)
                end = k - size
                while k > end:
                    if not self.stop(table, pawn, targets[k]):
                        return pawn, targets[k]
                    k -= 1
        return None

    def leaves(self, table: SniggleTable, pawn: int, target: int, die: int) -> bool:
        """S6 and S21: whether another pawn can play `die` on the board that this move leaves."""
        after = table.copy()
        self.shift(after, pawn, target)
        return self.pick(after, die, pawn) is not None

    def steps(self, table: SniggleTable, piece: int | None = None) -> list[Step]:
        if table.rest:
            found = [
                Step(p, s, table.rest, "go", table.rest, 0) for p, s in self.landings(table, table.rest, table.moved)
            ]
            return [step for step in found if piece in (None, step.piece)]
        a, b = table.roll
        firsts = [(p, s, die, a + b - die) for die in dict.fromkeys((a, b)) for p, s in self.landings(table, die)]
        chosen = firsts if piece is None else [first for first in firsts if first[0] == piece]
        if len(table.playing[table.turn]) > 1:
            both = [Step(p, s, die, "go", die, rest) for p, s, die, rest in chosen if self.leaves(table, p, s, rest)]
            if both or not self.one_die_will_do:
                return both
            if piece is not None and any(self.leaves(table, p, s, rest) for p, s, _, rest in firsts):
                return []
        return [Step(p, s, die, "go", die, 0) for p, s, die, _ in chosen]

    def apply(self, table: SniggleTable, step: Step) -> None:
        self.shift(table, step.piece, step.target)
        if step.rest:
            table.moved, table.rest = step.piece, step.rest
        else:
            self.skip(table, None)

    def skip(self, table: SniggleTable, using: Using | None) -> None:
        """End the turn. A double gives another, played or not (S8)."""
        if using is not None:
            raise InvalidInput("no-cards")
        if table.roll[0] != table.roll[1] and table.winner < 0:
            table.turn = (table.turn + 1) % len(self.players)
        table.roll, table.moved, table.rest = (), -1, 0
        table.turns += 1

    def random_turn(self, table: SniggleTable, chance: Chance) -> None:
        if table.roll and chance() < 0.5:  # a fresh throw is already in random order
            table.roll = table.roll[::-1]
        a, b = table.roll = table.roll or throw(chance)
        first = self.pick(table, a, -1, chance())
        if first is None:
            a, b = b, a
            first = self.pick(table, a, -1, chance())
        if first is not None:
            pawn, target = first
            seat = table.turn
            if len(table.playing[seat]) == 1:
                self.shift(table, pawn, target)
            else:
                before = table.where[:], table.at.copy(), table.zone[:], table.playing[seat]
                self.shift(table, pawn, target)
                if second := self.pick(table, b, pawn, chance()):
                    self.shift(table, second[0], second[1])
                else:
                    # That move strands the other die: only the full list can say what S6 and S7 allow.
                    table.where, table.at, table.zone, table.playing[seat] = before
                    if steps := self.steps(table):
                        step = steps[int(chance() * len(steps))]
                        self.shift(table, step.piece, step.target)
                        if step.rest and (second := self.pick(table, step.rest, step.piece, chance())):
                            self.shift(table, second[0], second[1])
        self.skip(table, None)

    def set_table(self, where: list[int], turn: int, position: Mapping[str, Any]) -> SniggleTable:
        table = SniggleTable(where, turn)
        table.zone = [sum(self.bit[where[pawn]] for pawn in own) for own in self.pieces]
        table.playing = [tuple(pawn for pawn in own if not self.final[where[pawn]]) for own in self.pieces]
        table.roll, table.winner = (), self.winner(table)
        if "roll" in position:
            self.receive(table, position["roll"])
        return table

    def describe(self, table: SniggleTable) -> dict[str, Any]:
        return {"roll": list(table.roll)} if table.roll else {}

    def impossible(self, table: SniggleTable) -> InvalidInput | None:
        for seat, colour in enumerate(self.players):
            if not self.has_room[seat][table.zone[seat]]:
                return InvalidInput("stranded", colour=colour)
        return None

    def waiting(self, table: SniggleTable) -> bool:
        return not table.roll

    def sample(self, table: SniggleTable, chance: Chance) -> tuple[int, int]:
        return throw(chance)

    def receive(self, table: SniggleTable, value: object) -> list[int]:
        with within("roll"):
            if not isinstance(value, list | tuple) or len(value) != 2:
                raise InvalidInput("roll", value=quote(value))
            table.roll = tuple(map(self.read_using, value))
        return list(table.roll)

    def suppose(self, table: SniggleTable, using: Using) -> SniggleTable:
        table.roll, table.rest = (int(using),) * 2, int(using)
        return table

    def read_using(self, value: object) -> int:
        try:
            return words.whole(value, 1, 6)
        except InvalidInput:
            raise InvalidInput("die", value=quote(value)) from None

    def means(self, table: SniggleTable) -> list[Using]:
        return [table.rest] if table.rest else list(dict.fromkeys(table.roll))

    def path(self, table: SniggleTable, step: Step) -> Sequence[int]:
        return self.tables.paths[table.where[step.piece]][step.length][step.target]

    def refuse(self, table: SniggleTable, piece: int, target: int, using: Using) -> Refusal:
        return reasons.refuse(self, table, piece, target, int(using))

    def cites(self, table: SniggleTable, step: Step) -> set[str]:
        return reasons.cites(self, table, step)

    def refuse_skip(self, table: SniggleTable) -> Refusal | None:
        return self.no("S13", "must-move") if self.steps(table) else None
