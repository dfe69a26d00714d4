"""What a race game must provide, and the table that its rules work on."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from explorer.engine import words
from explorer.engine.board import Plan
from explorer.engine.errors import InvalidInput, within
from explorer.engine.moves import Refusal, Step, Using

Chance = Callable[[], float]
Pieces = dict[str, list[str]]


@dataclass(frozen=True)
class Option:
    """A setting of the game, the rule that it changes, and its values; the first is the sheet's."""

    rule: str
    values: Sequence[Any]

    def read(self, value: object) -> Any:
        if isinstance(self.values, range):
            return words.whole(value, self.values[0], self.values[-1])
        if isinstance(self.values[0], bool):
            return words.flag(value)
        if isinstance(self.values[0], int):
            return words.whole(value, min(self.values), max(self.values))
        return words.one_of(value, self.values)


class Table:
    """Where everything stands. Rules change a table in place, for speed; a Game keeps one that nobody changes."""

    __slots__ = ("at", "moved", "rest", "turn", "turns", "where", "winner")

    def __init__(self, where: list[int], turn: int) -> None:
        self.where = where
        self.at = {square: piece for piece, square in enumerate(where)}
        self.turn = turn
        self.turns = 0
        self.moved = -1  # the piece that took the first part of this turn
        self.rest = 0  # what the second part must play
        self.winner = -1

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.where, twin.at = self.where[:], self.at.copy()
        twin.turn, twin.turns, twin.winner = self.turn, self.turns, self.winner
        twin.moved, twin.rest = self.moved, self.rest
        return twin


T = TypeVar("T", bound=Table)


