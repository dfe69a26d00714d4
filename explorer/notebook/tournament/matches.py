"""A tournament's games: their luck, their seats, and how each is played and replayed."""

import inspect
import json
import random
import sys
import traceback
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from types import FrameType, ModuleType
from typing import NamedTuple

from explorer.analysis.jobs import Pickled
from explorer.analysis.own_code import CodeFailed, OwnStrategy, as_python
from explorer.analysis.simulation import PortableRules
from explorer.analysis.strategies import computer_turn
from explorer.engine import Game, InvalidInput, limits
from explorer.files import positions, records
from explorer.notebook.tournament.entries import StrategyFile

Entrant = str | OwnStrategy | StrategyFile
MOST_EVENTS = limits.EVENTS - 100  # a game that is stopped here can still be opened


class Pairing(NamedTuple):
    """One game. Games 0 and 1 of a pair have the same luck, with the seats swapped; so do 2 and 3, and so on."""

    one: str
    other: str
    number: int


Task = Pairing | str
"""A game to play, or the name of a file to try loading."""


class Failure(NamedTuple):
    name: str
    error: InvalidInput
    stopped: bool = False  # whether it overran or ended its process, which costs everyone time


class Outcome(NamedTuple):
    turns: int = 0
    winners: tuple[str, ...] = ()
    events: bytes = zlib.compress(b"")  # as in a saved game, one to a line, compressed
    fault: Failure | None = None


class Monitor:
    """Is told what a game is doing. This one does nothing with it."""

    def calling(self, name: str, loading: bool = False) -> None:
        """That entrant's code is about to run."""

    def returned(self) -> None:
        """It has ended."""

    def record(self, events: bytes) -> None:
        """These events have been played."""


class Overrun(BaseException):
    """Raised inside a strategy that has had its time. `except Exception` does not catch it."""


@dataclass(frozen=True)
class TournamentSetup:
    """The rules, entrants and seed from which any process can play a tournament's games."""

    portable: PortableRules
    entrants: Mapping[str, Entrant]
    seed: int
    max_turns: int
    seconds: float  # for a move

    def new_game(self, match: Pairing) -> Game:
        """Each pair has its own luck, so that an entrant's games against others are independent."""
        luck = random.Random(f"{self.seed}/{match.one}/{match.other}/{match.number // 2}").getrandbits(48)
        return positions.new_game(self.portable.rules, luck)

    def lineup(self, match: Pairing) -> tuple[str, ...]:
        """The entrant in each seat."""
        return tuple((match.one, match.other)[(side + match.number) % 2] for side in self.portable.rules.side)

    def replay(self, match: Pairing, events: bytes) -> Game:
        """The game, from its recorded events. No entrant's code runs."""
        game = self.new_game(match)
        for line in zlib.decompress(events).splitlines():
            game = records.replay(game, json.loads(line))
        return game

    def line_reached(self, name: str, frames: Iterable[FrameType]) -> int:
        """In the first of these frames that runs this entrant's own file; 0 if none does."""
        entrant = self.entrants[name]
        if isinstance(entrant, OwnStrategy):
            code = getattr(inspect.unwrap(getattr(entrant.function, "func", entrant.function)), "__code__", None)
            file = code.co_filename if code else None
        else:
            file = str(entrant.path) if isinstance(entrant, StrategyFile) else None
        for frame in frames:
            if frame.f_code.co_filename in (file, "<dynamic-code>"):  # which is what cloudpickle calls a copy's file
                # A loop is interrupted where it jumps back, which belongs to no line: take the one before.
                lines = [line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti]
                return lines[-1] if lines else 0
        return 0


