"""What exact odds look like, in any game."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from explorer.engine.kit import Draw


@dataclass(frozen=True)
class Prospect:
    """One roll or card: how likely it is, how many positions it can lead to, and how many of those hit an opponent."""

    chance: Fraction
    outcomes: int
    captures: int


@dataclass(frozen=True)
class Odds:
    """Exact chances for the player to move.

    `reach` is the chance of being able to land on each square, and `threats` the same for each opposing piece.
    """

    lost_turn: Fraction
    reach: dict[str, Fraction]
    threats: dict[str, Fraction]


class Survey(Protocol):
    """What one player could do with each roll or rank."""

    def odds(self) -> Odds: ...

    def prospects(self) -> dict[Draw, Prospect]: ...
