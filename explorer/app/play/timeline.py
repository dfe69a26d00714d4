"""A game's lines of play, and the one moment of them that is on show."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from traitlets import Int

from explorer.app.play.session import Session
from explorer.engine import limits
from explorer.engine.game import Game
from explorer.files import positions, records
from explorer.files.records import Saved
from explorer.ui.model import Value, batched
from explorer.ui.stored import SHARED, Codec, KeyOf, ValueOf, many, stored

Moments = tuple[Game, ...]
"""A line of play. Each moment follows from the one before, unless it was set by hand: it then begins a new part."""


def part_ends(line: Moments) -> list[Game]:
    """The last moment of each part of a line."""
    ends: list[Game] = []
    index = len(line) - 1
    while index >= 0:
        ends.insert(0, line[index])
        index -= line[index].length + 1
    return ends


def _write_saved(saved: Saved, key_of: KeyOf) -> dict[str, object]:
    lines = {"end": key_of(saved.end), "branches": list(map(key_of, saved.branches)), "at": saved.at}
    return lines | {"seats": saved.seats, "names": saved.names, "played": saved.played}


def _read_saved(data: dict[str, Any], value_of: ValueOf) -> Saved:
    branches = tuple(map(value_of, data["branches"]))
    return Saved(value_of(data["end"]), branches, data["at"], data["seats"], data["names"], data["played"])


SAVED = Codec(_write_saved, _read_saved)
LINE = Codec(
    lambda line, key_of: many(SHARED).write(part_ends(line), key_of),
    lambda keys, value_of: tuple(moment for key in keys for moment in value_of(key).history()),
)


def same_start(one: Game, other: Game) -> bool:
    first, second = one.history()[0], other.history()[0]
    return first.seed == second.seed and positions.position(first) == positions.position(second)


def with_set_aside(earlier: Sequence[Saved], saved: Saved) -> tuple[Saved, ...]:
    """The latest comes first. A game that is there already is not listed twice."""

    def repeated(other: Saved) -> bool:
        if other.branches or other.end.length != saved.end.length or not same_start(other.end, saved.end):
            return False
        return records.events_of(other.end.history()[1:]) == records.events_of(saved.end.history()[1:])

    return (saved, *(other for other in earlier if not repeated(other)))[: limits.EARLIER_GAMES]


class Timeline(Session):
    """A move made after going back begins another line, so nothing is lost."""

    lines = stored("lines", Value[tuple[Moments, ...]](()), many(LINE))  # the oldest first
    current = stored("line", Int(0))
    index = stored("at", Int(0))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.load(Saved(game))

    @batched()
    def resume(self, traits: Mapping[str, object]) -> None:
        super().resume({name: value for name, value in traits.items() if name not in ("selected", "using")})
        self.go_to(self.index)
        super().resume({name: traits.get(name) for name in ("selected", "using")})

    @property
    def line(self) -> Moments:
        return self.lines[self.current]

    @property
    def here(self) -> Game:
        """The moment on show, as its line holds it."""
        return self.line[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.line) - 1

    def end_of(self, line: Moments) -> Game:
        """The last moment, in this line, of the part that is on show."""
        start = self.index - self.here.length
        for end in part_ends(line):
            if start <= end.length:
                break
            start -= end.length + 1
        return end

    def lines_of_part(self) -> list[Moments]:
        """The lines that hold the beginning of the part on show."""
        start = self.index - self.here.length
        return [line for line in self.lines if line[start : start + 1] == self.line[start : start + 1]]

    def saved(self) -> Saved:
        """The part on show, with its branches and its players."""
        end = self.end_of(self.line)
        others = dict.fromkeys(other for other in map(self.end_of, self.lines_of_part()) if other is not end)
        return Saved(end, tuple(others), self.here.length, self.seats, self.names, played=not self.open_hands)

    @batched()
    def load(self, saved: Saved) -> None:
        self.lines, self.current = tuple(tuple(end.history()) for end in (saved.end, *saved.branches)), 0
        self.seats, self.names = saved.seats, saved.names
        self.go_to(saved.shown.length)

    @batched()
    def go_to(self, index: int, line: int | None = None) -> None:
        self.current = self.current if line is None else line
        self.index = max(0, min(index, len(self.line) - 1))
        self.show(self.here)

    def step(self, events: int) -> None:
        self.go_to(self.index + events)

    def forks(self) -> list[tuple[int, int]]:
        """Each other line's number, and the place of its first moment that this line lacks."""
        return [
            (number, sum(mine is its for mine, its in zip(self.line, line, strict=False)))
            for number, line in enumerate(self.lines)
            if number != self.current
        ]

    @batched()
    def advance(self, game: Game) -> None:
        """Follow the lines that are here for as long as the same things happen in them."""
        fresh = game.history()[self.here.length + 1 :]
        while fresh and (twin := self._line_with(fresh[0])) is not None:
            self.current, self.index = twin, self.index + 1
            fresh = fresh[1:]
        if fresh and fresh[0].previous is not self.here:
            fresh = _replayed(self.here, fresh)
        self.extend(fresh)

    def _line_with(self, moment: Game) -> int | None:
        for number in (self.current, *range(len(self.lines))):
            for known in self.lines[number][self.index + 1 : self.index + 2]:
                if known.previous is self.here and records.events_of([known]) == records.events_of([moment]):
                    return number
        return None

    @batched()
    def extend(self, moments: Sequence[Game]) -> None:
        """Put these after the moment on show, and show the last. Past the limit, the oldest line but the first goes."""
        if moments:
            lines, line = list(self.lines), (*self.line[: self.index + 1], *moments)
            if self.at_end:
                lines[self.current] = line
            else:
                lines = [lines[0], *lines[1:][1 - limits.BRANCHES :], line]
                self.current = len(lines) - 1
            self.lines = tuple(lines)
        self.go_to(self.index + len(moments))

    @batched()
    def put(self, game: Game) -> None:
        """Show any game. If it has the same start as the lines that are here, they are kept."""
        history = game.history()
        if history[0] is not self.line[0]:
            return self.load(replace(self.saved(), end=game, branches=(), at=None))
        shared = [sum(a is b for a, b in zip(line, history, strict=False)) for line in self.lines]
        self.current = self.current if shared[self.current] == max(shared) else shared.index(max(shared))
        self.index = max(shared) - 1
        self.extend(history[self.index + 1 :])


def _replayed(start: Game, moments: Sequence[Game]) -> list[Game]:
    found = [start]
    for event in records.events_of(moments):
        found.append(records.replay(found[-1], event))
    return found[1:]
