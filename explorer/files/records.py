"""A whole game as JSON data: where it began, and each throw, draw and move."""

from typing import Any

from explorer.engine import limits, words
from explorer.engine.errors import InvalidInput, within
from explorer.engine.game import Game
from explorer.engine.moves import IllegalMove, Move, Refusal
from explorer.files import positions

FORMAT = "rules-explorer-game"


def record(game: Game) -> dict[str, Any]:
    first, *rest = game.history()
    events: list[list[Any]] = []
    for moment in rest:
        assert moment.event is not None
        kind, _, value = moment.event
        if isinstance(value, Move):
            # Marbles in one start area are alike, and a position does not say which holes they fill.
            source = f"{value.colour}-start" if value.source.startswith(f"{value.colour}-start") and game.name == "pegs" else value.source
            events.append([kind, source, value.target, value.using, value.step.verb, value.step.rest])
        else:
            events.append([kind, value])
    found = {"format": FORMAT, "version": 1, "start": positions.position(first), "seed": game.seed}
    return found | {key: value for key, value in (("opening", game.opening), ("events", events)) if value}


def _replay(game: Game, written: object) -> Game:
    kind, *values = words.items(written, 6) or [""]
    kind = words.one_of(kind, ("chance", "move", "skip"))
    if len(values) != (5 if kind == "move" else 1) or (kind == "chance" and values[0] is None):
        raise InvalidInput("event")
    if kind != "move":
        return game.receive(values[0]) if kind == "chance" else game.skip(values[0])
    source, target, using, verb, rest = values
    for way in game.ways(source, target, using):
        if isinstance(way, Refusal):
            raise IllegalMove(way)
        if (way.step.verb, way.step.rest) == (verb, rest):
            return game.after(way.step)
    raise InvalidInput("event")


def read_record(written: object) -> Game:
    """A saved game, replayed under the rules; or a bare position."""
    if not any(words.fold(str(key)) in ("format", "start", "events") for key in words.mapping(written)):
        return positions.read_position(written)
    with within("version"):
        words.version(words.mapping(written).get("version", 1))
    if words.fold(str(words.mapping(written).get("format", FORMAT))) != words.fold(FORMAT):
        raise InvalidInput("not-a-game")
    data = words.fields(written, ("format", "version", "start", "seed", "opening", "events"), ("version", "start"))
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
        for n, event in enumerate(words.items(data.get("events", []), limits.EVENTS), 1):
            with within(str(n)):
                try:
                    game = _replay(game, event)
                except IllegalMove as error:
                    raise InvalidInput("illegal-event", rule=error.refusal.rule) from None
    return game
