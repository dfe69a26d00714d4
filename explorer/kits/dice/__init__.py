"""One or two fair dice."""

from collections import Counter
from collections.abc import Mapping
from copy import copy
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, Self

from explorer.engine import DieOrCard, Draw, InvalidInput, State, parsing, quote, within
from explorer.engine.kit import Chance, Kit, throw

FACES = (1, 2, 3, 4, 5, 6)
Roll = tuple[int, ...]


def rolls(count: int) -> dict[Roll, int]:
    """Each roll, low die first, and how many throws give it."""
    return Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count))


def _face(value: object) -> int:
    if type(value) is int and value in FACES:
        return value
    try:
        return parsing.whole(value, 1, 6)
    except InvalidInput:
        raise InvalidInput("die", value=quote(value)) from None


class Dice(Kit[State]):
    """The kit for `count` dice."""

    kind, thing, hands, faces = "dice", "die", False, FACES
    words = Path(__file__).parent / "words"
    position_keys = ("roll",)
    players: tuple[str, ...] = ()

    def __init__(self, count: int = 1) -> None:
        self.count = parsing.whole(count, 1, 2, "count")
        self._draws: dict[Draw, Fraction] = {r: Fraction(ways, 6**self.count) for r, ways in rolls(self.count).items()}

    def seated(self, players: tuple[str, ...], options: Mapping[str, Any]) -> Self:
        twin = copy(self)
        twin.players = players
        return twin

    def blank_state(self, where: list[int], turn: int) -> State:
        return State(where, turn)

    def lay_out(self, state: State, position: Mapping[str, Any]) -> None:
        if "roll" in position:
            self.receive(state, position["roll"])

    def describe(self, state: State) -> dict[str, Any]:
        return {"roll": list(state.roll)} if state.roll else {}

    def something_to_play(self, rng: Random) -> dict[str, Any]:
        return {"roll": [rng.randint(1, 6) for _ in range(self.count)]}

    def waiting(self, state: State) -> bool:
        return not state.roll

    def sample(self, state: State, chance: Chance) -> Roll:
        return throw(chance)[: self.count]

    def receive(self, state: State, value: object) -> list[int]:
        try:
            value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's arrays
            if not isinstance(value, list | tuple) or len(value) != self.count:
                raise InvalidInput("roll" if self.count == 2 else "single-roll", value=quote(value))
            state.roll = tuple(map(_face, value))
        except InvalidInput as error:
            raise error.at(field="roll") from None
        return list(state.roll)

    def read_using(self, value: object) -> int:
        return _face(value)

    def dice_or_cards(self, state: State) -> list[DieOrCard]:
        return [state.rest] if state.rest else list(dict.fromkeys(state.roll))

    def suppose(self, state: State, using: DieOrCard) -> State:
        state.roll = (int(using),)
        if self.count > 1:
            state.rest = int(using)
        return state

    def give(self, state: State, draw: object) -> State:
        self.receive(state, draw)
        return state

    def end_turn(self, state: State, using: DieOrCard, again: bool = False) -> None:
        self.lose_turn(state, None, again)

    def lose_turn(self, state: State, discard: DieOrCard | None, again: bool = False) -> None:
        if discard is not None:
            raise InvalidInput("no-cards")
        if not again and state.winner < 0:
            state.turn = (state.turn + 1) % len(self.players)
        state.roll, state.moved, state.rest = (), -1, 0
        state.turns += 1

    def draws(self, state: State) -> dict[Draw, Fraction]:
        return dict(self._draws)
