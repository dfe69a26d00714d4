"""A whole game as JSON data: where it began, and each throw, draw and move."""

from collections.abc import Sequence
from typing import Any

from explorer.engine import limits, words
from explorer.engine.errors import InvalidInput, within
from explorer.engine.game import Game
from explorer.engine.moves import IllegalMove, Move
from explorer.files import positions

FORMAT = "rules-explorer-game"


def _events(line: Sequence[Game]) -> list[list[object]]:
    events: list[list[object]] = []
    for moment in line:
        assert moment.event is not None
        kind, _, value = moment.event
        if isinstance(value, Move):
            # Pieces in one start area are alike, and a position does not say which holes they fill.
            rules = moment.rules
            waited = rules.waits(value.step.piece, rules.board.index[value.source])
            source = f"{value.colour}-start" if waited else value.source
            events.append([kind, source, value.target, value.using, value.step.verb, value.step.rest])
        else:
            events.append([kind, value])
    return events


def record(game: Game, branches: Sequence[Game] = ()) -> dict[str, Any]:
    """Each branch is stored as how many of the game's events it shares, then its own."""
    first, *rest = line = game.history()
    others = []
    for other in map(Game.history, branches):
        shared = sum(a is b for a, b in zip(line, other, strict=False))
        others += [[shared - 1, _events(other[shared:])]] if shared else []
    found = {"format": FORMAT, "version": 1, "start": positions.position(first), "seed": game.seed}
    return found | {k: v for k, v in (("opening", game.opening), ("events", _events(rest)), ("branches", others)) if v}


def _replay(game: Game, written: object) -> Game:
    kind, *values = words.items(written, 6) or [""]
    kind = words.one_of(kind, ("chance", "move", "skip"))
    if len(values) != (5 if kind == "move" else 1) or (kind == "chance" and values[0] is None):
        raise InvalidInput("event")
    if kind != "move":
        return game.receive(values[0]) if kind == "chance" else game.skip(values[0])
    source, target, using, verb, rest = values
    for way in game.legal_ways(source, target, using):
        if (way.step.verb, way.step.rest) == (verb, rest):
            return game.play(way)
    raise InvalidInput("event")


def _replay_all(game: Game, events: list[object]) -> Game:
    for n, event in enumerate(events, 1):
        with within(str(n)):
            try:
                game = _replay(game, event)
            except IllegalMove as error:
                raise InvalidInput("illegal-event", rule=error.refusal.rule) from None
    return game


def read_lines(written: object) -> list[Game]:
    """A saved game, replayed under the rules, and then its branches; or a bare position."""
    if not any(words.fold(str(key)) in ("format", "start", "events") for key in words.mapping(written)):
        return [positions.read_position(written)]
    with within("version"):
        words.version(words.mapping(written).get("version", 1))
    if words.fold(str(words.mapping(written).get("format", FORMAT))) != words.fold(FORMAT):
        raise InvalidInput("not-a-game")
    data = words.fields(
        written, ("format", "version", "start", "seed", "opening", "events", "branches"), ("version", "start")
    )
    with within("seed"):
        seed = words.seed(data.get("seed", 0))
    with within("start"):
        game = positions.read_position(data["start"], seed)
    with within("opening"):
        for throws in map(words.mapping, words.items(data.get("opening", []), 100)):
            dice = {game.players[game.rules.seat_of(c)]: words.items(pair, 2) for c, pair in throws.items()}
            if not dice or any(len(pair) != 2 for pair in dice.values()):
                raise InvalidInput("event")
            game.opening.append({colour: [words.whole(die, 1, 6) for die in pair] for colour, pair in dice.items()})
    with within("events"):
        lines = [_replay_all(game, words.items(data.get("events", []), limits.EVENTS))]
    history, room = lines[0].history(), 2 * limits.EVENTS
    with within("branches"):
        for branch in words.items(data.get("branches", []), limits.BRANCHES):
            shared, events = [*words.items(branch, 2), "", ""][:2]
            lines.append(_replay_all(history[words.whole(shared, 0, len(history) - 1)], words.items(events, room)))
            room -= len(events)
    return lines
