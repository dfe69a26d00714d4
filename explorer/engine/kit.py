"""The state of a game as numbers, and Kit: the interface that dice and cards share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from explorer.engine.moves import DieOrCard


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


Chance = Callable[[], float]
Draw = tuple[int, ...] | str
"""A whole roll, low die first, or a rank."""
Opening = list[dict[str, list[int]]]


class Kit(ABC, Generic[T]):
    """Throws or deals, keeps what the players hold, and passes the turn. It knows nothing of the pieces."""

    kind: ClassVar[str]
    thing: ClassVar[str]  # what refusals call one die or card
    hands: ClassVar[bool]
    faces: ClassVar[tuple[DieOrCard, ...]]
    words: ClassVar[Path]
    position_keys: ClassVar[tuple[str, ...]]  # what a position holds beside its pieces and turn
    count = 0  # the dice in a roll

    @abstractmethod
    def seated(self, players: tuple[str, ...], options: Mapping[str, Any]) -> Self:
        """The kit for these players. The methods below are for that one."""

    @abstractmethod
    def blank_state(self, where: list[int], turn: int) -> T: ...

    @abstractmethod
    def lay_out(self, state: T, position: Mapping[str, Any]) -> None:
        """Fill a blank state from the `position_keys` of a position."""

    @abstractmethod
    def describe(self, state: T) -> dict[str, Any]:
        """The `position_keys` of a state."""

    def deal(self, chance: Chance) -> dict[str, Any]:
        """The `position_keys` of a new game."""
        return {}

    @abstractmethod
    def something_to_play(self, rng: Random) -> dict[str, Any]:
        """The `position_keys` that give the player a random roll or card."""

    @abstractmethod
    def waiting(self, state: T) -> bool:
        """Whether a throw or a draw comes next."""

    def drawing_after(self, state: T) -> bool:
        """Whether the player has played, and must draw before the turn passes."""
        return False

    @abstractmethod
    def sample(self, state: T, chance: Chance) -> Draw:
        """A random throw or card."""

    @abstractmethod
    def receive(self, state: T, value: object) -> list[int] | str:
        """Take this throw or card, in place of the last one if there is one; return it as it is recorded."""

    def get_ready(self, state: T, chance: Chance) -> None:
        """Throw or draw until it is time to play."""
        while self.waiting(state):
            self.receive(state, self.sample(state, chance))

    @abstractmethod
    def read_using(self, value: object) -> DieOrCard: ...

    @abstractmethod
    def dice_or_cards(self, state: T) -> list[DieOrCard]:
        """The dice or cards that the player has left, each value once."""

    @abstractmethod
    def suppose(self, state: T, using: DieOrCard) -> T:
        """Change the state so that this one die or card is all there is to play."""

    @abstractmethod
    def give(self, state: T, draw: object) -> T:
        """Change the state so that this whole roll, or this card, is all there is to play."""

    def use(self, state: T, using: DieOrCard) -> None:
        """Note that a piece has moved with this die or card."""

    @abstractmethod
    def end_turn(self, state: T, using: DieOrCard, again: bool = False) -> None:
        """End a turn that was played with `using`. With `again`, the same player has the next."""

    @abstractmethod
    def lose_turn(self, state: T, discard: DieOrCard | None, again: bool = False) -> None: ...

    @abstractmethod
    def draws(self, state: T) -> dict[Draw, Fraction]:
        """The exact chance of each next roll or card, as the player to move sees it."""

    def chances_to_hold(self, state: T) -> Callable[[Collection[Draw]], Fraction]:
        """For any rolls or ranks, the chance that the player to move has one of them to play this turn."""
        chances = self.draws(state)
        return lambda draws: sum((chances[draw] for draw in draws), Fraction())

    def chances_of_opponent(self, state: T) -> Callable[[Collection[Draw]], Fraction]:
        """The same for an opponent's next turn, as the player to move sees it."""
        return self.chances_to_hold(state)

    def shuffled(self, state: T, seat: int, chance: Chance) -> T:
        """A copy in which all that `seat` cannot see is dealt afresh."""
        return state.copy()


def throw(chance: Chance) -> tuple[int, int]:
    first, second = divmod(int(chance() * 36), 6)
    return first + 1, second + 1


def highest(throws: Mapping[str, Sequence[int]]) -> list[str]:
    return [colour for colour, dice in throws.items() if sum(dice) == max(map(sum, throws.values()))]


def who_starts(players: Sequence[str], chance: Chance) -> Opening:
    """Everyone throws two dice, then those tied for highest, until one is left."""
    rounds: Opening = []
    while len(players) > 1:
        rounds.append({colour: list(throw(chance)) for colour in players})
        players = highest(rounds[-1])
    return rounds
