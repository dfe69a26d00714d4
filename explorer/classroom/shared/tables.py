"""Games that are played from several devices and never leave the server, and the league that pairs their players."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, groupby
from typing import Any, NamedTuple

import networkx as nx

from explorer.engine import Game, InvalidInput, Rules, parsing
from explorer.files import positions, records

Event = Sequence[object] | None
"""A move or a pass, as a saved game writes it; or None, to throw or draw."""
FRIENDS_TABLE = 1  # the only table of a game among friends
MOST_SEEDS = 50  # under some house rules, the same colour always starts


class Seat(NamedTuple):
    """With neither, it is free. With both, the computer keeps it for a pupil."""

    pupil: int | None = None
    computer: bool = False


@dataclass(frozen=True)
class GameTable:
    id: int
    game: Game
    seats: Mapping[str, Seat]  # by colour

    def colour_of(self, pupil: int) -> str | None:
        return next((colour for colour, seat in self.seats.items() if seat.pupil == pupil), None)

    def pupils(self) -> set[int]:
        return {seat.pupil for seat in self.seats.values() if seat.pupil is not None}

    def free(self) -> list[str]:
        return [] if self.game.winners else [colour for colour, seat in self.seats.items() if seat == Seat()]

    @property
    def computer_to_play(self) -> bool:
        return self.seats[self.game.turn].computer and not self.game.winners

    def with_seat(self, colour: str, seat: Seat) -> "GameTable":
        return replace(self, seats={**self.seats, parsing.one_of(colour, self.seats): seat})

    def after(self, pupil: int, event: Event) -> "GameTable":
        """Only the pupil whose turn it is may act, only as the rules allow, and nobody chooses the luck."""
        game = self.game
        if self.seats[game.turn] != Seat(pupil) or (event is not None and event[0] == "chance"):
            raise InvalidInput("not-your-turn")
        if event is not None:
            return replace(self, game=records.replay(game, event))
        game = game.receive()
        while game.waiting and game.turn == self.game.turn:
            game = game.receive()
        return replace(self, game=game)

    def data(self) -> dict[str, object]:
        return {"game": records.record(self.game), "chairs": dict(self.seats)}


def new_table(number: int, rules: Rules, seats: Sequence[Seat], starter: str = "") -> GameTable:
    """The seed is far too large to be found from one's own cards. It is drawn again until `starter` moves first."""
    for _ in range(MOST_SEEDS):
        game = positions.new_game(rules, secrets.randbits(63))
        if starter in ("", game.turn):
            break
    return GameTable(number, game, dict(zip(rules.players, seats, strict=True)))


def random_seating(pupils: Sequence[int], players: int) -> list[list[Seat]]:
    """At random, over as few tables as will do and evenly. The computer takes the seats left over."""
    shuffled, count = secrets.SystemRandom().sample(pupils, len(pupils)), -(-len(pupils) // players)
    groups = [[Seat(pupil) for pupil in shuffled[n::count]] for n in range(count)]
    return [group + [Seat(computer=True)] * (players - len(group)) for group in groups]


def read_table(number: int, data: Mapping[str, Any]) -> GameTable:
    seats = {colour: Seat(*seat) for colour, seat in data["chairs"].items()}
    return GameTable(number, records.read_lines(data["game"])[0], seats)


COMPUTER = 0  # in place of a pupil's id
PODIUM = 3  # pupils who may share the first place and be named, in a class of any size
MOST_NAMED = 8  # pupils in the standings that the class is shown


class Match(NamedTuple):
    first: int  # who has the first colour
    second: int
    starter: int  # who moves first
    table: int = 0  # none for a game on paper
    winner: int | None = None

    @property
    def players(self) -> tuple[int, int]:
        return self.first, self.second

    def opponent(self, player: int) -> int:
        return self.second if player == self.first else self.first


Rounds = Sequence[Sequence[Match]]


def _matches(rounds: Rounds) -> list[Match]:
    return [match for matches in rounds for match in matches]


def points(rounds: Rounds) -> Counter[int]:
    return Counter(match.winner for match in _matches(rounds) if match.winner)


def _excess(advantages: Iterable[tuple[int, int]]) -> Counter[int]:
    """How many more times each pupil had an advantage than had it against them."""
    excess: Counter[int] = Counter()
    for having, lacking in advantages:
        excess[having] += 1
        excess[lacking] -= 1
    excess[COMPUTER] = 0
    return excess


def pairings(rounds: Rounds, pupils: Collection[int]) -> list[Match]:
    """Before all, those who have not met; then like scores; then those who are owed opposite colours and first moves.

    If the number is odd, the computer plays, with no points: so it meets the lowest score that it has not met yet.
    """
    played, scores = _matches(rounds), points(rounds)
    met = Counter(frozenset(match.players) for match in played)
    colours = _excess(match.players for match in played)
    starts = _excess((match.starter, match.opponent(match.starter)) for match in played)
    luck = secrets.SystemRandom()
    players = luck.sample(sorted(pupils), len(pupils)) + [COMPUTER] * (len(pupils) % 2)
    graph: nx.Graph[int] = nx.Graph()
    for one, other in combinations(players, 2):
        clashes = sum(max(0, excess[one] * excess[other]) for excess in (colours, starts))
        cost = 10**9 * met[frozenset((one, other))] + 10**3 * (scores[one] - scores[other]) ** 2 + clashes
        graph.add_edge(one, other, weight=cost)
    matches = []
    for pair in sorted(nx.min_weight_matching(graph), key=max):  # not by score, since the class sees the order
        first, second = sorted(luck.sample(pair, 2), key=colours.__getitem__)
        matches.append(Match(first, second, min(luck.sample(pair, 2), key=starts.__getitem__)))
    return matches


class Standing(NamedTuple):
    """The pupils who have the same points."""

    place: int
    points: int
    pupils: list[int]
    at_top: bool  # whether the class may be shown their names


def standings(rounds: Rounds, pupils: Collection[int]) -> list[Standing]:
    """Of those who have played. Leaders aside, fewer than half are at the top: more would tell who is last."""
    scores, entered = points(rounds), {player for match in _matches(rounds) for player in match.players}
    ranked = sorted(entered & set(pupils), key=lambda pupil: (-scores[pupil], pupil))
    most, above, found = min(MOST_NAMED, (len(ranked) - 1) // 2), 0, []
    for score, group in groupby(ranked, scores.__getitem__):
        level = list(group)
        at_top = above + len(level) <= most or (not above and len(level) <= PODIUM)
        found.append(Standing(above + 1, score, level, score > 0 and at_top))
        above += len(level)
    return found
