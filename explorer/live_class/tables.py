"""One game, played from several devices. The game itself never leaves the server."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from explorer.engine import parsing
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.files import positions, records

Event = Sequence[object] | None
"""A move or a pass, as a saved game writes it; or None, to throw or draw."""


class Chair(NamedTuple):
    """With neither, it is free. With both, the computer keeps it for a pupil."""

    pupil: int | None = None
    computer: bool = False


@dataclass(frozen=True)
class GameTable:
    id: int
    game: Game
    chairs: Mapping[str, Chair]  # by colour

    def colour_of(self, pupil: int) -> str | None:
        return next((colour for colour, chair in self.chairs.items() if chair.pupil == pupil), None)

    def pupils(self) -> set[int]:
        return {chair.pupil for chair in self.chairs.values() if chair.pupil is not None}

    def free(self) -> list[str]:
        return [] if self.game.winners else [colour for colour, chair in self.chairs.items() if chair == Chair()]

    @property
    def computer_to_play(self) -> bool:
        return self.chairs[self.game.turn].computer and not self.game.winners

    def seating(self, colour: str, chair: Chair) -> "GameTable":
        return replace(self, chairs={**self.chairs, parsing.one_of(colour, self.chairs): chair})

    def after(self, pupil: int, event: Event) -> "GameTable":
        """Only the pupil whose turn it is may act, only as the rules allow, and nobody chooses the luck."""
        game = self.game
        if self.chairs[game.turn] != Chair(pupil) or (event is not None and event[0] == "chance"):
            raise InvalidInput("not-your-turn")
        if event is not None:
            return replace(self, game=records.replay(game, event))
        game = game.receive()
        while game.waiting and game.turn == self.game.turn:
            game = game.receive()
        return replace(self, game=game)

    def data(self) -> dict[str, object]:
        return {"game": records.record(self.game), "chairs": dict(self.chairs)}


def new_table(number: int, rules: Rules, chairs: Sequence[Chair]) -> GameTable:
    """The seed is far too large to be found from one's own cards."""
    game = positions.new_game(rules, secrets.randbits(63))
    return GameTable(number, game, dict(zip(rules.players, chairs, strict=True)))


def shared_out(pupils: Sequence[int], players: int) -> list[list[Chair]]:
    """At random, over as few tables as will do and evenly. The computer takes the chairs left over."""
    shuffled, count = secrets.SystemRandom().sample(pupils, len(pupils)), -(-len(pupils) // players)
    groups = [[Chair(pupil) for pupil in shuffled[n::count]] for n in range(count)]
    return [group + [Chair(computer=True)] * (players - len(group)) for group in groups]


def read_table(number: int, data: Mapping[str, Any]) -> GameTable:
    chairs = {colour: Chair(*chair) for colour, chair in data["chairs"].items()}
    return GameTable(number, records.read_lines(data["game"])[0], chairs)
