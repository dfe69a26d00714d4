"""A class's league: its rounds, who meets whom next, and the standings. A win is a point."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

import networkx as nx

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


def next_round(rounds: Rounds, pupils: Collection[int]) -> list[Match]:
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
