"""The moves that a game lists. Most are never read, so each works out a field only when it is first wanted."""

from collections.abc import Iterable
from dataclasses import fields
from functools import cached_property
from typing import Protocol

from explorer.engine.moves import DieOrCard, Hit, Move, Step
from explorer.engine.rules import Rules
from explorer.engine.state import State


class Origin(Protocol):
    """The game in which a move is legal."""

    rules: Rules

    @property
    def state(self) -> State: ...


def listed(origin: Origin, steps: Iterable[Step]) -> list[Move]:
    """A Move for each of these legal steps."""
    moves: list[Move] = []
    for step in steps:
        move = object.__new__(ListedMove)  # the constructor would want every field
        known = move.__dict__
        known["origin"], known["step"] = origin, step
        moves.append(move)
    return moves


class ListedMove(Move):
    """A Move that reads its fields from its `step` and its `origin`."""

    @cached_property
    def colour(self) -> str:
        return self._rules.colour_of(self.step.piece)

    @cached_property
    def source(self) -> str:
        return self.path[0]

    @cached_property
    def target(self) -> str:
        return self._rules.board.ids[self.step.target]

    @cached_property
    def using(self) -> DieOrCard:
        return self.step.using

    @cached_property
    def path(self) -> tuple[str, ...]:
        names = self._rules.board.ids
        return tuple([names[square] for square in self._rules.path(self.origin.state, self.step)])

    @cached_property
    def hits(self) -> tuple[Hit, ...]:
        rules, before = self._rules, self.origin.state
        names, displaced = rules.board.ids, rules.displaced(before, self.step)
        return tuple([Hit(rules.colour_of(piece), names[before.where[piece]], names[now]) for piece, now in displaced])

    @cached_property
    def game(self) -> str:
        return self._rules.game

    @cached_property
    def sent_back(self) -> tuple[Hit, ...]:
        board = self._rules.board
        return tuple(hit for hit in self.hits if board.kind[board.index[hit.target]] == "start")

    @cached_property
    def rules(self) -> tuple[str, ...]:
        return self._rules.cites(self.origin.state, self.step) if self.origin else ()

    @property
    def _rules(self) -> Rules:
        rules: Rules = self.origin.rules
        return rules

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, one.name) for one in fields(Move))

    def __reduce__(self) -> tuple[object, ...]:
        """A copy is a plain Move, which does not hold the game."""
        return Move, self._values(), {"rules": self.rules}

    def __repr__(self) -> str:
        return super().__repr__().removeprefix("Listed")