class Series:
    """Plays some games of one pair in a row, with both strategies made afresh.

    What a strategy remembers thus depends on the series alone, and not on which worker has played what.
    """

    def __init__(self, setup: TournamentSetup, monitor: Monitor) -> None:
        self.setup, self.monitor = setup, monitor
        self._players: dict[str, str | OwnStrategy] = {}

    def run(self, task: Task) -> Outcome:
        if isinstance(task, Pairing):
            return self._play(task)
        try:
            self._player(task, task)
        except InvalidInput as error:
            return Outcome(fault=Failure(task, error))
        return Outcome()

    @contextmanager
    def _calling(self, name: str, loading: bool = False) -> Iterator[None]:
        self.monitor.calling(name, loading)
        try:
            yield
        except InvalidInput:  # any other error ends the worker, and the entrant is still to blame
            self.monitor.returned()
            raise
        self.monitor.returned()

    def _player(self, name: str, task: Task) -> str | OwnStrategy:
        if name not in self._players:
            entrant = self.setup.entrants[name]
            if isinstance(entrant, StrategyFile):
                with self._calling(name, loading=True), _seeded(f"{self.setup.seed}/{task}"):
                    self._players[name], module = entrant.load()
                    for loaded in (module, *entrant.helpers.values()):
                        _seed_own_generators(loaded)
            else:
                self._players[name] = Pickled(entrant).copy() if isinstance(entrant, OwnStrategy) else entrant
        return self._players[name]

    def _play(self, match: Pairing) -> Outcome:
        game, lineup = self.setup.new_game(match), self.setup.lineup(match)
        recorded, fault = [], None
        with _seeded(f"{game.seed}/{match.number}"):
            while not game.winners and game.state.turns < self.setup.max_turns and game.length < MOST_EVENTS:
                name = lineup[game.state.turn]
                try:
                    after = game.receive() if game.waiting else self._move(game, name, match)
                except Overrun as overrun:
                    fault = Failure(name, self._too_slow(name, game, overrun), stopped=True)
                    break
                except InvalidInput as error:
                    if error.key.startswith("law-"):  # the game's own fault, and no entrant's
                        raise
                    fault = Failure(name, error)
                    break
                recorded.append(_events_between(game, after))
                self.monitor.record(recorded[-1])
                game = after
        return Outcome(game.state.turns, game.winners, zlib.compress(b"".join(recorded)), fault)

    def _move(self, game: Game, name: str, match: Pairing) -> Game:
        player, entrant = self._player(name, match), self.setup.entrants[name]
        if isinstance(player, str):
            return computer_turn(game, player)
        with entrant.in_its_folder() if isinstance(entrant, StrategyFile) else nullcontext(), self._calling(name):
            return player.play(game, match.number // 2)

    def _too_slow(self, name: str, game: Game, overrun: Overrun) -> CodeFailed:
        line = self.setup.line_reached(name, reversed([frame for frame, _ in traceback.walk_tb(overrun.__traceback__)]))
        return CodeFailed("strategy-slow", name=name, seconds=self.setup.seconds, line=line, position=as_python(game))


@contextmanager
def _seeded(seed: str) -> Iterator[None]:
    """Make `random` and NumPy's `random` repeat, then put them back as they were."""
    with ExitStack() as after:
        after.callback(random.setstate, random.getstate())
        random.seed(seed)
        with suppress(ImportError):
            import numpy as np

            after.callback(np.random.set_state, np.random.get_state())
            np.random.seed(random.getrandbits(32))
        yield


def _seed_own_generators(module: ModuleType) -> None:
    """Those that a file keeps in its variables, as in `rng = random.Random()`."""
    numpy = sys.modules.get("numpy.random")
    for value in vars(module).values():
        if isinstance(value, random.Random) or (numpy and isinstance(value, numpy.RandomState)):
            value.seed(random.getrandbits(32))
        elif numpy and isinstance(value, numpy.Generator):
            value.bit_generator.state = type(value.bit_generator)(random.getrandbits(32)).state


def _events_between(before: Game, after: Game) -> bytes:
    moments = []
    while after is not before:
        moments.append(after)
        after = after.undo()
    return "".join(f"{json.dumps(event)}\n" for event in records.events_of(moments[::-1])).encode()
