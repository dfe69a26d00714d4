"""The fast path of Pegs & Marbles, for listing moves, odds and simulations. The rules themselves are in laws.py.

It shares no code with the laws, and tests/engine/test_laws.py holds the two equal.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise

from explorer.analysis.exact import holding
from explorer.analysis.jobs import Work
from explorer.analysis.placement import after_captures, is_ours
from explorer.engine import DieOrCard, InvalidInput, Rules, State, Step, within
from explorer.engine.board import Lazy
from explorer.engine.kit import Chance
from explorer.games.pegs.actions import read_action
from explorer.kits.cards import PLAY, RANKS, Cards, CardState

Walk = tuple[int, tuple[int, ...]]
"""Where a marble ends, and the holes that it passes on the way."""
Opening = tuple[str, int, int]
"""A way to begin a card: the verb, the holes (negative for backward), and the holes left for a second marble."""


class PastEntry(tuple[int, ...]):
    """The holes passed by a walk that stays on the track after the marble's entry."""


def _parts(actions: Iterable[str]) -> tuple[Opening, ...]:
    found: list[Opening] = []
    for verb, n in map(read_action, actions):
        if verb == "split":
            found += [("forward", first, n - first) for first in range(1, n)]
        elif verb == "split back":
            found += [("back", -first, first - n) for first in range(1, n)]
        elif verb == "opposite":
            found += [("forward", first, first - n) for first in range(1, n)]
            found += [("back", -first, n - first) for first in range(1, n)]
        elif verb != "again":
            found.append((verb, -n if verb == "back" else n, 0))
    return tuple(found)


def _whole_splits(parts: Sequence[Opening]) -> tuple[int, ...]:
    """The whole counts of a card that must be split; none if one marble can take the card anyway."""
    if any(first and not rest for _, first, rest in parts):
        return ()
    return tuple(dict.fromkeys(abs(first) + abs(rest) for _, first, rest in parts if rest))


