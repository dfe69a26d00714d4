"""What teacher and pupils have in common: each may keep a table's computer going."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from explorer.analysis.strategies import computer_turn
from explorer.classroom.shared.state import LiveClass
from explorer.classroom.shared.tables import GameTable
from explorer.engine.errors import InvalidInput

PACE = 0.9  # seconds between two turns of the computer's, however many pages ask for one
R = TypeVar("R", bound="Role")
P = ParamSpec("P")
T = TypeVar("T")


def with_lock(method: Callable[Concatenate[R, P], T]) -> Callable[Concatenate[R, P], T]:
    """Nobody else changes the class meanwhile."""

    @wraps(method)
    def locked(role: R, /, *arguments: P.args, **keywords: P.kwargs) -> T:
        with role.live.lock:
            return method(role, *arguments, **keywords)

    return locked


@dataclass(frozen=True)
class Role:
    live: LiveClass

    def table(self, number: int) -> GameTable:
        if number not in self.live.tables:
            raise InvalidInput("no-table")
        return self.live.tables[number]

    def play_for_computer(self, number: int) -> None:
        """It thinks while others carry on, and its turn counts only if the table has not changed by then."""
        live, table = self.live, self.live.tables.get(number)
        if not table or not table.computer_to_play or live.info.paused or live.poll:
            return
        if time.monotonic() - live.changed_at.get(number, 0) < PACE:
            return
        live.changed_at[number] = time.monotonic()
        game = computer_turn(table.game, "coach")
        with live.lock:
            if live.tables.get(number) is table and live.info.running:
                live.save_table(replace(table, game=game))
