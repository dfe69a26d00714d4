"""The rules of Pegs & Marbles. `stop` alone decides whether a marble may land; everything else asks it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from explorer.engine import words
from explorer.engine.board import Lazy, Plan
from explorer.engine.errors import within
from explorer.engine.moves import Refusal, Step, Using
from explorer.engine.rules import Chance
from explorer.games.pegs import cards, reasons
from explorer.games.pegs.dealing import PLAY, Dealing, PegsTable
from explorer.games.pegs.options import OPTIONS, check_finishable, read_options

Walk = tuple[int, tuple[int, ...]]
"""Where a marble ends, and the holes that it passes on the way."""


class PegsRules(Dealing):
    game = "pegs"
    MARKS: ClassVar = (
        {f"P{n}": "sheet" for n in range(1, 20)}
        | dict.fromkeys(("P1", "P2", "P4", "P5", "P7", "P11", "P13", "P14", "P15", "P19"), "both")
        | dict.fromkeys(("P16", "P17"), "reading")
        | dict.fromkeys(("H1", "H2"), "option")
    )
    OPTIONS: ClassVar = OPTIONS
    MOST_PLAYERS, PLAYERS_RULE, WIN_RULE, TURN_RULE = 8, "P1", "P18", "P5"
    TEAMS = True

    def __init__(self, plan: Plan, players: object, teams: object = None, options: object = None) -> None:
        super().__init__(plan, players, teams, options)
        board, count = self.board, len(self.players)
        self.on_track = [kind == "track" for kind in board.kind]
        self.in_goal = [kind == "goal" for kind in board.kind]
        self.home = [hole for starts in self.starts for hole in starts]
        self.exits = [board.edges[starts[0]][0][0] for starts in self.starts]
        turn_in = {board.colour[to]: hole for hole, edges in enumerate(board.edges) for to, k in edges if k == "finish"}
        self.entries = [turn_in[colour] for colour in self.players]
        clockwise = [[(seat + n) % count for n in range(count)] for seat in range(count)]
        self.team = [
            [other for other in clockwise[seat] if self.side[other] == self.side[seat]] for seat in range(count)
        ]
        self.team_marbles = [[marble for other in team for marble in self.pieces[other]] for team in self.team]
        self.helps_always = self.options["help_partner"] == "always" or not self.teams
        self.may_pass_own: bool = self.options["pass_own"]
        self.own_blocks = self.options["land_on_own"] == "blocked"
        self.to_entry = self.options["land_on_partner"] == "to_entry"
        self.free_release: int = self.options["free_release"]
        self.parts = {card: cards.parts(actions) for card, actions in self.options["cards"].items()}
        self.free_parts = {
            card: tuple(dict.fromkeys((*parts, ("release", 0, 0)))) for card, parts in self.parts.items()
        }
        self.walks = [Lazy(partial(self._walk_table, seat)) for seat in range(count)]
        self.to_go: Lazy[int, dict[int, int]] = Lazy(
            lambda seat: board.distances(board.squares("goal", self.players[seat])[-1:])
        )
        with within("rules"):
            self.open_decks()
            with within("cards"):
                check_finishable(self)

    @classmethod
    def read_options(cls, written: object) -> dict[str, Any]:
        return read_options(written)

    def changes(self) -> dict[str, Any]:
        table = {card: does for card, does in self.options["cards"].items() if set(does) != set(cards.SHEET[card])}
        return super().changes() | ({"cards": table} if table else {})

    def changes_to(self, rule: str) -> dict[str, Any]:
        table = {
            card: does
            for card, does in self.changes().get("cards", {}).items()
            if cards.RULE_OF[card] == rule or {"H1": "swap", "P6": "release"}.get(rule) in does
        }
        return super().changes_to(rule) | ({"cards": table} if table else {})

    def _walk_table(self, seat: int, length: int) -> Lazy[int, tuple[Walk, ...]]:
        return Lazy(lambda hole: self.walk(seat, hole, length, self.options["pass_goal"]))

    def walk(self, seat: int, hole: int, length: int, pass_goal: bool) -> tuple[Walk, ...]:
        """P15 and P16: where the graph leads in exactly `length` holes, backward if negative."""
        board, colour = self.board, self.players[seat]
        paths: list[tuple[int, ...]] = [(hole,)] if board.kind[hole] != "start" else []
        for _ in range(abs(length)):
            paths = [
                (*path, after)
                for path in paths
                for after, kind in board.edges[path[-1]]
                if (kind == "backward") == (length < 0)
                and board.colour[after] in (None, colour)
                and (pass_goal or kind != "forward" or path[-1] != self.entries[seat])
            ]
        return tuple((path[-1], path[1:-1]) for path in paths)

    def movers(self, table: PegsTable) -> list[int]:
        """P19: the marbles that the player may move."""
        if self.helps_always:
            return self.team_marbles[table.turn]
        for seat in self.team[table.turn]:
            for marble in self.pieces[seat]:
                if not self.in_goal[table.where[marble]]:
                    return self.pieces[seat]
        return []

    def stop(self, table: PegsTable, marble: int, target: int, passed: Sequence[int] = ()) -> str | None:
        """What keeps this marble from passing these holes and ending on `target`, if anything."""
        at, seats = table.at, self.seat
        if not self.may_pass_own:
            for hole in passed:
                if hole in at and seats[at[hole]] == seats[marble] and at[hole] != marble:
                    return "pass-own"
        if target not in at or at[target] == marble:
            return None
        if self.in_goal[target]:
            return "goal-taken"
        if seats[at[target]] == seats[marble]:
            return "own-marble" if self.own_blocks else None
        if self.to_entry and self.side[seats[at[target]]] == self.side[seats[marble]]:
            return None if self._land(table.where[:], at.copy(), marble, target) else "entry-taken"
        return None

    def _land(self, where: list[int], at: dict[int, int], marble: int, target: int) -> bool:
        """P14: put the marble down, and each marble that it displaces in turn. False if a partner has no room."""
        del at[where[marble]]
        while True:
            hit = at.get(target)
            where[marble], at[target] = target, marble
            if hit is None:
                return True
            seat, lander = self.seat[hit], self.seat[marble]
            if self.to_entry and seat != lander and self.side[seat] == self.side[lander]:
                entry = self.entries[seat]
                if entry == target or (entry in at and self.seat[at[entry]] == seat):
                    return False
                marble, target = hit, entry
            else:
                marble, target = hit, self.home[hit]

    def shift(self, table: PegsTable, marble: int, target: int, verb: str = "forward") -> None:
        where, at = table.where, table.at
        if verb == "swap":
            source, other = where[marble], at[target]
            where[marble], at[target], where[other], at[source] = target, marble, source, other
            return
        self._land(where, at, marble, target)
        if self.in_goal[target] and all([self.in_goal[where[m]] for m in self.team_marbles[table.turn]]):  # noqa: C419
            table.winner = self.side[table.turn]

    def may_leap(self, table: PegsTable, marble: int, verb: str) -> bool:
        hole = table.where[marble]
        return self.on_track[hole] or (hole == self.home[marble] and verb == "jump" and self.options["jump_from_start"])

    def leaps(self, table: PegsTable, marble: int, verb: str) -> list[Walk]:
        """Where a release (P6), a jump (P13) or a swap (H1) may aim."""
        seat = self.seat[marble]
        if verb == "release":
            return [(self.exits[seat], ())] if table.where[marble] == self.home[marble] else []
        if not self.may_leap(table, marble, verb):
            return []
        group = range(len(self.side)) if verb == "swap" or self.options["jump_on_partner"] else self.side
        own, on_track = group[seat], self.on_track
        return [(s, ()) for s, other in zip(table.where, self.seat, strict=True) if on_track[s] and group[other] != own]

    def aims(self, table: PegsTable, marble: int, verb: str, length: int) -> Sequence[Walk]:
        return self.walks[self.seat[marble]][length][table.where[marble]] if length else self.leaps(table, marble, verb)

    def pick(self, table: PegsTable, length: int, moved: int, luck: float = 0.0) -> tuple[int, int] | None:
        """Some other marble that can go `length` holes, and where it ends."""
        movers, where = self.movers(table), table.where
        first = int(luck * len(movers))
        for n in range(first, first - len(movers), -1):
            marble = movers[n]
            if marble != moved:
                walks = self.walks[self.seat[marble]][length][where[marble]]
                for target, passed in walks if luck * len(movers) - first < 0.5 else walks[::-1]:
                    if not self.stop(table, marble, target, passed):
                        return marble, target
        return None

    def second_part(
        self, table: PegsTable, marble: int, target: int, rest: int, luck: float = 0.0
    ) -> tuple[int, int] | None:
        """P17: a way to finish a split on the board that its first part leaves."""
        where, at = table.where, table.at
        table.where, table.at = where[:], at.copy()
        self._land(table.where, table.at, marble, target)
        found = self.pick(table, rest, marble, luck)
        table.where, table.at = where, at
        return found

    def parts_now(self, table: PegsTable) -> dict[str, tuple[cards.Part, ...]]:
        if table.rest:
            return {table.card: (("forward" if table.rest > 0 else "back", table.rest, 0),)}
        return self.free_parts if 0 < self.free_release <= table.idle[table.turn] else self.parts

    def steps(self, table: PegsTable, piece: int | None = None) -> list[Step]:
        movers = [marble for marble in self.movers(table) if marble != table.moved and piece in (None, marble)]
        # Marbles in one start area are alike, so one stands for them all.
        waiting = {self.seat[marble]: marble for marble in movers if table.where[marble] == self.home[marble]}
        movers = [marble for marble in movers if table.where[marble] != self.home[marble]] + list(waiting.values())
        parts = self.parts_now(table)
        return [
            Step(marble, target, card, verb, length, rest)
            for card in self.means(table)
            for verb, length, rest in parts[str(card)]
            for marble in movers
            for target, passed in self.aims(table, marble, verb, length)
            if (verb == "swap" or not self.stop(table, marble, target, passed))
            and (not rest or self.second_part(table, marble, target, rest))
        ]

    def apply(self, table: PegsTable, step: Step) -> None:
        self.shift(table, step.piece, step.target, step.verb)
        table.idle[table.turn] = 0
        if step.rest:
            table.card, table.moved, table.rest = str(step.using), step.piece, step.rest
        else:
            self.spend(table, str(step.using))

    def random_turn(self, table: PegsTable, chance: Chance) -> None:
        if table.stage != PLAY:
            self.get_ready(table, chance)
        where, home, seats, walks = table.where, self.home, self.seat, self.walks
        hand, movers, parts_of = table.hands[table.turn], self.movers(table), self.parts_now(table)
        n = int(chance() * len(movers))
        movers = movers[n:] + movers[:n]
        out = [marble for marble in movers if where[marble] != home[marble]]
        n, luck = int(chance() * len(hand)), chance()
        for card in hand[n:] + hand[:n]:
            parts = parts_of[card]
            if len(parts) > 1:
                k = int(luck * len(parts))
                parts = parts[k:] + parts[:k]
            for verb, length, rest in parts:
                if rest and len(out) < 2 and self.helps_always:
                    continue
                for marble in out if length else movers:
                    aims = walks[seats[marble]][length][where[marble]] if length else self.leaps(table, marble, verb)
                    if not aims:
                        continue
                    if len(aims) > 1:
                        k = int(chance() * len(aims))
                        aims = [*aims[k:], *aims[:k]]
                    for target, passed in aims:
                        if verb != "swap" and self.stop(table, marble, target, passed):
                            continue
                        second = self.second_part(table, marble, target, rest, chance()) if rest else None
                        if second or not rest:
                            self.shift(table, marble, target, verb)
                            if second:
                                self.shift(table, second[0], second[1])
                            table.idle[table.turn] = 0
                            return self.spend(table, card)
        return self.skip(table, hand[n])

    def refuse_skip(self, table: PegsTable) -> Refusal | None:
        """P7."""
        if table.rest:
            return self.no("P17", "finish-turn")
        for step in self.steps(table):
            if step.using != "joker" or self.options["joker_compulsory"]:
                return self.no("P7", "must-play", mark="reading", card=step.using)
        return None

    def name(self, square: int) -> str:
        name = self.board.ids[square].rpartition("-")[2]
        return "start" if name.startswith("start") else name

    def locate(self, name: object, piece: int) -> int:
        word = words.fold(name[:40]).replace("_", "").replace("arrivee", "goal") if isinstance(name, str) else ""
        if word in ("start", "depart"):
            return self.home[piece]
        if word == f"{self.colour_of(piece)}start":
            return self.home[piece]
        if word.endswith("start") and word[:-5] in self.players:
            return self.starts[self.players.index(word[:-5])][0]
        if word.startswith("goal") and (goal := f"{self.colour_of(piece)}-{word}") in self.board.index:
            return self.board.index[goal]
        return self.board.square(name)

    def place(self, pieces: object) -> list[int]:
        where = super().place(pieces)
        return [self.home[marble] if self.board.kind[hole] == "start" else hole for marble, hole in enumerate(where)]

    def key(self, table: PegsTable) -> tuple[int, ...]:
        size, found = len(self.board.ids), zip(self.seat, table.where, self.home, strict=True)
        return tuple(sorted([seat * size + hole for seat, hole, home in found if hole != home]))

    def path(self, table: PegsTable, step: Step) -> Sequence[int]:
        aims = self.aims(table, step.piece, step.verb, step.length)
        return table.where[step.piece], *next(passed for target, passed in aims if target == step.target), step.target

    def refuse(self, table: PegsTable, piece: int, target: int, using: Using) -> Refusal:
        return reasons.refuse(self, table, piece, target, str(using))

    def cites(self, table: PegsTable, step: Step) -> set[str]:
        return reasons.cites(self, table, step)
