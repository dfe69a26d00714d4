"""One or two fair dice."""

from collections import Counter
from collections.abc import Mapping
from copy import copy
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, Self

from explorer.engine import words
from explorer.engine.errors import InvalidInput, quote, within
from explorer.engine.kit import Chance, Draw, Kit, throw
from explorer.engine.moves import Using
from explorer.engine.table import Table

FACES = (1, 2, 3, 4, 5, 6)
Roll = tuple[int, ...]


def rolls(count: int) -> dict[Roll, int]:
    """Each roll, low die first, and how many throws give it."""
    return Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count))


def _face(value: object) -> int:
    if type(value) is int and value in FACES:
        return value
    try:
        return words.whole(value, 1, 6)
    except InvalidInput:
        raise InvalidInput("die", value=quote(value)) from None


class Dice(Kit[Table]):
    kind, thing, hands, faces = "dice", "die", False, FACES
    words = Path(__file__).parent / "words"
    position_keys = ("roll",)
    players: tuple[str, ...] = ()

    def __init__(self, count: int = 1) -> None:
        with within("count"):
            self.count = words.whole(count, 1, 2)
        self._draws: dict[Draw, Fraction] = {r: Fraction(ways, 6**self.count) for r, ways in rolls(self.count).items()}

    def seated(self, players: tuple[str, ...], options: Mapping[str, Any]) -> Self:
        twin = copy(self)
        twin.players = players
        return twin

    def blank_table(self, where: list[int], turn: int) -> Table:
        return Table(where, turn)

    def lay_out(self, table: Table, position: Mapping[str, Any]) -> None:
        if "roll" in position:
            self.receive(table, position["roll"])

    def describe(self, table: Table) -> dict[str, Any]:
        return {"roll": list(table.roll)} if table.roll else {}

    def something_to_play(self, rng: Random) -> dict[str, Any]:
        return {"roll": [rng.randint(1, 6) for _ in range(self.count)]}

    def waiting(self, table: Table) -> bool:
        return not table.roll

    def sample(self, table: Table, chance: Chance) -> Roll:
        return throw(chance)[: self.count]

    def receive(self, table: Table, value: object) -> list[int]:
        try:
            value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's arrays
            if not isinstance(value, list | tuple) or len(value) != self.count:
                raise InvalidInput("roll" if self.count == 2 else "single-roll", value=quote(value))
            table.roll = tuple(map(_face, value))
        except InvalidInput as error:
            raise error.at(field="roll") from None
        return list(table.roll)

    def read_using(self, value: object) -> int:
        return _face(value)

    def means(self, table: Table) -> list[Using]:
        return [table.rest] if table.rest else list(dict.fromkeys(table.roll))

    def suppose(self, table: Table, using: Using) -> Table:
        table.roll = (int(using),)
        if self.count > 1:
            table.rest = int(using)
        return table

    def give(self, table: Table, draw: object) -> Table:
        self.receive(table, draw)
        return table

    def end_turn(self, table: Table, using: Using, again: bool = False) -> None:
        self.lose_turn(table, None, again)

    def lose_turn(self, table: Table, discard: Using | None, again: bool = False) -> None:
        if discard is not None:
            raise InvalidInput("no-cards")
        if not again and table.winner < 0:
            table.turn = (table.turn + 1) % len(self.players)
        table.roll, table.moved, table.rest = (), -1, 0
        table.turns += 1

    def draws(self, table: Table) -> dict[Draw, Fraction]:
        return dict(self._draws)
