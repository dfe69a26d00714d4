"""The state of a game, as numbers."""

from typing import TYPE_CHECKING, Any, Self, TypeVar


class State:
    """Where each piece is, whose turn it is, and the roll. Rules change it in place; a Game's is never changed."""

    __slots__ = ("at", "moved", "rest", "roll", "turn", "turns", "where", "winner")

    def __init__(self, where: list[int], turn: int) -> None:
        self.where = where
        self.at = {square: piece for piece, square in enumerate(where)}
        self.turn = turn
        self.turns = 0
        self.roll: tuple[int, ...] = ()
        self.moved = -1  # the piece that took the first part of this turn
        self.rest = 0  # what the second part must play
        self.winner = -1

    @property
    def hand(self) -> tuple[str, ...]:
        """The cards of the player to move."""
        return ()

    @property
    def discards_in_a_row(self) -> int:
        return 0

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.where, twin.at = self.where[:], self.at.copy()
        twin.turn, twin.turns, twin.winner = self.turn, self.turns, self.winner
        twin.roll, twin.moved, twin.rest = self.roll, self.moved, self.rest
        return twin


if TYPE_CHECKING:
    import typing_extensions

    # With a default, plain `Rules` and `Kit` mean those of any game. Python itself has defaults only from 3.13.
    T = typing_extensions.TypeVar("T", bound=State, default=Any)
else:
    T = TypeVar("T", bound=State)
