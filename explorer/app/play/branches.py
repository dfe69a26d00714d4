"""The lines of play that were set aside, each known by its last moment."""

from collections.abc import Collection, Sequence
from functools import reduce

from explorer.engine import limits
from explorer.engine.game import Game
from explorer.files import positions, records


def back_to(end: Game, length: int) -> Game:
    while end.previous and end.length > length:
        end = end.previous
    return end


def start_of(end: Game) -> Game:
    return back_to(end, 0)


def alike(one: Game, other: Game) -> bool:
    """Whether the same things happened in both, from the same start."""
    if (one.length, one.seed) != (other.length, other.seed):
        return False
    while one is not other and one.previous and other.previous:
        if records.events_of([one]) != records.events_of([other]):
            return False
        one, other = one.previous, other.previous
    return one is other or positions.position(one) == positions.position(other)


def covers(end: Game, other: Game) -> bool:
    """Whether all of the other line is in this one."""
    return end.seed == other.seed and alike(back_to(end, other.length), other)


def fork(line: Sequence[Game], end: Game) -> Game | None:
    """The last moment that a branch shares with `line`; none if it is another game's."""
    moment = end if end.seed == line[0].seed else None
    while moment and not (moment.length < len(line) and line[moment.length] is moment):
        moment = moment.previous
    return moment


def grafted(ends: Sequence[Game], known: Sequence[Game]) -> list[Game]:
    """The same lines. Where they begin as `known` ones do, they share those very moments, and so fork from them."""
    start = start_of(ends[0])
    same_game = [end for end in known if end.seed == start.seed and alike(start_of(end), start)]
    lines = [end.history() for end in same_game if start_of(end) is start_of(same_game[0])]
    if not lines:
        return list(ends)
    found = []
    for end in ends:
        events = records.events_of(end.history()[1:])
        shared = max((_last_shared(line, events) for line in lines), key=lambda moment: moment.length)
        found.append(reduce(records.replay, events[shared.length :], shared))
        lines.append(found[-1].history())
    return found


def _last_shared(line: Sequence[Game], events: Sequence[object]) -> Game:
    shared = line[0]
    for moment, event in zip(line[1:], events, strict=False):
        if records.events_of([moment]) != [event]:
            break
        shared = moment
    return shared


def trimmed(ends: Sequence[Game], firsts: Collection[Game]) -> list[Game]:
    """Within the limits: the latest games, and of each its first line and the latest others."""
    games: dict[Game, list[Game]] = {}
    for end in reversed(ends):
        games.setdefault(start_of(end), []).append(end)
    kept = set()
    for lines in list(games.values())[: limits.EARLIER_GAMES]:
        if len(lines) > limits.BRANCHES:
            lines.sort(key=lambda end: not any(covers(end, first) for first in firsts))
        kept.update(lines[: limits.BRANCHES])
    return [end for end in ends if end in kept]