class FastPegs(Rules[CardState]):
    """The rules of Pegs & Marbles, from precomputed walks."""

    kit: Cards

    def compile(self) -> None:
        board, count = self.board, len(self.players)
        self.on_track = [kind == "track" for kind in board.kind]
        self.in_goal = [kind == "goal" for kind in board.kind]
        self.exits = [board.edges[starts[0]][0][0] for starts in self.starts]
        turn_in = {board.colour[to]: hole for hole, edges in enumerate(board.edges) for to, k in edges if k == "finish"}
        self.entries = [turn_in[colour] for colour in self.players]
        self.team_marbles = [[marble for other in team for marble in self.pieces[other]] for team in self.team]
        self.helps_always = self.options["help_partner"] == "always" or not self.teams
        self.may_pass_own: bool = self.options["pass_own"]
        self.must_turn_in = self.options["pass_goal"] == "when_blocked"
        self.own_blocks: bool = self.options["land_on_own"] == "blocked"
        self.to_entry = self.options["land_on_partner"] == "to_entry"
        obstacles = not self.may_pass_own or self.must_turn_in or self.own_blocks or self.to_entry
        self.track_is_open = self.helps_always and not obstacles
        self.free_release: int = self.options["free_release"]
        self.parts = {card: _parts(actions) for card, actions in self.options["cards"].items()}
        self.free_parts = {
            card: tuple(dict.fromkeys((*parts, ("release", 0, 0)))) for card, parts in self.parts.items()
        }
        # With no marble out, only a leap can be played; with one, no split.
        self.parts_with = [
            {card: tuple(part for part in parts if not part[1]) for card, parts in self.parts.items()},
            {card: tuple(part for part in parts if not part[2]) for card, parts in self.parts.items()},
        ]
        self.again = {card for card, actions in self.options["cards"].items() if "again" in actions}
        lone = self.parts.items() if self.options["lone_split"] else ()
        self.lone = {card: counts for card, parts in lone if (counts := _whole_splits(parts))}
        self.walks = [Lazy(partial(self._walk_table, seat)) for seat in range(count)]
        with within("rules.cards"):
            self._check_finishable()

    def _check_finishable(self) -> None:
        """Refuse the cards only if a goal hole stays out of reach even with every help from other marbles."""
        several = len(self.team_marbles[0]) > 1
        every = {part for card in +self.kit.pack for part in self.parts[card] if several or not part[2]}
        verbs = {verb for verb, _, _ in every}
        if "release" not in verbs and not self.options["free_release"]:
            raise InvalidInput("no-release")
        lengths = {n for _, first, rest in every for n in (first, rest) if n}
        lengths |= {n for card in +self.kit.pack for n in self.lone.get(card, ())}
        reached = [{hole} for hole in self.exits]
        if self.teams and self.to_entry:
            reached = [{*holes, entry} for holes, entry in zip(reached, self.entries, strict=True)]
        # A seat is like any other, unless its marbles can take the place of another's.
        seats = range(len(reached) if verbs & {"jump", "swap"} else 1)
        frontier = [(seat, hole) for seat in seats for hole in reached[seat]]
        missing = set(self.board.squares("goal", self.players[0]))
        while frontier and missing:
            seat, hole = frontier.pop(0)
            found = [(seat, end) for n in lengths for end, _ in self.walks[seat][n][hole]]
            found += [(other, hole) for other in seats if self.on_track[hole]]
            for other, end in found:
                if end not in reached[other]:
                    reached[other].add(end)
                    frontier.append((other, end))
            missing -= reached[0]
        if missing:
            raise InvalidInput("no-way-home", square=self.name(min(missing)))

    def _walk_table(self, seat: int, length: int) -> Lazy[int, tuple[Walk, ...]]:
        return Lazy(lambda hole: self._walk(seat, hole, length))

    def _walk(self, seat: int, hole: int, length: int) -> tuple[Walk, ...]:
        """P15 and P16: where the graph leads in exactly `length` holes, backward if negative."""
        board, colour, pass_goal = self.board, self.players[seat], self.options["pass_goal"]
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
        return tuple((path[-1], self._passed(seat, path, length)) for path in paths)

    def _passed(self, seat: int, path: tuple[int, ...], length: int) -> tuple[int, ...]:
        past = length > 0 and any(a == self.entries[seat] and self.on_track[b] for a, b in pairwise(path))
        return PastEntry(path[1:-1]) if past else path[1:-1]

    def movers(self, state: CardState) -> list[int]:
        """P19: the marbles that the player may move."""
        if self.helps_always:
            return self.team_marbles[state.turn]
        for seat in self.team[state.turn]:
            for marble in self.pieces[seat]:
                if not self.in_goal[state.where[marble]]:
                    return self.pieces[seat]
        return []

    def stop(self, state: CardState, marble: int, target: int, passed: Sequence[int] = ()) -> bool:
        """Whether anything keeps this marble from passing these holes and ending on `target`."""
        at, seats = state.at, self.seat
        if self.must_turn_in and isinstance(passed, PastEntry):
            walks = self.walks[seats[marble]][len(passed) + 1][state.where[marble]]
            if any(not isinstance(way, PastEntry) and not self.stop(state, marble, end, way) for end, way in walks):
                return True
        if not self.may_pass_own:
            for hole in passed:
                if hole in at and seats[at[hole]] == seats[marble] and at[hole] != marble:
                    return True
        if target not in at or at[target] == marble:
            return False
        if self.in_goal[target]:
            return True
        if seats[at[target]] == seats[marble]:
            return self.own_blocks
        if self.to_entry and self.side[seats[at[target]]] == self.side[seats[marble]]:
            return not self._land(state.where[:], at.copy(), marble, target)
        return False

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

    def shift(self, state: CardState, marble: int, target: int, verb: str = "forward") -> None:
        where, at = state.where, state.at
        if verb == "swap":
            source, other = where[marble], at[target]
            where[marble], at[target], where[other], at[source] = target, marble, source, other
            return
        self._land(where, at, marble, target)
        if self.in_goal[target] and all([self.in_goal[where[m]] for m in self.team_marbles[state.turn]]):  # noqa: C419
            state.winner = self.side[state.turn]

    def may_leap(self, state: CardState, marble: int, verb: str) -> bool:
        hole = state.where[marble]
        return self.on_track[hole] or (hole == self.home[marble] and verb == "jump" and self.options["jump_from_start"])

    def leaps(self, state: CardState, marble: int, verb: str) -> list[Walk]:
        """Where a release (P6), a jump (P13) or a swap (H1) may aim."""
        seat = self.seat[marble]
        if verb == "release":
            return [(self.exits[seat], ())] if state.where[marble] == self.home[marble] else []
        if not self.may_leap(state, marble, verb):
            return []
        group = range(len(self.side)) if verb == "swap" or self.options["jump_on_partner"] else self.side
        own, on_track = group[seat], self.on_track
        return [(s, ()) for s, other in zip(state.where, self.seat, strict=True) if on_track[s] and group[other] != own]

    def pick(self, state: CardState, length: int, moved: int, luck: float = 0.0) -> tuple[int, int] | None:
        """Some other marble that can go `length` holes, and where it ends."""
        movers, where = self.movers(state), state.where
        first = int(luck * len(movers))
        for n in range(first, first - len(movers), -1):
            marble = movers[n]
            if marble != moved:
                walks = self.walks[self.seat[marble]][length][where[marble]]
                for target, passed in walks if luck * len(movers) - first < 0.5 else walks[::-1]:
                    if not self.stop(state, marble, target, passed):
                        return marble, target
        return None

    def second_part(
        self, state: CardState, marble: int, target: int, rest: int, luck: float = 0.0
    ) -> tuple[int, int] | None:
        """P17: a way to finish a split on the board that its first part leaves."""
        after = State.copy(state)  # the marbles alone: the cards are slow to copy, and do not matter here
        self._land(after.where, after.at, marble, target)
        return self.pick(after, rest, marble, luck)

    def surely_follows(self, state: CardState, marble: int, target: int, rest: int) -> bool:
        """Whether a marble that the first part spares can end the second on the track, where nothing stops it."""
        if self.track_is_open:
            for other in self.team_marbles[state.turn]:
                if other != marble and (hole := state.where[other]) != target:
                    for end, _ in self.walks[self.seat[other]][rest][hole]:
                        if self.on_track[end]:
                            return True
        return False

    def parts_now(self, state: CardState) -> dict[str, tuple[Opening, ...]]:
        if state.rest:
            return {state.card: (("forward" if state.rest > 0 else "back", state.rest, 0),)}
        return self.free_parts if 0 < self.free_release <= state.idle[state.turn] else self.parts

    def steps(self, state: CardState, piece: int | None = None) -> list[Step]:
        where, at, home, seats = state.where, state.at, self.home, self.seat
        out, waiting = [], {}
        for marble in self.movers(state):
            if marble != state.moved and (piece is None or piece == marble):
                if where[marble] == home[marble]:
                    waiting[seats[marble]] = marble  # marbles in one start area are alike, so one stands for all
                else:
                    out.append(marble)
        parts_of, walks, found = self.parts_now(state), self.walks, []
        watch_way = self.must_turn_in or not self.may_pass_own
        every = [*out, *waiting.values()]
        if piece is None and self.helps_always and len(out) < 2 and parts_of is self.parts:
            parts_of = self.parts_with[len(out)]
        for card in self.kit.dice_or_cards(state):
            for verb, length, rest in parts_of[str(card)]:
                for marble in out if length else every:
                    aims = walks[seats[marble]][length][where[marble]] if length else self.leaps(state, marble, verb)
                    for target, passed in aims:
                        if (watch_way or target in at) and verb != "swap" and self.stop(state, marble, target, passed):
                            continue
                        first = state, marble, target, rest
                        if not rest or self.surely_follows(*first) or self.second_part(*first):
                            found.append(Step(marble, target, card, verb, length, rest))
            if card in self.lone and not state.rest:
                found += [step for step in self.lone_steps(state, str(card)) if piece in (None, step.piece)]
        return found

    def lone_steps(self, state: CardState, card: str) -> list[Step]:
        """P12 with `lone_split`: the whole card, if only one marble can take any of it."""
        counts = self.lone[card]
        free = [
            (marble, target, length)
            for length in dict.fromkeys((*counts, *(first for _, first, _ in self.parts[card] if first)))
            for marble in self.movers(state)
            for target, passed in self.walks[self.seat[marble]][length][state.where[marble]]
            if not self.stop(state, marble, target, passed)
        ]
        if len({marble for marble, _, _ in free}) > 1:
            return []
        return [Step(marble, target, card, "forward", length, 0) for marble, target, length in free if length in counts]

    def apply(self, state: CardState, step: Step) -> None:
        self.shift(state, step.piece, step.target, step.verb)
        state.idle[state.turn] = 0
        if step.rest:
            state.card, state.moved, state.rest = str(step.using), step.piece, step.rest
        else:
            self.kit.end_turn(state, str(step.using), step.using in self.again)

    def random_turn(self, state: CardState, chance: Chance) -> None:
        if self.lone:
            return super().random_turn(state, chance)
        if state.stage != PLAY:
            self.kit.get_ready(state, chance)
        where, home, seats, walks = state.where, self.home, self.seat, self.walks
        hand, movers, parts_of = state.hands[state.turn], self.movers(state), self.parts_now(state)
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
                    aims = walks[seats[marble]][length][where[marble]] if length else self.leaps(state, marble, verb)
                    if not aims:
                        continue
                    if len(aims) > 1:
                        k = int(chance() * len(aims))
                        aims = [*aims[k:], *aims[:k]]
                    for target, passed in aims:
                        if verb != "swap" and self.stop(state, marble, target, passed):
                            continue
                        second = self.second_part(state, marble, target, rest, chance()) if rest else None
                        if second or not rest:
                            self.shift(state, marble, target, verb)
                            if second:
                                self.shift(state, second[0], second[1])
                            state.idle[state.turn] = 0
                            return self.kit.end_turn(state, card, card in self.again)
        return self.kit.lose_turn(state, hand[n])

    def may_skip(self, state: CardState, steps: Sequence[Step] = ()) -> bool:
        compulsory = self.options["joker_compulsory"]
        return not state.rest and not any(compulsory or step.using != "joker" for step in steps or self.steps(state))

    def skip(self, state: CardState, using: DieOrCard | None) -> None:
        self.kit.lose_turn(state, using)

    def displaced(self, state: CardState, step: Step) -> list[tuple[int, int]]:
        return super().displaced(state, step) if step.target in state.at else []

    def path(self, state: CardState, step: Step) -> Sequence[int]:
        source = state.where[step.piece]
        for target, passed in self.walks[self.seat[step.piece]][step.length][source] if step.length else ():
            if target == step.target:
                return source, *passed, target
        return source, step.target  # a leap


