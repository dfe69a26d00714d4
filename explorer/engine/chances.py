"""The results of exact odds, for any game."""

from collections.abc import Set
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Protocol

from explorer.engine.kit import Draw
from explorer.text.tables import Row, Tabular, chance_columns

Solved = dict[tuple[int, tuple[int, ...]], float]
"""An ending of two players: for the seat to throw and a position's `key`, the first seat's chance of winning."""


@dataclass(frozen=True)
class Prospect:
    """One roll or card: how likely it is, how many positions it can lead to, and how many of those hit an opponent."""

    chance: Fraction
    outcomes: int
    captures: int


class Prospects(Tabular, dict[Draw, Prospect]):
    """A Prospect for each roll or rank."""

    @property
    def rows(self) -> list[Row]:
        return [
            ({"card": draw} if isinstance(draw, str) else {"roll": "-".join(map(str, draw))})
            | chance_columns(prospect.chance)
            | {"outcomes": prospect.outcomes, "captures": prospect.captures}
            for draw, prospect in self.items()
        ]


class Chances(Tabular, dict[str, Fraction]):
    """A chance for each square. Its rows put the highest first."""

    @property
    def rows(self) -> list[Row]:
        ranked = sorted(self.items(), key=lambda item: -item[1])
        return [{"square": square} | chance_columns(chance) for square, chance in ranked]


@dataclass(frozen=True)
class Odds(Tabular):
    """Exact chances for the player to move.

    `reach` is the chance of being able to land on each square, and `threats` the same for each opposing piece.
    """

    lost_turn: Fraction
    reach: dict[str, Fraction]
    threats: dict[str, Fraction]

    @property
    def rows(self) -> list[Row]:
        found = [{"event": "lost_turn", "square": None} | chance_columns(self.lost_turn)]
        for event, chances in (("threat", self.threats), ("reach", self.reach)):
            found += [{"event": event} | row for row in Chances(chances).rows]
        return found


class Reach(NamedTuple):
    """What some legal turn can do with one roll or card."""

    squares: Set[int]  # that it lands on, with either move
    hits: Set[int]  # the squares of the opposing pieces that it sends back
    home: bool  # whether it brings a piece home


class Survey(Protocol):
    """What one player could do with each roll or rank."""

    def reach(self, draw: Draw) -> Reach: ...