class Rules(ABC, Generic[T]):
    """One game's rules, compiled for a board, its players and their options."""

    game: ClassVar[str]
    MARKS: ClassVar[dict[str, str]]  # rule id -> sheet, reading, both or option
    OPTIONS: ClassVar[dict[str, Option]]
    MOST_PLAYERS: ClassVar[int]
    PLAYERS_RULE: ClassVar[str]
    WIN_RULE: ClassVar[str]
    TURN_RULE: ClassVar[str]
    POSITION_KEYS: ClassVar[tuple[str, ...]]  # what a position holds beside its pieces and turn
    TEAMS: ClassVar[bool] = False

    def __init__(self, plan: Plan, players: object, teams: object = None, options: object = None) -> None:
        self.plan = plan
        with within("board"):
            plan.require(playable=False)
        with within("players"):
            self.players = self._read_players(players)
        with within("teams"):
            self.teams = self._read_teams(teams)
        with within("rules"):
            self.options = self.read_options({} if options is None else options)
        self.board = plan.board(self.players)
        self.sides = self.teams or tuple((colour,) for colour in self.players)
        self.side = [next(n for n, side in enumerate(self.sides) if colour in side) for colour in self.players]
        self.starts = [self.board.squares("start", colour) for colour in self.players]
        self.seat = [seat for seat, starts in enumerate(self.starts) for _ in starts]
        self.pieces = [[p for p, owner in enumerate(self.seat) if owner == seat] for seat in range(len(self.players))]

    def _read_players(self, players: object) -> tuple[str, ...]:
        colours = tuple(map(words.colour, words.items(players, 100)))
        if not 2 <= len(colours) <= self.MOST_PLAYERS:
            raise InvalidInput("players", n=len(colours), most=self.MOST_PLAYERS, rule=self.PLAYERS_RULE)
        for colour in colours:
            if colours.count(colour) > 1:
                raise InvalidInput("twice", value=colour)
            if colour not in self.plan.colours():
                raise InvalidInput("no-seat", colour=colour)
        return colours

    def _read_teams(self, teams: object) -> tuple[tuple[str, ...], ...]:
        written = words.items([] if teams is None else teams, 8)
        if not written:
            return ()
        if not self.TEAMS:
            raise InvalidInput("no-teams")
        found = {tuple(sorted(map(words.colour, words.items(team, 8)))) for team in written}
        alternate = tuple(self.players[n :: len(written)] for n in range(len(written)))
        sizes = set(map(len, alternate))
        if len(written) < 2 or len(sizes) > 1 or min(sizes) < 2 or found != {tuple(sorted(t)) for t in alternate}:
            raise InvalidInput("teams")
        return alternate

    @classmethod
    def read_options(cls, written: object) -> dict[str, Any]:
        options = {name: option.values[0] for name, option in cls.OPTIONS.items()}
        for name, value in words.fields(written, cls.OPTIONS).items():
            with within(name):
                options[name] = cls.OPTIONS[name].read(value)
        return options

    def changes(self) -> dict[str, Any]:
        """The options that differ from the sheet, in the form that `read_options` takes."""
        return {n: self.options[n] for n, option in self.OPTIONS.items() if self.options[n] != option.values[0]}

    def changes_to(self, rule: str) -> dict[str, Any]:
        return {n: value for n, value in self.changes().items() if n in self.OPTIONS and self.OPTIONS[n].rule == rule}

    def in_force(self) -> list[str]:
        return [rule for rule, mark in self.MARKS.items() if mark != "option" or self.changes_to(rule)]

    def mark(self, rule: str) -> str:
        return "option" if self.changes_to(rule) else self.MARKS[rule]

    def no(self, rule: str, reason: str, closeness: int = 0, mark: str = "", **facts: Any) -> Refusal:
        """`mark` narrows a rule that is partly the sheet's and partly our reading."""
        general = self.mark(rule)
        return Refusal(
            rule, mark if mark and general == "both" else general, reason, {"game": self.game, **facts}, closeness
        )

    def colour_of(self, piece: int) -> str:
        return self.players[self.seat[piece]]

    def seat_of(self, colour: object) -> int:
        found = words.colour(colour)
        if found not in self.players:
            raise InvalidInput("not-playing", colour=found)
        return self.players.index(found)

    def name(self, square: int) -> str:
        """The square as a position names it."""
        return self.board.ids[square]

    def named(self, table: T) -> Pieces:
        return {
            c: sorted(self.name(table.where[p]) for p in own) for c, own in zip(self.players, self.pieces, strict=True)
        }

    def locate(self, name: object, piece: int) -> int:
        """The square that `name` means for this piece."""
        return self.board.square(name)

    def place(self, pieces: object) -> list[int]:
        """The square of each piece, if such a position can exist."""
        given: dict[int, object] = {}
        for colour, squares in words.mapping(pieces).items():
            if self.seat_of(colour) in given:
                raise InvalidInput("twice", value=words.colour(colour))
            given[self.seat_of(colour)] = squares
        where: list[int] = []
        for seat, colour in enumerate(self.players):
            with within(colour):
                names = words.items(given.get(seat, []), 1000)
                if len(names) != len(self.pieces[seat]):
                    raise InvalidInput("piece-count", colour=colour, n=len(names), wanted=len(self.pieces[seat]))
                for piece, name in zip(self.pieces[seat], names, strict=True):
                    square = self.locate(name, piece)
                    if square in where:
                        raise InvalidInput("shared", square=self.name(square))
                    owner = self.board.colour[square]
                    if self.board.kind[square] in ("start", "finish", "goal") and owner != colour:
                        raise InvalidInput("foreign", square=self.name(square), colour=colour, other=owner)
                    where.append(square)
        return where

    def winner(self, table: T) -> int:
        """The side whose pieces are all home, or -1."""
        out = {
            self.side[self.seat[p]] for p, s in enumerate(table.where) if self.board.kind[s] not in ("finish", "goal")
        }
        return next((side for side in range(len(self.sides)) if side not in out), -1)

    def whole_turns(self, table: T) -> Iterator[tuple[tuple[Step, ...], T]]:
        """Every legal way to finish this turn, and the table that it leaves."""
        for step in self.steps(table):
            after = table.copy()
            self.apply(after, step)
            if step.rest:
                for second in self.steps(after):
                    last = after.copy()
                    self.apply(last, second)
                    yield (step, second), last
            else:
                yield (step,), after

    def key(self, table: T) -> tuple[int, ...]:
        """Equal for tables that show the same position, since pieces of one colour are alike."""
        size = len(self.board.ids)
        return tuple(sorted([seat * size + square for seat, square in zip(self.seat, table.where, strict=True)]))

    def impossible(self, table: T) -> InvalidInput | None:
        """Why no real game could reach this position, although the rules can still answer for it."""
        return None

    @abstractmethod
    def set_table(self, where: list[int], turn: int, position: Mapping[str, Any]) -> T:
        """A table from the POSITION_KEYS of a position."""

    @abstractmethod
    def describe(self, table: T) -> dict[str, Any]:
        """The POSITION_KEYS of a table."""

    def deal(self, chance: Chance) -> dict[str, Any]:
        """The POSITION_KEYS of a new game."""
        return {}

    @abstractmethod
    def waiting(self, table: T) -> bool:
        """Whether a throw or a draw comes next."""

    @abstractmethod
    def sample(self, table: T, chance: Chance) -> Any:
        """A random throw or card."""

    @abstractmethod
    def receive(self, table: T, value: object) -> Any:
        """Take this throw or card, in place of the last one if there is one; return it as it is recorded."""

    def get_ready(self, table: T, chance: Chance) -> None:
        """Throw or draw until it is time to play."""
        while self.waiting(table):
            self.receive(table, self.sample(table, chance))

    def drawing_after(self, table: T) -> bool:
        """Whether the player has played, and must draw before the turn passes."""
        return False

    @abstractmethod
    def suppose(self, table: T, using: Using) -> T:
        """Change the table so that this one die or card is all there is to play."""

    @abstractmethod
    def means(self, table: T) -> list[Using]:
        """The dice or cards that the player has left, each value once."""

    @abstractmethod
    def read_using(self, value: object) -> Using: ...

    @abstractmethod
    def steps(self, table: T, piece: int | None = None) -> list[Step]:
        """The legal next parts of the turn: a first part only if the turn can then be completed."""

    @abstractmethod
    def apply(self, table: T, step: Step) -> None: ...

    @abstractmethod
    def path(self, table: T, step: Step) -> Sequence[int]: ...

    @abstractmethod
    def refuse(self, table: T, piece: int, target: int, using: Using) -> Refusal:
        """Why `steps` does not list this."""

    @abstractmethod
    def cites(self, table: T, step: Step) -> set[str]:
        """The rules without which this legal step would be impossible, or would end otherwise."""

    @abstractmethod
    def refuse_skip(self, table: T) -> Refusal | None:
        """Why the player may not lose the turn or discard."""

    @abstractmethod
    def skip(self, table: T, using: Using | None) -> None: ...

    @abstractmethod
    def random_turn(self, table: T, chance: Chance) -> None:
        """Throw or draw, then play some legal turn, without listing them all."""

    def shuffled(self, table: T, seat: int, chance: Chance) -> T:
        """A copy in which all that `seat` cannot see is dealt afresh."""
        return table.copy()


def throw(chance: Chance) -> tuple[int, int]:
    first, second = divmod(int(chance() * 36), 6)
    return first + 1, second + 1


Opening = list[dict[str, list[int]]]


def highest(throws: Mapping[str, Sequence[int]]) -> list[str]:
    return [colour for colour, dice in throws.items() if sum(dice) == max(map(sum, throws.values()))]


def who_starts(players: Sequence[str], chance: Chance) -> Opening:
    """S3 and P4: everyone throws, then those tied for highest, until one is left."""
    rounds: Opening = []
    while len(players) > 1:
        rounds.append({colour: list(throw(chance)) for colour in players})
        players = highest(rounds[-1])
    return rounds