def _landed_on(rules: FastPegs, before: CardState, steps: tuple[Step, ...], after: CardState) -> set[int]:
    """The holes on which this turn puts a marble, whether it moves it or displaces it."""
    middle = before.copy()
    rules.apply(middle, steps[0])
    moves = [*zip(before.where, middle.where, strict=True), *zip(middle.where, after.where, strict=True)]
    return {now for was, now in moves if was != now} | {step.target for step in steps}


def _hitting_cards(rules: FastPegs, state: CardState, attacker: int) -> Work[dict[int, set[str]]]:
    """For each track hole, the cards with which the attacker could hit a marble there."""
    hits: dict[int, set[str]] = defaultdict(set)
    anywhere = set()
    for card in RANKS:
        yield None
        before = holding(rules, state, attacker, card)
        for steps, after in rules.whole_turns(before):
            if steps[0].verb != "swap":
                for hole in _landed_on(rules, before, steps, after):
                    hits[hole].add(card)
        if ("jump", 0, 0) in rules.parts[card] and any(rules.may_leap(state, m, "jump") for m in rules.movers(before)):
            anywhere.add(card)
    return {hole: hits[hole] | anywhere for hole in rules.board.squares("track")}


def danger(rules: FastPegs, state: CardState, attackers: list[int], _: int) -> Work[dict[str, Fraction]]:
    """For each track hole, the chance that a full hand of unseen cards lets the attacker hit a marble there."""
    if state.winner >= 0:
        return {}
    cards = yield from _hitting_cards(rules, state, attackers[0])
    holes = {hole for hole in cards if hole not in state.at or is_ours(rules, state, hole)}
    captures = list(after_captures(rules, state))
    for n, (hole, there) in enumerate(captures):
        assert isinstance(there, CardState)
        yield n / len(captures)
        cards[hole] = (yield from _hitting_cards(rules, there, attackers[0]))[hole]
        holes.add(hole)
    chance = rules.kit.chances_of_opponent(state)
    return {rules.board.ids[hole]: odds for hole in cards if hole in holes and (odds := chance(cards[hole]))}
