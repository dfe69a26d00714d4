"""One game of a tournament with forfeits or a time limit: its luck, its seats, how it is played and replayed."""

import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from explorer.analysis.own_strategy import OwnStrategy
from explorer.analysis.strategies import computer_turn
from explorer.engine import limits
from explorer.engine.errors import InvalidInput
from explorer.engine.game import Game
from explorer.engine.rules import Rules
from explorer.engine.spec import GAMES, GameSpec, add_game
from explorer.files import positions, records
from explorer.notebook.tournament.entries import StrategyFile

Entrant = str | OwnStrategy | StrategyFile
MOST_EVENTS = limits.EVENTS - 100  # a game that is stopped here can still be opened


class Match(NamedTuple):
    """Games 0 and 1 of a pair have the same luck, with the seats swapped; so do 2 and 3, and so on."""

    one: str
    other: str
    number: int


Task = Match | str
"""A game to play, or the name of a file to try loading."""


class Fault(NamedTuple):
    name: str
    error: InvalidInput
    stopped: bool = False  # whether its process ended or had to be ended, which costs everyone time


class Outcome(NamedTuple):
    turns: int = 0
    winners: tuple[str, ...] = ()
    events: bytes = zlib.compress(b"")  # as in a saved game, one to a line, compressed
    fault: Fault | None = None


class Monitor:
    """Is told what a game is doing. This one does nothing with it."""

    def calling(self, name: str, loading: bool = False) -> None:
        """That entrant's code is about to run."""

    def returned(self) -> None:
        """It has ended."""

    def record(self, events: bytes) -> None:
        """These events have been played."""


@dataclass
class TournamentSetup:
    """The rules, entrants and seed from which any process can play a tournament's games."""

    setting: dict[str, Any]
    spec: GameSpec | None  # for a game that a worker does not know merely by importing the package
    entrants: Mapping[str, Entrant]
    seed: int
    max_turns: int
    _loaded: dict[str, OwnStrategy] = field(default_factory=dict)

    @cached_property
    def rules(self) -> Rules:
        if self.spec and self.spec.name not in GAMES:
            with suppress(InvalidInput):  # another machine may lack the game's words, and can play without them
                add_game(self.spec)
        return positions.read_setting(self.setting, self.spec)

    def __getstate__(self) -> dict[str, Any]:
        """Each process compiles its own rules."""
        return {key: value for key, value in vars(self).items() if key != "rules"}

    def luck(self, match: Match) -> int:
        """The game's seed. Each pair has its own, so that an entrant's games against others are independent."""
        return Random(f"{self.seed}/{match.one}/{match.other}/{match.number // 2}").getrandbits(48)

    def lineup(self, match: Match) -> tuple[str, ...]:
        """The entrant in each seat."""
        return tuple((match.one, match.other)[(side + match.number) % 2] for side in self.rules.side)

    def replay(self, match: Match, events: bytes) -> Game:
        """The game, from its recorded events. No entrant's code runs."""
        game = positions.new_game(self.rules, self.luck(match))
        for line in zlib.decompress(events).splitlines():
            game = records.replay(game, json.loads(line))
        return game

    def run(self, task: Task, monitor: Monitor) -> Outcome:
        if isinstance(task, Match):
            return self._play(task, monitor)
        try:
            self._player(task, monitor)
        except InvalidInput as error:
            monitor.returned()
            return Outcome(fault=Fault(task, error))
        return Outcome()

    def _player(self, name: str, monitor: Monitor) -> str | OwnStrategy:
        entrant = self.entrants[name]
        if not isinstance(entrant, StrategyFile):
            return entrant
        if name not in self._loaded:
            monitor.calling(name, loading=True)
            self._loaded[name] = entrant.load()
            monitor.returned()
        return self._loaded[name]

    def _play(self, match: Match, monitor: Monitor) -> Outcome:
        game, lineup = positions.new_game(self.rules, self.luck(match)), self.lineup(match)
        recorded, fault = [], None
        while not game.winners and game.state.turns < self.max_turns and game.length < MOST_EVENTS:
            name = lineup[game.state.turn]
            try:
                after = game.receive() if game.waiting else self._move(game, name, match, monitor)
            except InvalidInput as error:
                monitor.returned()
                if error.key.startswith("law-"):  # the game's own fault, and no entrant's
                    raise
                fault = Fault(name, error)
                break
            recorded.append(_events_between(game, after))
            monitor.record(recorded[-1])
            game = after
        return Outcome(game.state.turns, game.winners, zlib.compress(b"".join(recorded)), fault)

    def _move(self, game: Game, name: str, match: Match, monitor: Monitor) -> Game:
        player = self._player(name, monitor)
        if isinstance(player, str):
            return computer_turn(game, player)
        monitor.calling(name)
        after = player.play(game, match.number // 2)
        monitor.returned()
        return after


def _events_between(before: Game, after: Game) -> bytes:
    moments = []
    while after is not before:
        moments.append(after)
        after = after.undo()
    return "".join(f"{json.dumps(event)}\n" for event in records.events_of(moments[::-1])).encode()
