"""One game, played from several devices. The game itself never leaves the server."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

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
